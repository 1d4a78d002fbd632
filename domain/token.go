package domain

import (
	"slices"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// Role is a seat at the table.
type Role string

// The roles.
const (
	Referee Role = "referee"
	Player  Role = "player"
)

var roleNames = map[Role]string{Referee: "Referee", Player: "Player"}

// Grant is what a token allows.
type Grant struct {
	Role       Role       `json:"role"`
	Name       string     `json:"name"`
	Characters []ident.ID `json:"characters"`
	// Newcomer lets a player who has no character roll one up, where players keep their sheets.
	Newcomer bool `json:"newcomer,omitzero"`
}

// Token is a grant within one campaign. Its secret is not kept.
type Token struct {
	ID       string     `json:"id"`
	Campaign CampaignID `json:"-"`
	Grant
}

// SettleGrant checks a grant against the campaign's characters and names it if need be.
func (g *Game) SettleGrant(grant Grant) (Grant, error) {
	var faults refusal.Faults
	requireOneOf(&faults, "/role", grant.Role, Referee, Player)
	faults.Name("/name", grant.Name)
	if grant.Newcomer && grant.Role != Player {
		faults.Add("/newcomer", `Only a player is a newcomer. Leave this out.`)
	}
	if checkNames(&faults, grant.Characters) {
		for i, id := range grant.Characters {
			if g.Character(id) == nil {
				faults.Add(refusal.Pointer("/characters").At(i), noCharacter, refusal.Quote(id))
			}
		}
	}
	if grant.Name == "" {
		grant.Name = roleNames[grant.Role]
	}
	return grant, faults.Err()
}

// mayPlay refuses a player who acts for a character that is not theirs.
// It comes before any lookup, so that a refusal does not tell which characters exist.
func (g *Game) mayPlay(characters ...ident.ID) error {
	for _, id := range characters {
		if g.by.Role == Referee || id == "" || slices.Contains(g.by.Characters, id) {
			continue
		}
		if len(g.by.Characters) == 0 {
			return refusal.New(refusal.Forbidden, "This token does not play %s. It has no character yet: roll one up first.", refusal.Quote(id))
		}
		return refusal.New(refusal.Forbidden, "This token does not play %s. It plays %s.", refusal.Quote(id), refusal.List(g.by.Characters))
	}
	return nil
}

// refereeOnly refuses a player who used one of the referee's fields.
func (g *Game) refereeOnly(used bool, fields string) error {
	if used && g.by.Role != Referee {
		return refusal.New(refusal.Forbidden, "Only the referee may use %s. Leave it out, or ask the referee.", fields)
	}
	return nil
}

var playersDice = []dice.Purpose{dice.Search, dice.Peril, dice.Free}

// mayCall holds the limits that every call of a player has.
func (g *Game) mayCall(entered dice.Entered) error {
	if g.by.Role == Referee {
		return nil
	}
	if len(g.by.Characters) == 0 && (!g.by.Newcomer || !g.rules.PlayersKeepSheets) {
		return refusal.New(refusal.Forbidden, "This token has no characters, so it only reads. Ask the referee for one that has.")
	}
	allowed := playersDice
	if g.rules.PlayersKeepSheets {
		allowed = append(slices.Clone(allowed), dice.Traits, dice.Table) // For rolling up a character.
	}
	for purpose, faces := range entered {
		switch {
		case len(faces) == 0:
		case !g.rules.PlayersEnterDice:
			return refusal.New(refusal.Forbidden, `In this campaign players do not enter dice. Leave "dice" out, and the server rolls.`)
		case !slices.Contains(allowed, purpose):
			return refusal.New(refusal.Forbidden, "A player enters dice only for %s.", refusal.List(allowed))
		}
	}
	return nil
}
