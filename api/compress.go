package api

import (
	"bytes"
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzhttp/writer/gzkp"
	"github.com/klauspost/compress/gzip"
)

// leastCompressed leaves out the replies of everyday play, which would save a packet or two at most.
const leastCompressed = 4 << 10

func gzipped(content []byte, level int) []byte {
	var packed bytes.Buffer
	w := gzkp.NewWriter(&packed, level)
	_, _ = w.Write(content) // A buffer takes everything.
	_ = w.Close()
	return packed.Bytes()
}

// compress packs a whole reply before it is sent. A slow client then holds no compressor, but only bytes that count as unread.
func (c *call) compress() {
	if len(c.reply.body) < leastCompressed {
		return
	}
	c.w.Header().Add("Vary", "Accept-Encoding")
	if acceptsGzip(c.Request) {
		c.reply.body, c.reply.gzipped = gzipped(c.reply.body, gzip.BestSpeed), true
	}
}

// compressDownload packs a file as it is written. Only a few downloads run at once, which bounds the compressors.
func compressDownload(next http.Handler) http.HandlerFunc {
	wrap, _ := gzhttp.NewWrapper(gzhttp.MinSize(leastCompressed), gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false)) // The options are fixed.
	return func(w http.ResponseWriter, r *http.Request) {
		out := &abortableWriter{ResponseWriter: w}
		wrap(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			finished := false
			defer func() { out.aborted = !finished }()
			next.ServeHTTP(w, r)
			finished = true
		}))(out, r)
	}
}

// abortableWriter drops the ending that gzhttp writes even after a panic, with which half a file would unpack as a whole one.
type abortableWriter struct {
	http.ResponseWriter
	aborted bool
}

func (w *abortableWriter) Write(p []byte) (int, error) {
	if w.aborted {
		return 0, http.ErrAbortHandler
	}
	return w.ResponseWriter.Write(p)
}

func (w *abortableWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
