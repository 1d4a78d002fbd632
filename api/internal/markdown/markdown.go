// Package markdown writes Markdown in which users' text stays text.
package markdown

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"tenfoot/api/internal/list"
	"tenfoot/api/internal/words"
)

// Page writes a document for a page or a chat. Its formats are markup, and their arguments never are.
type Page struct{ bytes.Buffer }

// Line writes one line, with each text in place of a %s.
func (p *Page) Line(format string, texts ...string) {
	fmt.Fprintf(p, format+"\n", list.Map(texts, func(text string) any { return escape(text) })...)
}

// Block is Line, for what must stand apart from the lines around it.
func (p *Page) Block(format string, texts ...string) {
	if p.Len() > 0 && !bytes.HasSuffix(p.Bytes(), []byte("\n\n")) {
		p.WriteByte('\n')
	}
	p.Line(format+"\n", texts...)
}

// Only what could be markup is escaped, so that the source reads well where nothing renders it.
var (
	inlineMarkup = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$]")
	listMarker   = regexp.MustCompile(`^(?:([-+=])|(\d+)([.)](?: |$)))`)
	// Chats find mentions, links and :emoji: after they have read the escapes, so these get a zero-width space instead.
	mentionOrLink = regexp.MustCompile(`(?i)@|:[/a-z]|www|discord\.`)
)

// escape makes text that renders as itself, on one line, and neither links nor calls anyone.
func escape(text string) string {
	text = strings.Join(strings.Fields(words.OneLine(text)), " ")
	text = inlineMarkup.ReplaceAllString(text, `\$0`)
	text = listMarker.ReplaceAllString(text, `$2\$1$3`)
	return mentionOrLink.ReplaceAllString(text, "$0\u200b")
}
