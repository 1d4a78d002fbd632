package refusal

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Limits that hold for every document and request.
const (
	MaxFaults = 100
	MaxName   = 200
	MaxText   = 20_000
)

// Pointer is the place of a value in a request, as in RFC 6901. The whole body is "".
type Pointer string

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// At descends by field names and list positions.
func (p Pointer) At(steps ...any) Pointer {
	at := append(make([]byte, 0, 64), p...)
	for _, step := range steps {
		switch at = append(at, '/'); step := step.(type) {
		case int:
			at = strconv.AppendInt(at, int64(step), 10)
		case string:
			at = append(at, pointerEscapes.Replace(step)...)
		default:
			at = append(at, pointerEscapes.Replace(fmt.Sprint(step))...)
		}
	}
	return Pointer(at)
}

// Fault is one wrong value and its cure, worded twice as an Error is.
type Fault struct {
	Pointer Pointer `json:"pointer"`
	Message string  `json:"message"`
	Detail  string  `json:"detail"`
}

// Hint adds what only a programmer needs.
func (f *Fault) Hint(format string, args ...any) {
	f.Detail += " " + fmt.Sprintf(format, args...)
}

// Faults gathers what is wrong with a request, so that one reply can name it all.
type Faults []Fault

// Add notes a fault in words for a referee, up to MaxFaults.
func (f *Faults) Add(at Pointer, format string, args ...any) *Fault {
	if len(*f) >= MaxFaults {
		return &Fault{}
	}
	message := fmt.Sprintf(format, args...)
	*f = append(*f, Fault{Pointer: at, Message: message, Detail: message})
	return &(*f)[len(*f)-1]
}

// Name checks the length of a name.
func (f *Faults) Name(at Pointer, name string) {
	if n := utf8.RuneCountInString(name); n > MaxName {
		f.Add(at, "A name takes at most %d characters, and this has %d. Shorten it.", MaxName, n)
	}
}

// Text checks the length of a text.
func (f *Faults) Text(at Pointer, text string) {
	if n := utf8.RuneCountInString(text); n > MaxText {
		f.Add(at, "A text takes at most %d characters, and this has %d. Shorten it.", MaxText, n)
	}
}

// Required checks that a text says something.
func (f *Faults) Required(at Pointer, text string) {
	if strings.TrimSpace(text) == "" {
		f.Add(at, "This is required. Give it some text.")
	}
}

// Between checks a number that may be left out.
func (f *Faults) Between(at Pointer, n *int, lo, hi int) {
	if n != nil && (*n < lo || *n > hi) {
		f.Add(at, "Give a number from %d to %d, not %d.", lo, hi, *n)
	}
}

// AtMost checks the length of a list, and reports whether it fits.
func (f *Faults) AtMost(at Pointer, n, limit int, what string) bool {
	if n > limit {
		f.Add(at, "The limit is %d %s, and this has %d.", limit, what, n)
	}
	return n <= limit
}

// OneOf checks a choice that may be left out.
func OneOf[T ~string](f *Faults, at Pointer, value T, choices ...T) {
	if value != "" && !slices.Contains(choices, value) {
		f.Add(at, "%s is not one of the choices.", Quote(value)).Hint("Use %s.", List(choices))
	}
}

// Err is nil when nothing is wrong, and otherwise an Invalid refusal.
func (f *Faults) Err() error {
	if len(*f) == 0 {
		return nil
	}
	return f.refusal()
}

func (f *Faults) refusal() *Error {
	first := (*f)[0]
	refused := &Error{Code: Invalid, Message: first.Message, Detail: first.Detail, Faults: *f}
	if first.Pointer != "" {
		refused.Detail = string(first.Pointer) + ": " + first.Detail
	}
	if more := len(*f) - 1; more > 0 {
		refused.Message += fmt.Sprintf(" That is the first of %d faults.", len(*f))
		refused.Detail += fmt.Sprintf(" See errors for %d more.", more)
	}
	return refused
}

// At refuses a request for one wrong value.
func At(at Pointer, format string, args ...any) *Error {
	var faults Faults
	faults.Add(at, format, args...)
	return faults.refusal()
}

// Under turns a failed lookup into a fault of the value that named the thing.
func Under(at Pointer, err error) error {
	if refused, ok := errors.AsType[*Error](err); ok {
		return (&Faults{{Pointer: at, Message: refused.Message, Detail: refused.Detail}}).refusal()
	}
	return err
}

// Within points a refusal's faults into the one part of a document that a request sent.
// A fault in another part points at the whole request.
func Within(part Pointer, err error) error {
	refused, ok := errors.AsType[*Error](err)
	if !ok || len(refused.Faults) == 0 {
		return err
	}
	var faults Faults
	for _, fault := range refused.Faults {
		at, inside := strings.CutPrefix(string(fault.Pointer)+"/", string(part)+"/")
		if !inside {
			at = ""
		}
		fault.Pointer = Pointer(strings.TrimSuffix("/"+at, "/"))
		faults = append(faults, fault)
	}
	return faults.Err()
}

// Quote shows a caller's text in a message, cut short so that a huge input makes no huge reply.
func Quote[T ~string](text T) string {
	const most = 80
	if utf8.RuneCountInString(string(text)) > most {
		return fmt.Sprintf("%.*q…", most, string(text))
	}
	return fmt.Sprintf("%q", string(text))
}

// List words a choice: "a", "b" or "c".
func List[T ~string](choices []T) string {
	const most = 30
	quoted := make([]string, 0, len(choices))
	for _, choice := range choices[:min(len(choices), most)] {
		quoted = append(quoted, Quote(choice))
	}
	if len(choices) > most {
		quoted = append(quoted, "another")
	}
	if len(quoted) < 2 {
		return strings.Join(quoted, "")
	}
	return strings.Join(quoted[:len(quoted)-1], ", ") + " or " + quoted[len(quoted)-1]
}

// ClipName cuts words to the length that Faults.Name allows.
func ClipName(words string) string { return fmt.Sprintf("%.*s", MaxName, words) }
