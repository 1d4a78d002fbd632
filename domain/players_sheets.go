package domain

import (
	"bytes"
	"fmt"

	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// MayKeepAnySheet refuses a player in a campaign where only the referee changes sheets.
func (g *Game) MayKeepAnySheet(role Role) error {
	if role != Referee && !g.rules.PlayersKeepSheets {
		return refusal.New(refusal.Forbidden, "Only the referee may do this. Ask the referee, or use the referee's token.")
	}
	return nil
}

// MayKeepSheet refuses a player who may not change this character's sheet. It tells nothing of which characters exist.
func (g *Game) MayKeepSheet(id ident.ID) error {
	if err := g.MayKeepAnySheet(g.by.Role); err != nil || g.by.Role == Referee {
		return err
	}
	if err := g.mayPlay(id); err != nil {
		return err
	}
	_, err := g.CharacterFor(id, g.by.Role)
	return err
}

// mayRewrite refuses a player's change to more of a sheet than is theirs to keep.
func (g *Game) mayRewrite(old *Character, changed Character) error {
	if err := g.MayKeepSheet(changed.ID); err != nil || g.by.Role == Referee {
		return err
	}
	changed.Items, changed.Coins, changed.HP, changed.About = old.Items, old.Coins, old.HP, old.About
	if key := characterRecords.key(old.ID); !bytes.Equal(g.encode(key, old), g.encode(key, &changed)) {
		return refusal.New(refusal.Forbidden, `A player changes only "items", "coins", "hp" and "about". Ask the referee for the rest.`)
	}
	return nil
}

// admitPlayersCharacter gives a player's new character an id, and the player a claim on them.
func (g *Game) admitPlayersCharacter(c *Character) error {
	if err := g.MayKeepAnySheet(g.by.Role); err != nil {
		return err
	}
	if err := g.refereeOnly(c.ID != "" || c.NPC != nil || c.Status != "" || c.XP != nil || len(c.Wounds) > 0, `"id", "npc", "status", "xp" or "wounds"`); err != nil {
		return err
	}
	g.preloadCharacters(g.by.Characters)
	for _, id := range g.by.Characters {
		if own := g.Character(id); own != nil && own.isAdventurer() {
			return refusal.New(refusal.Forbidden, "%s still lives. A player rolls up a character only when they have none; ask the referee for a second.", own.Name)
		}
	}
	name := ident.FromName(fmt.Sprintf("%.50s", c.Name))
	if name == "" {
		return refusal.At("/name", `Give a "name" with a letter or digit in it.`)
	}
	// The suffix keeps clear of the referee's ids, so that a player cannot probe for an NPC by name.
	c.ID = name + "-pc"
	for n := 2; g.Character(c.ID) != nil; n++ {
		c.ID = ident.ID(fmt.Sprintf("%s-pc-%d", name, n))
	}
	claimed := claimRecords.findOrBlank(g, ident.ID(g.by.ID))
	claimed.Characters = append(claimed.Characters, c.ID)
	claimantRecords.put(g, &claimant{Token: ident.ID(g.by.ID)}, c.ID)
	return nil
}

// mayLight refuses a player any timer but a light that their own character bears.
func (g *Game) mayLight(req *NewTimer) error {
	if err := g.MayKeepAnySheet(g.by.Role); err != nil || g.by.Role == Referee {
		return err
	}
	referees := req.Kind == clock.Effect || req.ID != "" || req.Hidden || req.Turns != nil || req.Duration != ""
	if err := g.refereeOnly(referees, `an effect, "id", "hidden", "turns" or "duration"`); err != nil {
		return err
	}
	if req.Bearer == "" {
		return refusal.New(refusal.Forbidden, `A player lights only their own lights. Give your character as "bearer".`)
	}
	return g.MayKeepSheet(req.Bearer)
}
