package domain

import "slices"

// DoorState is how a door stands.
type DoorState string

// The states, from the easiest to the hardest.
const (
	DoorOpen   DoorState = "open"
	DoorClosed DoorState = "closed"
	DoorStuck  DoorState = "stuck"
	DoorLocked DoorState = "locked"
)

var doorStates = []DoorState{DoorOpen, DoorClosed, DoorStuck, DoorLocked}

// hardness is -1 for a way with no state.
func (s DoorState) hardness() int { return slices.Index(doorStates, s) }

func harder(a, b DoorState) DoorState {
	if b.hardness() > a.hardness() {
		return b
	}
	return a
}

// DoorEffective is a door as play has left it.
type DoorEffective struct {
	State  DoorState `json:"state"`
	Spiked bool      `json:"spiked"`
}

// resists reports whether it is stuck, locked or spiked shut.
func (d DoorEffective) resists() bool {
	return d.State != DoorOpen && (d.State != DoorClosed || d.Spiked)
}

func (d DoorEffective) hardness() int {
	if d.resists() {
		return max(d.State.hardness(), DoorStuck.hardness())
	}
	return d.State.hardness()
}
