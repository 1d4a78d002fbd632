package api

import (
	"bytes"
	"cmp"
	"mime"
	"net/http"
	"path"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/klauspost/compress/gzip"

	"tenfoot/api/screen"
	"tenfoot/domain/refusal"
)

// pagePolicy lets a page load only its own files and call only this server. Any site may frame it, as a VTT does:
// the token is in the fragment and not in a cookie, so a frame without one can do nothing.
const pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'"

type builtFile struct {
	content []byte
	tag     string
	// gzipped packs the content the first time that it is asked for.
	gzipped func() []byte
}

var builtFiles sync.Map

func (s *Server) page(name string) handler {
	return func(c *call) error { return c.builtFile(name, pagePolicy) }
}

func (s *Server) asset(c *call) error {
	return c.builtFile(chi.URLParam(c.Request, "file"), pagePolicy)
}

func (c *call) builtFile(name, policy string) error {
	cached, _ := builtFiles.Load(name)
	file, ok := cached.(builtFile)
	if !ok {
		content, err := screen.File(name)
		if err != nil {
			return refusal.New(refusal.NotFound, "There is no such file. Load the page again.")
		}
		file = builtFile{content, contentTag(content), sync.OnceValue(func() []byte { return gzipped(content, gzip.BestCompression) })}
		builtFiles.Store(name, file)
	}
	header := c.w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-cache")
	header.Add("Vary", "Accept-Encoding")
	// A range or a precondition may end in an error's text, which must not be labelled as packed.
	plain := c.Header.Get("Range") != "" || c.Header.Get("If-Match") != ""
	if len(file.content) >= leastCompressed && acceptsGzip(c.Request) && !plain {
		header.Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(name)), http.DetectContentType(file.content)))
		header.Set("Content-Encoding", "gzip")
		file.content, file.tag = file.gzipped(), file.tag+"-gzip"
	}
	header.Set("ETag", `"`+file.tag+`"`)
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(2 * stallLimit)) // Without deadlines, it waits.
	http.ServeContent(c.w, c.Request, name, time.Time{}, bytes.NewReader(file.content))
	return nil
}
