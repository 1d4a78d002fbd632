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
	func(_ Key, trip *Excursion) *Excursion { return trip },
	(*Restoration).excursion))

// A restore works the list out from the excursions.
var openRecord = declare(KindOpen, noPrep, leftOut[openExcursions]())

// Reading is the excursion's clock as the table sees it.
func (e *Excursion) Reading() clock.Reading {
	reading := e.Clock.Read(e.Procedure)
	reading.Day, reading.Time = e.now().Date()
	return reading
}

func (g *Game) open() *openExcursions { return openRecord.keep(g) }

// OpenExcursions lists the numbers of the excursions under way.
func (g *Game) OpenExcursions() []int { return g.open().IDs }

// ExcursionsInPlay lists the excursions under way or, between excursions, the last that took place.
func (g *Game) ExcursionsInPlay() (trips []*Excursion) {
	for _, number := range g.OpenExcursions() {
		if trip := g.findExcursion(number); trip != nil {
			trips = append(trips, trip)
		}
	}
	if len(g.OpenExcursions()) > 0 {
		return trips
	}
	const mostCancelled = 20 // It looks back no further, since each has to be loaded.
	for number := g.head.LastExcursion; number > max(0, g.head.LastExcursion-mostCancelled); number-- {
		if trip := g.findExcursion(number); trip != nil && trip.Status == Ended {
			return []*Excursion{trip}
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
func (g *Game) openIn(dungeon ident.ID) (trips []*Excursion) {
	for _, number := range g.OpenExcursions() {
		if trip := g.findExcursion(number); trip != nil && trip.Dungeon == dungeon {
			trips = append(trips, trip)
		}
	}
	return trips
}

func (g *Game) findExcursion(number int) *Excursion { return excursionRecords.find(g, Number(number)) }

// Excursion gives the excursion that a path names.
func (g *Game) Excursion(number int) (*Excursion, error) { return g.ExcursionFor(g.by, number) }

func (g *Game) excursion(number int) (*Excursion, error) {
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
	if trip := g.findExcursion(number); trip != nil {
		return trip, nil
	}
	return nil, refusal.New(refusal.NotFound, "There is no excursion %d. List the excursions for their numbers.", number)
}

// resume begins an entry in an excursion that is under way.
func (g *Game) resume(number int, action Action) error {
	trip, err := g.Excursion(number)
	if err != nil {
		return err
	}
	if trip.Status != Open {
		return refusal.New(refusal.ExcursionEnded, "Excursion %d is %s. Start a new one.", trip.ID, trip.Status)
	}
	g.trip, g.entry.Action = trip, action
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
	entrance, err := g.entrance(req.Dungeon, req.Room)
	if err != nil {
		return err
	}
	if len(req.Characters) == 0 {
		return refusal.At("/characters", "An excursion needs a party. Create a character first; a name is enough.")
	}
	open := g.open()
	if len(open.IDs) >= maxOpenExcursions {
		return refusal.At("", "The limit is %d open excursions. End one first.", maxOpenExcursions)
	}

	g.head.LastExcursion++
	trip := &Excursion{ID: g.head.LastExcursion, Dungeon: req.Dungeon, Status: Cancelled, Procedure: g.rules.Procedure, Began: g.Calendar().Now}
	// Undo puts this back in place of nothing, so that the number stays taken and the entries keep their excursion.
	key := excursionRecords.key(Number(trip.ID))
	g.records[key] = &record{before: g.encode(key, trip), value: trip}
	trip.Status, open.IDs = Open, append(open.IDs, trip.ID)
	g.trip, g.entry.Action = trip, ActionStart

	g.ask(req.Characters)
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
		Text: fmt.Sprintf("Excursion %d begins in %s, at %s, with %s.", trip.ID, entrance.dungeon.Title(), entrance.phrase(""), together(names)),
	})
	return nil
}

// entrance gives the room that a request names along with its dungeon. It defaults to the first.
func (g *Game) entrance(id, room ident.ID) (*site, error) {
	dungeon := g.outline(id)
	if dungeon == nil {
		return nil, refusal.At("/dungeon", `There is no dungeon %s. Create it first; a name and "improvised": true are enough.`,
			refusal.Quote(id))
	}
	return g.site("/room", dungeon.ID, cmp.Or(room, dungeon.wayIn()))
}
