package domain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"tenfoot/domain/campaign"
	"tenfoot/domain/ident"
)

// Kind is a kind of record.
type Kind string

// Prep and earlier entries, which play only reads. Each has its Go type in State.Prep or State.Journal.
const (
	KindDungeon    Kind = "dungeon"     // *Outline
	KindRoom       Kind = "room"        // *KeyedRoom
	KindTable      Kind = "table"       // *table.Compiled
	KindTableEntry Kind = "table_entry" // *table.Entry
	KindClaim      Kind = "claim"       // *Claim
	KindPicture    Kind = "picture"     // *struct{}, since play asks only whether it exists
	KindEntry      Kind = "entry"       // *Journaled
	// KindOffers is an excursion's latest live offers that nobody has rolled.
	KindOffers Kind = "offers" // *Excerpt
	// KindRecent is the latest live entries, from the first of them that suggests anything.
	KindRecent Kind = "recent" // *Excerpt
	// KindHandouts is the live entries that have a picture.
	KindHandouts Kind = "handouts" // *Excerpt
	// KindLastMention and KindLastWhisper are the last entry that names a character's id, and the last that is whispered to it, undone or not.
	KindLastMention Kind = "last_mention" // *int
	KindLastWhisper Kind = "last_whisper" // *int
)

// IsJournal reports whether this kind is read from the journal, and so belongs in State.Journal.
func (k Kind) IsJournal() bool {
	return slices.Contains([]Kind{KindEntry, KindOffers, KindRecent, KindHandouts, KindLastMention, KindLastWhisper}, k)
}

// Play, which changes only through entries. These names are stored, in keys. Each is declared beside its rule.
const (
	KindCharacter    Kind = "character"
	KindWhereabouts  Kind = "whereabouts"
	KindAdventurers  Kind = "adventurers"
	KindExcursion    Kind = "excursion"
	KindOpen         Kind = "open"
	KindSearches     Kind = "searches"
	KindTries        Kind = "tries"
	KindRoomMarks    Kind = "room_marks"
	KindDungeonMarks Kind = "dungeon_marks"
	KindDeletion     Kind = "deletion"
	KindDraws        Kind = "draws"
)

// Key names one record of a campaign: its kind and its ids, joined by "/", which no id can hold.
type Key string

// NewKey builds a key. With a last id of "" it is the prefix of all the keys below it.
func NewKey(kind Kind, ids ...ident.ID) Key {
	key := append(make([]byte, 0, 64), kind...)
	for _, id := range ids {
		key = append(append(key, '/'), id...)
	}
	return Key(key)
}

// Number spells a number for a key, padded so that keys sort as the numbers do.
func Number(n int) ident.ID {
	digits := strconv.Itoa(max(0, n))
	return ident.ID(strings.Repeat("0", max(0, 9-len(digits))) + digits)
}

// Kind is the kind of record that the key names.
func (k Key) Kind() Kind {
	kind, _, _ := strings.Cut(string(k), "/")
	return Kind(kind)
}

// ID is the key's nth id, from 0, or "" if it has fewer.
func (k Key) ID(n int) ident.ID {
	rest := string(k)
	for range n + 1 {
		_, rest, _ = strings.Cut(rest, "/")
	}
	id, _, _ := strings.Cut(rest, "/")
	return ident.ID(id)
}

// number reads back an id that Number spelled.
func (k Key) number(n int) int {
	number, _ := strconv.Atoi(string(k.ID(n))) // Anything else is 0, which no excursion or entry has.
	return number
}

// Image is a play record as it is stored. Nil is a record that does not exist.
type Image = jsontext.Value

// State is the part of a campaign that has been loaded. A key that is in a map with a nil value
// is known not to exist; a key that is not in it has not been loaded.
type State struct {
	Campaign campaign.Campaign
	Prep     map[Key]any
	Images   map[Key]Image
	// Journal holds earlier entries. Play can undo or answer them, so they are good for one call only.
	Journal map[Key]any
}

// NewState has nothing loaded but the campaign itself.
func NewState(campaign campaign.Campaign) *State {
	return &State{Campaign: campaign, Prep: map[Key]any{}, Images: map[Key]Image{}, Journal: map[Key]any{}}
}

// Unloaded gives those of the keys that are not loaded.
func (s *State) Unloaded(keys []Key) (unloaded []Key) {
	for _, key := range keys {
		_, isImage := s.Images[key]
		_, isPrep := s.Prep[key]
		if _, isJournal := s.Journal[key]; !isImage && !isPrep && !isJournal {
			unloaded = append(unloaded, key)
		}
	}
	return unloaded
}

// Apply brings the state up to date with an outcome that has been committed.
func (s *State) Apply(outcome *Outcome) {
	s.Campaign.Head = outcome.Head
	clear(s.Journal)
	for _, change := range outcome.Changes {
		s.Images[change.Key] = change.Image
	}
}

// Change sets a play record to an image.
type Change struct {
	Key   Key   `json:"key"`
	Image Image `json:"image,omitzero"`
	// In an Undo, Edits may stand in for the Image. They make it from the record whose CRC-32 is Fits.
	Edits []edit `json:"edits,omitzero"`
	Fits  uint32 `json:"fits,omitzero"`
}

// NotLoadedError asks for more records. The caller loads them and makes the same call, with the same
// dice, again. So a call loads just what it touches, and no rule has loading code of its own.
type NotLoadedError struct{ Keys []Key }

func (e *NotLoadedError) Error() string { return fmt.Sprintf("records not loaded: %v", e.Keys) }
