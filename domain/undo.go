package domain

import (
	"cmp"
	"fmt"

	"tenfoot/domain/refusal"
)

// Undo is what it takes to put back all that an entry changed.
type Undo struct {
	// LastChange is the entry that was next in line to be undone before this one.
	LastChange int      `json:"last_change"`
	Images     []Change `json:"images"`
}

// Undo restores the records that an entry changed. It runs no rule backwards, so it works for every call.
func (g *Game) Undo(seq int) error {
	target, err := g.journaled(seq, Referee)
	if err != nil {
		return err
	}
	switch {
	case target.Entry.Action == ActionUndo:
		return refusal.New(refusal.CannotUndo, "Entry %d is itself an undo. Make the first call again instead.", seq)
	case target.Entry.Undone:
		return refusal.New(refusal.AlreadyUndone, "Entry %d is already undone.", seq)
	case target.Undo != nil && seq != g.head.LastChange:
		return refusal.New(refusal.NotLatest, "Entry %d changed things after entry %d. Undo that first.", g.head.LastChange, seq)
	}

	if target.Undo != nil {
		g.head.LastChange = target.Undo.LastChange
		for _, image := range target.Undo.Images {
			g.restore(image)
		}
		for _, image := range target.Undo.Images {
			err = cmp.Or(err, g.fitsPrep(image))
		}
	}
	// What was revealed of the entry goes with it, and players have to hear of that.
	g.trip, g.undone = g.excursionIn(target.Entry), append([]int{seq}, target.FollowUps...)
	g.entry.Action, g.entry.Hidden = ActionUndo, target.Entry.Hidden && len(target.FollowUps) == 0
	for _, undone := range g.undone {
		g.tell(Event{Type: EventUndone, Hidden: undone == seq && target.Entry.Hidden, Text: fmt.Sprintf("Entry %d is undone.", undone), Seq: undone})
	}
	return err
}

// fitsPrep refuses a restored record that prep has moved on from, since undo never changes prep.
func (g *Game) fitsPrep(restored Change) error {
	key := restored.Key
	switch kind := key.Kind(); {
	case kind == KindCharacter && restored.Image == nil && g.claimed(key.ID(0)):
		return refusal.New(refusal.CannotUndo, "That would remove %s, whom a token names. Delete the token first.", refusal.Quote(key.ID(0)))
	case (kind == KindRoomMarks || kind == KindDungeonMarks || kind == KindTries) && restored.Image != nil && g.outline(key.ID(0)) == nil:
		return refusal.New(refusal.CannotUndo, "That would mark dungeon %s, which is gone. Add it again first.", refusal.Quote(key.ID(0)))
	case kind == KindExcursion:
		trip := find[Excursion](g, key)
		for _, member := range trip.Party {
			if trip.Status == Open && g.findSite(trip.Dungeon, member.Room) == nil {
				return refusal.New(refusal.CannotUndo, "That would put %s in room %s, which is gone. Add the room again first.",
					refusal.Quote(member.Character), refusal.Quote(member.Room))
			}
		}
	}
	return nil
}
