package stream

import (
	"cmp"
	"strconv"

	"tenfoot/api/internal/view"
	"tenfoot/domain"
	"tenfoot/domain/campaign"
	"tenfoot/domain/ident"
)

type kind string

const (
	kindCampaign  kind = "campaign"
	kindPrep      kind = "prep"
	kindCalendar  kind = "calendar"
	kindCharacter kind = "character"
	kindExcursion kind = "excursion"
	kindDungeon   kind = "dungeon"
	kindRoom      kind = "room"
	kindStanding  kind = "standing"
)

// subject is what a document is about.
type subject struct {
	Kind kind `json:"kind"`
	// Dungeon is a room's.
	Dungeon ident.ID `json:"dungeon,omitzero"`
	ID      ident.ID `json:"id,omitzero"`
}

func (s subject) compare(other subject) int {
	return cmp.Or(cmp.Compare(s.Kind, other.Kind), cmp.Compare(s.Dungeon, other.Dungeon), cmp.Compare(s.ID, other.ID))
}

// hasGET reports whether a reader can be left to fetch it.
func (s subject) hasGET() bool { return s.Kind != kindPrep && s.Kind != kindStanding }

// change is the data of a frame.
type change struct {
	subject
	// Position puts the referee's keyed rooms in prep order. It has gaps, so that deleting a room moves no other.
	Position int `json:"position,omitzero"`
	Value    any `json:"value,omitzero"`
	// Gone and Fetch stand in for the value: there is none any more, or it is too large to send.
	Gone  bool `json:"gone,omitzero"`
	Fetch bool `json:"fetch,omitzero"`
}

// view gives a subject as the mirror's role sees it, or nil if there is nothing that it may see.
func (m *mirror) view(g *domain.Game, s subject) any {
	switch s.Kind {
	case kindCampaign:
		return view.OfCampaign(g.Campaign(), m.role)
	case kindPrep:
		if m.role == campaign.Referee {
			return map[string]string{"revision": strconv.FormatInt(m.mark.Prep, 36)}
		}
	case kindStanding:
		if m.role == campaign.Referee {
			return map[string][]domain.Standing{"entries": g.Standing()}
		}
	case kindCalendar:
		return view.OfCalendar(g.Calendar(), m.role)
	case kindCharacter:
		if c, err := g.CharacterFor(s.ID, m.role); err == nil {
			return view.OfCharacter(g, *c)
		}
	case kindExcursion:
		number, _ := strconv.Atoi(string(s.ID)) // The mirror spelled it.
		if excursion, err := g.Excursion(number); err == nil {
			return view.OfExcursion(g, m.role, excursion, "")
		}
	case kindDungeon:
		return view.OfDungeonHeader(g, m.role, s.ID)
	case kindRoom:
		return view.OfRoom(g, m.role, s.Dungeon, s.ID)
	}
	return nil
}
