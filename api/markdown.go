package api

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
)

const markdownType = "text/markdown; charset=utf-8"

// markdown writes a document for a page or a chat. Its formats are markup, and their arguments never are.
type markdown struct{ bytes.Buffer }

// line writes one line, with each text in place of a %s.
func (m *markdown) line(format string, texts ...string) {
	fmt.Fprintf(m, format+"\n", mapped(texts, func(text string) any { return escapeMarkdown(text) })...)
}

// block is line, for what must stand apart from the lines around it.
func (m *markdown) block(format string, texts ...string) {
	if m.Len() > 0 && !bytes.HasSuffix(m.Bytes(), []byte("\n\n")) {
		m.WriteByte('\n')
	}
	m.line(format+"\n", texts...)
}

// Only what could be markup is escaped, so that the source reads well where nothing renders it.
var (
	inlineMarkup = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$]")
	listMarker   = regexp.MustCompile(`^(?:([-+=])|(\d+)([.)](?: |$)))`)
	// Chats find mentions and links after they have read the escapes, so these get a zero-width space instead.
	mentionOrLink = regexp.MustCompile(`(?i)@|:/|www`)
)

// escapeMarkdown makes text that renders as itself, on one line, and neither links nor calls anyone.
func escapeMarkdown(text string) string {
	text = strings.Join(strings.Fields(oneLine(text)), " ")
	text = inlineMarkup.ReplaceAllString(text, `\$0`)
	text = listMarker.ReplaceAllString(text, `$2\$1$3`)
	return mentionOrLink.ReplaceAllString(text, "$0\u200b")
}
