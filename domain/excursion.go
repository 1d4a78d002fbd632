package domain

import (
	"cmp"
	"fmt"

	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// ExcursionStatus says whether an excursion is still under way.
type ExcursionStatus string

// The statuses. An excursion is cancelled when its start is undone.
const (
	Open      ExcursionStatus = "open"
	Ended     ExcursionStatus = "ended"
	Cancelled ExcursionStatus = "cancelled"
)

// Current stands for the only open excursion, where a number is asked for.
const Current = 0

const maxOpenExcursions = 100

// Excursion lasts from entering a dungeon to leaving it, however many evenings that is.
type Excursion struct {
	ID        int             `json:"id"`
	Dungeon   ident.ID        `json:"dungeon"`
	Status    ExcursionStatus `json:"status"`
	Procedure clock.Procedure `json:"procedure"`
	Clock     clock.Clock     `json:"clock"`
	Party     []Member        `json:"party"`
	// Foretold is the next wandering monster, once an omen has hinted at it.
	Foretold *Monster `json:"foretold,omitzero"`
	// TimersMade counts the ids made in each series, so that none is given twice.
	TimersMade map[string]int `json:"timers_made,omitempty"`
	// Began is the moment of the calendar at which its clock started.
	Began    clock.Seconds `json:"began,omitzero"`
	HadLight bool          `json:"had_light,omitzero"`
}

type openExcursions struct {
	IDs []int `json:"ids,omitempty"`
}

var excursionRecords = declare(KindExcursion, noPrep, asLine(
	func(line *ArchiveLine) **Excursion { return &line.Excursion },
	func(_ Key, excursion *Excursion) *Excursion { return excursion },
	(*Restoration).addExcursion))

// A restore works the list out from the excursions.
var openRecord = declare(KindOpen, noPrep, leftOut[openExcursions]())

// Reading is the excursion's clock as the table sees it.
func (e *Excursion) Reading() clock.Reading {
	reading := e.Clock.Read(e.Procedure)
	reading.Day, reading.Time = e.now().Date()
	return reading
}

func (g *Game) openList() *openExcursions { return openRecord.findOrBlank(g) }

// OpenExcursions lists the numbers of the excursions under way.
func (g *Game) OpenExcursions() []int { return g.openList().IDs }

// ExcursionsInPlay lists the excursions under way or, between excursions, the last that took place.
func (g *Game) ExcursionsInPlay() (excursions []*Excursion) {
	for _, number := range g.OpenExcursions() {
		if excursion := g.findExcursion(number); excursion != nil {
			excursions = append(excursions, excursion)
		}
	}
	if len(g.OpenExcursions()) > 0 {
		return excursions
	}
	const mostCancelled = 20 // It looks back no further, since each has to be loaded.
	for number := g.head.LastExcursion; number > max(0, g.head.LastExcursion-mostCancelled); number-- {
		if excursion := g.findExcursion(number); excursion != nil && excursion.Status == Ended {
			return []*Excursion{excursion}
		}
	}
	return nil
}

// onlyOpenExcursion is nil unless exactly one is under way.
func (g *Game) onlyOpenExcursion() *Excursion {
	if open := g.OpenExcursions(); len(open) == 1 {
		return g.findExcursion(open[0])
	}
	return nil
}

// openIn lists the excursions under way in a dungeon.
func (g *Game) openIn(dungeon ident.ID) (excursions []*Excursion) {
	for _, number := range g.OpenExcursions() {
		if excursion := g.findExcursion(number); excursion != nil && excursion.Dungeon == dungeon {
			excursions = append(excursions, excursion)
		}
	}
	return excursions
}

func (g *Game) findExcursion(number int) *Excursion { return excursionRecords.find(g, Number(number)) }

// Excursion gives the excursion that a path names.
func (g *Game) Excursion(number int) (*Excursion, error) { return g.ExcursionFor(g.by, number) }

func (g *Game) excursionByNumber(number int) (*Excursion, error) {
	if number == Current {
		open := g.OpenExcursions()
		switch len(open) {
		case 0:
			return nil, refusal.New(refusal.NotFound, "No excursion is open. Start one with POST to excursions.")
		case 1:
			number = open[0]
		default:
			return nil, refusal.New(refusal.NotFound, `Excursions %v are all open, so none is "current". Use its number.`, open)
		}
	}
	if excursion := g.findExcursion(number); excursion != nil {
		return excursion, nil
	}
	return nil, refusal.New(refusal.NotFound, "There is no excursion %d. List the excursions for their numbers.", number)
}

// beginInExcursion begins an entry in an excursion that is under way.
func (g *Game) beginInExcursion(number int, action Action) error {
	excursion, err := g.Excursion(number)
	if err != nil {
		return err
	}
	if excursion.Status != Open {
		return refusal.New(refusal.ExcursionEnded, "Excursion %d is %s. Start a new one.", excursion.ID, excursion.Status)
	}
	g.excursion, g.entry.Action = excursion, action
	return nil
}

// Start asks for a new excursion.
type Start struct {
	Dungeon    ident.ID   `json:"dungeon"`
	Characters []ident.ID `json:"characters"`
	Room       ident.ID   `json:"room"`
}

// Start enters a dungeon, with a fresh clock and nothing searched.
func (g *Game) Start(req Start) error {
	var faults refusal.Faults
	faults.Required("/dungeon", string(req.Dungeon))
	if req.Characters == nil {
		req.Characters = g.adventurers().IDs
	}
	checkNames(&faults, req.Characters)
	if err := faults.Err(); err != nil {
		return err
	}
	entrance, err := g.namedDungeonRoom(req.Dungeon, req.Room)
	if err != nil {
		return err
	}
	if len(req.Characters) == 0 {
		return refusal.At("/characters", "An excursion needs a party. Create a character first; a name is enough.")
	}
	open := g.openList()
	if len(open.IDs) >= maxOpenExcursions {
		return refusal.At("", "The limit is %d open excursions. End one first.", maxOpenExcursions)
	}

	g.head.LastExcursion++
	excursion := &Excursion{ID: g.head.LastExcursion, Dungeon: req.Dungeon, Status: Cancelled, Procedure: g.rules.Procedure, Began: g.Calendar().Now}
	// Undo puts this back in place of nothing, so that the number stays taken and the entries keep their excursion.
	key := excursionRecords.key(Number(excursion.ID))
	g.records[key] = &record{before: g.encode(key, excursion), value: excursion}
	excursion.Status, open.IDs = Open, append(open.IDs, excursion.ID)
	g.excursion, g.entry.Action = excursion, ActionStart

	g.preloadCharacters(req.Characters)
	var names []string
	for i, id := range req.Characters {
		c, err := g.admitToParty(refusal.Pointer("/characters").At(i), id, entrance)
		if err != nil {
			return err
		}
		names = append(names, c.Name)
	}
	g.tell(Event{
		Type: EventExcursionStarted, Characters: req.Characters, Room: OrNull(entrance.ID),
		Text: fmt.Sprintf("Excursion %d begins in %s, at %s, with %s.", excursion.ID, entrance.dungeon.Title(), entrance.phrase(""), joinNames(names)),
	})
	return nil
}

// namedDungeonRoom gives the room that a request names along with its dungeon. It defaults to the first.
func (g *Game) namedDungeonRoom(id, room ident.ID) (*roomInPlay, error) {
	dungeon := g.outline(id)
	if dungeon == nil {
		return nil, refusal.At("/dungeon", `There is no dungeon %s. Create it first; a name and "improvised": true are enough.`,
			refusal.Quote(id))
	}
	return g.namedRoom("/room", dungeon.ID, cmp.Or(room, dungeon.defaultRoom()))
}
