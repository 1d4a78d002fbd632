package domain

import "regexp"

// plainWait matches what narrateAction makes of a wait with no text.
var plainWait = regexp.MustCompile(`^[^.]* waits?\.$`)

// IsPlainWait reports whether the event is a wait that the referee put no words to. Only its text shows that.
func (e *Event) IsPlainWait() bool {
	return e.Type == EventAction && e.Kind == ActWait && plainWait.MatchString(e.Text)
}
