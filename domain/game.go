// Package domain holds the rules of the game. It is pure: state, dice and the time of day are
// handed in, and an entry with the changed state, or a refusal, comes out. Start at State.Play.
package domain

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"tenfoot/domain/campaign"
	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/journal"
	"tenfoot/domain/refusal"
	"tenfoot/domain/table"
)

// Game is a campaign during one call. The rules are its methods.
type Game struct {
	state  *State
	head   campaign.Head
	rules  campaign.Rules
	by     campaign.Token
	cup    *dice.Cup
	drawer table.Drawer

	records map[Key]*record
	// missing are the records that a rule asked for, and that are not loaded.
	missing map[Key]bool
	// broken is an error of the program's, such as a record that cannot be read.
	broken error
	// read gathers keys for Reads.
	read map[Key]bool
	// agendas are those that a reading has worked out, by excursion, so that Standing need not try their ideas again.
	agendas map[int][]AgendaItem

	entry journal.Entry
	// excursion is the excursion that the entry belongs to, if any.
	excursion *Excursion
	follows   int
	undone    []int
	ideas     []idea
	journey   journey
	// made is the entry once it is whole, so that its suggestions can be tried on it before it is in the journal.
	made *journal.Entry
}

// Move is one play call, such as a search. It may be run several times, so it must not change its request.
type Move func(*Game) error

// Extras are the fields that every journaled write takes.
type Extras struct {
	Dice      dice.Entered `json:"dice"`
	ClientRef string       `json:"client_ref"`
}

// Call is who makes a move, when, and with which dice.
type Call struct {
	Extras
	By    campaign.Token
	At    time.Time
	IfSeq *int
}

// Outcome is what a move did: all that has to be committed together.
type Outcome struct {
	Entry   journal.Entry
	Head    campaign.Head
	Changes []Change
	// Undo is nil when there is nothing to put back.
	Undo *Undo
	// Follows is the entry that this one answers or reveals, or 0.
	Follows int
	// Undone are the entries that this one marks as undone.
	Undone []int
	// Touched are the play records that the move read or wrote.
	Touched []Key
}

func (s *State) newGame() *Game {
	return &Game{state: s, head: s.Campaign.Head, rules: s.Campaign.Settings.Rules(), records: map[Key]*record{}}
}

// Look reads the campaign. It may fail with a NotLoadedError.
func (s *State) Look(look func(*Game) error) error {
	g := s.newGame()
	return g.firstError(look(g))
}

func (s *State) newPlay(call Call, source dice.Source) *Game {
	g := s.newGame()
	g.by, g.cup = call.By, dice.NewCup(source, call.Dice)
	g.drawer = table.Drawer{Cup: g.cup, Find: g.Table, Entry: g.tableEntry, Used: func(id ident.ID) *table.Used {
		return drawRecords.findOrBlank(g, id)
	}}
	return g
}

// Play decides a move, leaving the state as it is. It may fail with a NotLoadedError.
func (s *State) Play(call Call, source dice.Source, move Move) (*Outcome, error) {
	g := s.newPlay(call, source)
	if err := g.checkCall(call); err != nil {
		return nil, g.firstError(err)
	}
	err := move(g)
	if err == nil {
		err = g.cup.Err()
	}
	if err == nil {
		g.awaitRulings()
		g.tidyAgenda()
	}
	if err := g.firstError(err); err != nil {
		return nil, err
	}
	outcome := g.buildOutcome(call)
	if err := g.firstError(nil); err != nil { // Trying the suggestions may have asked for more.
		return nil, err
	}
	return outcome, nil
}

func (g *Game) checkCall(call Call) error {
	var faults refusal.Faults
	call.Dice.Check(&faults)
	faults.Name("/client_ref", call.ClientRef)
	if err := faults.Err(); err != nil {
		return err
	}
	g.by = g.WithClaims(g.by)
	if err := g.mayCall(call.Dice); err != nil {
		return err
	}
	if call.IfSeq != nil && !g.isCurrent(*call.IfSeq) {
		return refusal.New(refusal.Stale, "The game had moved on, so that was not done. Look at where things stand, then try again.").
			Hint("The journal is at entry %d, not %d.", g.head.SeqFor(g.by.Role), *call.IfSeq)
	}
	return nil
}

// firstError picks the error of a call. Missing records come first, since whatever a rule said without them means nothing.
func (g *Game) firstError(err error) error {
	if len(g.missing) > 0 {
		return &NotLoadedError{Keys: slices.Collect(maps.Keys(g.missing))}
	}
	return cmp.Or(g.broken, err)
}

func (g *Game) buildOutcome(call Call) *Outcome {
	g.head.Seq++
	entry := g.entry
	entry.Seq, entry.At, entry.ClientRef = g.head.Seq, call.At, call.ClientRef
	entry.By = journal.Author{Role: g.by.Role, Name: g.by.Name}
	entry.Referee.UnusedDice = g.cup.Unused()
	if g.excursion != nil {
		entry.Excursion, entry.Dungeon, entry.Clock = g.excursion.ID, g.excursion.Dungeon, new(g.Reading(g.excursion))
	}
	if !entry.Hidden {
		g.head.PublicSeq = entry.Seq
	}

	outcome := &Outcome{Entry: entry, Follows: g.follows, Undone: g.undone, Touched: slices.Sorted(maps.Keys(g.records))}
	before, after := g.changes(outcome.Touched)
	outcome.Changes = after
	if len(after) > 0 && entry.Action != ActionUndo {
		outcome.Undo = &Undo{LastChange: g.head.LastChange, Images: before}
		g.head.LastChange = entry.Seq
	}
	outcome.Head, g.made = g.head, &outcome.Entry
	g.keepAcceptedIdeas(after)
	return outcome
}

// Campaign is the campaign as it stood when the call began.
func (g *Game) Campaign() campaign.Campaign { return g.state.Campaign }

// usualEvents is room for an action, the end of its turn and the check for monsters.
const usualEvents = 3

// tell adds an event to the entry, with any calls that it suggests.
func (g *Game) tell(event journal.Event, ideas ...idea) {
	place := len(g.entry.Events)
	if place == 0 { // An event is large, and growing the list one at a time would copy each again.
		g.entry.Events = make([]journal.Event, 0, usualEvents)
	}
	g.entry.Events = append(g.entry.Events, event)
	for _, idea := range ideas {
		idea.event = place
		g.ideas = append(g.ideas, idea)
	}
}

// tellFirst puts an event ahead of those told so far: a deed whose words depend on what came of it.
func (g *Game) tellFirst(event journal.Event) {
	g.entry.Events = slices.Insert(g.entry.Events, 0, event)
	for i := range g.ideas {
		g.ideas[i].event++
	}
}
