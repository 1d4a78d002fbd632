package api_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldmarkhtml "github.com/yuin/goldmark/renderer/html"
)

// The check of replies against the spec knows no Markdown of its own.
func init() { openapi3filter.RegisterBodyDecoder("text/markdown", openapi3filter.PlainBodyDecoder) }

var htmlTag = regexp.MustCompile(`<[^>]*>`)

// renderedRecap puts a text in every place of a recap that takes one, and renders it with raw HTML let through.
func renderedRecap(t *testing.T, text string) string {
	t.Helper()
	ref := newCampaign(t)
	ref.post("/dungeons", obj{"id": "d", "name": text, "rooms": []obj{
		{"id": "r", "name": text, "secrets": []obj{{"id": "s", "text": text, "notes": text}}},
	}})
	ref.post("/characters", obj{"id": "c", "name": text})
	ref.post("/excursions", `{"dungeon": "d"}`)
	ref.search("c", "", 1)
	ref.note(text)
	ref.note(text, obj{"character": "c", "hidden": true})

	var page strings.Builder
	renderer := goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote), goldmark.WithRendererOptions(goldmarkhtml.WithUnsafe()))
	require.NoError(t, renderer.Convert([]byte(ref.get(trip+"/recap").raw), &page))
	return page.String()
}

func TestUsersTextStaysTextInMarkdown(t *testing.T) {
	t.Parallel()
	plainTags := htmlTag.FindAllString(renderedRecap(t, "plain"), -1)
	for _, text := range []string{
		"**bold** _slant_ ~~struck~~ `code` ||spoiler|| $x$ 100%s",
		`<b>tag</b> <!-- &amp; &#42; \* ends in \`,
		"[link](/x) ![picture](/y) [^1] <https://example.com>",
		"https://example.com www.example.com WWW.example.com ash@example.com @everyone <@123>",
		"one\n\n# two\r\n---\u2028| a | b |\n```",
		"# heading #", "> quote", "- item", "+ item", "---", "1. first", "12) twelfth", "7.", "    code", "[x] done", "[ref]: /x",
	} {
		page := renderedRecap(t, text)

		assert.Equal(t, plainTags, htmlTag.FindAllString(page, -1), text)
		assert.NotRegexp(t, `@\w|://`, page)
		read := strings.ReplaceAll(html.UnescapeString(page), "\u200b", "")
		want := strings.Join(strings.Fields(text), " ")
		assert.Contains(t, read, "<li>"+want+"</li>")
		assert.Contains(t, read, "<h3>"+want+"</h3>")
	}
}
