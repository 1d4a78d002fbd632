package domain

import (
	"tenfoot/domain/refusal"
)

// Offer is a task or an attack as the referee set it out. It is kept in its entry, so it is
// no state to be undone, and its pool is worked out afresh when it is rolled.
type Offer struct {
	Task   *Task   `json:"task,omitzero"`
	Attack *Attack `json:"attack,omitzero"`
}

func (g *Game) tellOfOffer(c *Character, offer *Offer, words string, planned map[int]bool, pool int) {
	event := Event{Type: EventPerilOffer, Character: c.ID, Dangers: []Danger{}, Pool: &pool, Referee: Aside{Offer: offer}}
	var (
		dangers []Danger
		names   []string
	)
	if task := offer.Task; task != nil {
		dangers, event.Target, event.Text, event.Skill = task.Dangers, task.Target, task.Text, task.Skill
	} else {
		dangers = offer.Attack.Dangers
	}
	for i, danger := range dangers {
		if planned[i] {
			continue
		}
		// For the roller, what matters is whether a skill can leave the danger out.
		shown := Danger{Name: danger.Name, Modifier: danger.Modifier, Fixed: danger.Fixed || i == 0 && offer.Task != nil}
		name := danger.Name.Value
		if danger.Hidden {
			event.Referee.HiddenDangers = append(event.Referee.HiddenDangers, name)
			shown.Name, name = OrNull(""), unseenDanger
		}
		event.Dangers, names = append(event.Dangers, shown), append(names, name)
	}
	if len(names) > 0 {
		words = sentences(words, "At stake: "+joinNames(names))
	}
	event.Text = sentences(event.Text, words)
	g.tell(event)
}

// Offer gives what an entry sets out, or nil if it is no offer.
func (e *Entry) Offer() *Offer {
	if len(e.Events) == 0 {
		return nil
	}
	return e.Events[0].Referee.Offer
}

// Answer rolls an offer, once. Undoing the answer opens the offer again.
func (g *Game) Answer(seq int, choice Choice) error {
	source, err := g.journaled(seq, g.by.Role)
	if err != nil {
		return err
	}
	offer := source.Entry.Offer()
	switch {
	case source.Entry.Undone:
		return refusal.New(refusal.AlreadyUndone, "Entry %d is undone, so there is nothing to roll.", seq)
	case offer == nil:
		return refusal.At("", `Entry %d is no offer. The referee makes one with "offer": true.`, seq)
	}
	c, err := g.perilRoller("", source.Entry.Events[0].Character)
	if len(source.FollowUps) > 0 && refusal.CodeOf(err) != refusal.Forbidden {
		return refusal.New(refusal.AlreadyActed, "This offer has been rolled, in entry %d.", source.FollowUps[0])
	}
	if err != nil {
		return err
	}

	g.entry.Action, g.entry.About, g.follows = source.Entry.Action, seq, seq
	if offer.Task != nil {
		return g.answerTask(c, offer.Task, choice)
	}
	out, err := g.leaveOut(choice, offer.Attack.Dangers, false, c)
	if err != nil {
		return err
	}
	err = g.rollAttack(c, offer.Attack, out, choice.Skill)
	// The refusal, and even its code, may tell an NPC's id or status, which are not a player's to know.
	if err != nil && g.by.Role != Referee {
		return refusal.At("", "This attack can no longer be rolled as it was set out. Ask the referee.")
	}
	return err
}
