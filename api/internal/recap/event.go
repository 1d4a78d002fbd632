package recap

import (
	"strings"

	"tenfoot/domain"
	"tenfoot/domain/clock"
)

// IsBookkeeping picks out what no one would retell. A type that is not named here is told by its text.
func IsBookkeeping(e *domain.Event) bool {
	switch e.Type {
	case domain.EventWanderingCheck, domain.EventTimerChanged, domain.EventReminder, domain.EventTrapCheck,
		domain.EventType(clock.TurnEnded), domain.EventType(clock.HourEnded):
		return true
	case domain.EventHazard:
		return e.Outcome == string(domain.HazardFree) || e.Outcome == string(domain.HazardEncounter)
	case domain.EventCharacterChanged:
		return e.IsPlainEdit()
	default:
		return false
	}
}

// Aside is what is worth retelling of the referee's part of an event.
func Aside(e *domain.Event) string {
	return strings.TrimSpace(strings.Join([]string{e.Referee.Reason, e.Referee.TextAfterDraws(), e.Referee.Notes}, " "))
}
