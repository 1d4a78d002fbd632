package domain

import (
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

// ExcursionFor is Excursion for a reader. When several are open, a player's current one is where their characters are.
func (g *Game) ExcursionFor(token Token, number int) (*Excursion, error) {
	if number == Current && token.Role == Player && len(g.OpenExcursions()) > 1 {
		number = g.excursionOfPlayer(g.WithClaims(token))
	}
	return g.excursionByNumber(number)
}

// excursionOfPlayer goes by the living if there are any. It is Current if that settles nothing.
func (g *Game) excursionOfPlayer(token Token) int {
	var all, ofLiving []int
	for _, id := range token.Characters {
		if c, excursion := g.Character(id), g.excursionOf(id); c != nil && excursion != nil {
			all = with(all, excursion.ID)
			if c.Status == Active {
				ofLiving = with(ofLiving, excursion.ID)
			}
		}
	}
	for _, numbers := range [][]int{ofLiving, all} {
		if len(numbers) == 1 {
			return numbers[0]
		}
	}
	return Current
}
