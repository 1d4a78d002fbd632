package domain

import (
	"cmp"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

const giveTrueOrFalse = "Give true or false."

// correctSecrets gives the secrets whose correction players could notice: any but an undiscovered trap.
func (g *Game) correctSecrets(faults *refusal.Faults, room *roomInPlay, fixes []secretCorrection) (noticed []*Secret) {
	for i, fix := range fixes {
		at, secret := refusal.Pointer("/secrets").At(i), room.secret(fix.ID)
		ofTrap := fix.Sprung != nil || fix.Disarmed != nil
		switch {
		case secret == nil:
			faults.Add(at.At("id"), "This room has no secret %s. Read the room for its ids.", refusal.Quote(fix.ID))
			continue
		case ofTrap && secret.Kind != Trap:
			faults.Add(at.At("id"), "Only a trap is sprung or disarmed, and %s is none.", refusal.Quote(fix.ID))
			continue
		case !ofTrap && fix.Discovered == nil:
			faults.Add(at.At("discovered"), giveTrueOrFalse)
			continue
		}
		if secret.Kind != Trap || g.discovered(room, secret) || valueOr(fix.Discovered, false) {
			noticed = append(noticed, secret)
		}
		if fix.Discovered != nil {
			g.setDiscovered(room, secret, *fix.Discovered)
		}
		g.markTrap(room, secret, fix.Sprung, fix.Disarmed)
	}
	return noticed
}

func correctCreatures(faults *refusal.Faults, room *roomInPlay, fixes []creatureCorrection) {
	for i, fix := range fixes {
		switch at := refusal.Pointer("/creatures").At(i); {
		case room.creature(fix.ID) == nil:
			faults.Add(at.At("id"), "This room has no creature %s. Read the room for its ids.", refusal.Quote(fix.ID))
		case fix.Gone == nil:
			faults.Add(at.At("gone"), giveTrueOrFalse)
		default:
			room.marks.Gone = withOrWithout(room.marks.Gone, fix.ID, *fix.Gone)
		}
	}
}

// correctDoors reaches secret doors that are still to be found, and leaves what players saw of a door as it was.
func (g *Game) correctDoors(faults *refusal.Faults, room *roomInPlay, fixes []doorCorrection) {
	if !faults.AtMost("/doors", len(fixes), MaxLinks+MaxSecrets, "doors in a room") {
		return
	}
	for i, fix := range fixes {
		at := refusal.Pointer("/doors").At(i)
		refusal.OneOf(faults, at.At("state"), fix.State, doorStates...)
		if fix.State == "" && fix.Spiked == nil {
			faults.Add(at, `Give "state" or "spiked".`)
		}
		if fix.Door == "" {
			faults.Required(at.At("door"), "")
			continue
		}
		w, fault := namedWay(room, fix.Door, g.knownWays(room))
		if fault != "" {
			w, fault = namedWay(room, fix.Door, room.ways())
		}
		if fault != "" {
			faults.Add(at.At("door"), "%s", fault)
			continue
		}
		d := g.doorAt(room, w)
		if d.keyed == nil {
			faults.Add(at.At("door"), noDoorState)
		}
		d.Now = DoorEffective{State: cmp.Or(fix.State, d.Now.State), Spiked: valueOr(fix.Spiked, d.Now.Spiked)}
		g.saveDoor(d)
	}
}

// resetSearches lets characters search a room afresh in these excursions, and gives back their classic tries.
func (g *Game) resetSearches(faults *refusal.Faults, room *roomInPlay, excursions []*Excursion, characters []ident.ID) {
	for i, id := range characters {
		if g.Character(id) == nil {
			faults.Add(refusal.Pointer("/reset_searches").At(i), noCharacter, refusal.Quote(id))
		}
		g.tries(room, id).Made = nil
		for _, excursion := range excursions {
			g.searchLog(excursion.ID, room.ID).forget(id)
		}
	}
}

type treasureCorrection struct {
	ID    ident.ID `json:"id"`
	Taken *bool    `json:"taken"`
}

// correctTreasure leaves the haul as it is.
func correctTreasure(faults *refusal.Faults, room *roomInPlay, fixes []treasureCorrection) {
	for i, fix := range fixes {
		switch at := refusal.Pointer("/treasure").At(i); {
		case room.treasure(fix.ID) == nil:
			faults.Add(at.At("id"), "This room has no treasure %s. Read the room for its ids.", refusal.Quote(fix.ID))
		case fix.Taken == nil:
			faults.Add(at.At("taken"), giveTrueOrFalse)
		default:
			room.marks.Taken = withOrWithout(room.marks.Taken, fix.ID, *fix.Taken)
		}
	}
}
