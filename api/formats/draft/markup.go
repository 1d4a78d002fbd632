package draft

import (
	"strings"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// UnlinkMissing turns each {{reference}} to a table that is neither in the import nor among known
// into words, with a warning.
func (im *Import) UnlinkMissing(known map[ident.ID]string) {
	here := map[ident.ID]bool{}
	for _, t := range im.Tables {
		here[t.ID] = true
	}
	missing := func(markup string) bool {
		id, err := ident.Parse(inside(markup))
		_, saved := known[id]
		return unusable(markup) || markup[0] == '{' && err == nil && !saved && !here[id]
	}
	for _, t := range im.Tables {
		for i := range t.Entries {
			entry := &t.Entries[i]
			mended := func(markup string) {
				im.Warn(0, "In %s, the row for %s names the table %s, which is not here, so it became plain words. "+
					"Import that table, then this one again.", refusal.Quote(t.Title()), span(*entry.Range), refusal.Quote(inside(markup)))
			}
			entry.Text, entry.Omen = unmark(entry.Text, missing, mended), unmark(entry.Omen, missing, mended)
		}
	}
}

func inside(markup string) string { return strings.TrimSpace(markup[2 : len(markup)-2]) }

// unusable reports whether a table would be refused for this [[…]] or {{…}}.
func unusable(markup string) bool {
	if markup[0] == '[' {
		_, err := dice.Parse(inside(markup))
		return err != nil
	}
	_, err := ident.Parse(inside(markup))
	return err != nil
}

// flatten leaves no brackets that could pair up.
var flatten = strings.NewReplacer("[[", "(", "]]", ")", "{{", "(", "}}", ")")

// unmark takes the brackets off each [[…]] and {{…}} that is bad, and reports it.
func unmark(text string, bad func(markup string) bool, report func(markup string)) string {
	// Taking one pair off can lay another bare. Three rounds serve real text, and bound the work.
	for range 3 {
		plainer := unmarkOnce(text, bad, report)
		if len(plainer) == len(text) {
			return text
		}
		text = plainer
	}
	return flatten.Replace(text)
}

// unmarkOnce pairs brackets as a table does: closing ones go with the nearest opening ones before them.
func unmarkOnce(text string, bad func(string) bool, report func(string)) string {
	var out strings.Builder
	copied, done, square, curly := 0, 0, -1, -1
	for i := 0; i+1 < len(text); i++ {
		start := -1
		switch text[i : i+2] {
		case "[[":
			square = i
		case "{{":
			curly = i
		case "]]":
			start = square
		case "}}":
			start = curly
		}
		if start < done {
			continue
		}
		done = i + 2
		if markup := text[start:done]; bad(markup) {
			report(markup)
			out.WriteString(text[copied:start])
			out.WriteString(inside(markup))
			copied = done
		}
	}
	if copied == 0 {
		return text
	}
	return out.String() + text[copied:]
}
