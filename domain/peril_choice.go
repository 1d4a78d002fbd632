package domain

import (
	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// Choice is which dangers a roller leaves out: by a skill or, with none, because the referee rewards good planning.
type Choice struct {
	Skill  string   `json:"skill,omitzero"`
	Ignore []string `json:"ignore,omitempty"`
}

// leaveOut gives the places of the dangers that a choice leaves out. In a task, the first danger is the task itself.
func (g *Game) leaveOut(choice Choice, dangers []Danger, isTask bool, c *Character) (map[int]bool, error) {
	if err := g.refereeOnly(choice.Skill == "" && len(choice.Ignore) > 0, `"ignore" without a "skill"`); err != nil {
		return nil, err
	}
	var faults refusal.Faults
	checkFreeNames(&faults, "/ignore", choice.Ignore, dice.MaxDice, "dangers", ownName)
	skilled := choice.Skill != ""
	switch rank, known := c.Skill(choice.Skill); {
	case skilled && !known:
		faults.Add("/skill", "%s has no skill %s. Read their sheet for the names.", c.Name, refusal.Quote(choice.Skill))
	case skilled && len(choice.Ignore) > rank:
		faults.Add("/ignore", "That skill has rank %d, so it leaves out at most %s, not %d.", rank, countOf(rank, "danger"), len(choice.Ignore))
	}
	if err := faults.Err(); err != nil {
		return nil, err
	}

	places := map[string]int{}
	for i, danger := range dangers {
		// To a player, a hidden danger's name is as good as a wrong guess.
		if !danger.Hidden || g.by.Role == Referee {
			places[ident.FoldName(danger.Name.Value)] = i
		}
	}
	out := map[int]bool{}
	for i, name := range choice.Ignore {
		at := refusal.Pointer("/ignore").At(i)
		switch place, known := places[ident.FoldName(name)]; {
		case !known:
			faults.Add(at, "There is no danger %s to leave out. Name one of those listed.", refusal.Quote(name))
		case skilled && isTask && place == 0:
			faults.Add(at, "The first danger is the task itself, which no skill leaves out. Choose another.")
		case skilled && dangers[place].Fixed:
			faults.Add(at, "The referee has fixed %s, so no skill leaves it out. Choose another.", refusal.Quote(name))
		default:
			out[place] = true
		}
	}
	return out, faults.Err()
}

// leftOutWords says what was left out, without naming a hidden danger.
func leftOutWords(dangers []Danger, out map[int]bool) string {
	var names []string
	for i, danger := range dangers {
		if out[i] && danger.Hidden {
			names = append(names, unseenDanger)
		} else if out[i] {
			names = append(names, danger.Name.Value)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "Left out: " + joinNames(names)
}
