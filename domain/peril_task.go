package domain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"tenfoot/domain/ident"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

// Task is something risky that a character attempts. Its first danger is the task itself.
type Task struct {
	Character  ident.ID         `json:"character"`
	Text       string           `json:"text,omitzero"`
	Difficulty peril.Difficulty `json:"difficulty,omitzero"`
	Target     *int             `json:"target,omitzero"`
	D20Bonus   int              `json:"d20_bonus,omitzero"`
	Circumstances
	Choice
}

// Aim is the total that a difficulty or a target asks for.
func Aim(faults *refusal.Faults, difficulty peril.Difficulty, target *int) int {
	refusal.OneOf(faults, "/difficulty", difficulty, peril.Difficulties...)
	checkModifier(faults, "/target", target)
	if difficulty != "" && target != nil {
		faults.Add("/target", `Give "difficulty" or "target", not both.`)
	}
	return valueOr(target, difficulty.Target())
}

// perilRoller gives the character who makes a Peril roll. An NPC's is the referee's to make,
// whatever a token names, since both its working and its refusals come from the sheet.
func (g *Game) perilRoller(at refusal.Pointer, id ident.ID) (*Character, error) {
	if id == "" {
		return nil, refusal.At(at, "Give the id of the character who rolls.")
	}
	c, err := g.actingCharacter(at, id)
	if c != nil && c.IsNPC() && g.by.Role != Referee {
		return nil, refusal.New(refusal.Forbidden, "Only the referee makes Peril rolls for an NPC. Ask the referee to roll.")
	}
	return c, err
}

// Task rolls a task or, as an offer, only sets it out. An NPC's is made behind the screen.
func (g *Game) Task(req Task) error {
	hides := slices.ContainsFunc(req.Dangers, func(d Danger) bool { return d.Hidden })
	if err := g.refereeOnly(req.Offer || hides, `"offer" or a hidden danger`); err != nil {
		return err
	}
	c, err := g.perilRoller("/character", req.Character)
	if err != nil {
		return err
	}
	var faults refusal.Faults
	faults.Text("/text", req.Text)
	checkModifier(&faults, "/d20_bonus", &req.D20Bonus)
	req.Target, req.Difficulty = new(Aim(&faults, req.Difficulty, req.Target)), ""
	req.check(&faults, c)
	if req.Offer && req.Skill != "" && len(req.Ignore) > 0 {
		faults.Add("/ignore", `In an offer the player chooses what their skill leaves out. Leave out "ignore", or "skill" if it is for good planning.`)
	}
	if err := faults.Err(); err != nil {
		return err
	}
	out, err := g.leaveOut(req.Choice, req.Dangers, true, c)
	if err != nil {
		return err
	}

	g.entry.Action, g.entry.Hidden = ActionPerilTask, c.IsNPC()
	if req.Offer {
		g.tellOfOffer(c, &Offer{Task: &req}, fmt.Sprintf("%s faces a task, and needs %d", c.Name, *req.Target), out, len(req.pool(c, out)))
	} else {
		g.rollTask(c, &req, out, req.Skill)
	}
	return nil
}

func (task *Task) pool(c *Character, out map[int]bool) peril.Pool {
	var pool peril.Pool
	if len(task.Dangers) == 0 {
		pool = peril.Pool{{Cause: peril.ByDeed, Danger: "the task"}}
	}
	for i, danger := range task.Dangers {
		cause := peril.ByDanger
		if i == 0 {
			cause = peril.ByDeed
		}
		if !out[i] {
			pool = append(pool, danger.die(cause))
		}
	}
	pool = task.addWoundsAndModifiers(pool, c)
	pool.Modify("the d20 bonus", peril.FromD20(task.D20Bonus))
	return pool
}

func (g *Game) rollTask(c *Character, task *Task, out map[int]bool, skill string) {
	pool, event := task.pool(c, out), Event{Type: EventPerilTask, Target: task.Target, Skill: skill}
	success := g.rules.Peril.Succeeds(pool, g.rollPool(pool, c, &event), *task.Target)
	verdict := "fails"
	if success {
		verdict = "succeeds"
	}
	event.Success = &success
	event.Text = sentences(task.Text, fmt.Sprintf("%s needs %d, and %s%s", c.Name, *task.Target, verdict, resultsWords(event.Results)),
		leftOutWords(task.Dangers, out))
	g.tell(event, g.suggestForOutcomes(c, &event)...)
}

// answerTask rolls an offered task, leaving out both what the referee allowed for and what the roller chooses.
func (g *Game) answerTask(c *Character, task *Task, choice Choice) error {
	if len(choice.Ignore) > 0 && len(task.Ignore) == 0 {
		choice.Skill = cmp.Or(choice.Skill, task.Skill)
	}
	out, err := g.leaveOut(choice, task.Dangers, true, c)
	if err != nil {
		return err
	}
	maps.Copy(out, leftOutByPlanning(task))
	g.entry.Hidden = c.IsNPC()
	g.rollTask(c, task, out, choice.Skill)
	return nil
}

// leftOutByPlanning gives the places of the dangers that the referee left out of an offer.
func leftOutByPlanning(task *Task) map[int]bool {
	ignored, out := map[string]bool{}, map[int]bool{}
	for _, name := range task.Ignore {
		ignored[ident.FoldName(name)] = true
	}
	for i, danger := range task.Dangers {
		if ignored[ident.FoldName(danger.Name.Value)] {
			out[i] = true
		}
	}
	return out
}
