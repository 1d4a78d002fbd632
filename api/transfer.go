package api

import (
	"bufio"
	"io"
	"mime"
	"net/http"
	"time"

	"tenfoot/store"
)

// stallLimit is how long a transfer of any length may go without progress.
const stallLimit = 30 * time.Second

// attach names the file that a reply is to be saved as.
func (c *call) attach(name string) {
	c.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// download streams a file from one snapshot, without holding it in memory.
func (s *Server) download(c *call, contentType, name string, write func(*store.Reader, io.Writer) error) error {
	out := &downloadWriter{call: c, contentType: contentType, name: name}
	buffered := bufio.NewWriterSize(out, 32<<10)
	err := s.read(c, func(r *store.Reader) error { return write(r, buffered) })
	if err == nil {
		err = buffered.Flush()
	}
	if err != nil && out.started {
		// It is too late for a problem reply. A broken connection keeps half a file from passing for a whole one.
		s.config.Log.Warn("download broken off", "error", err)
		panic(http.ErrAbortHandler)
	}
	return err
}

// downloadWriter sends the headers with the first bytes, so that an early failure is still a problem reply.
type downloadWriter struct {
	call              *call
	contentType, name string
	started           bool
}

func (d *downloadWriter) Write(p []byte) (int, error) {
	w := d.call.w
	if !d.started {
		d.started = true
		w.Header().Set("Content-Type", d.contentType)
		w.Header().Set("Cache-Control", "no-store")
		d.call.attach(d.name)
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(stallLimit)) // Without deadlines, it waits.
	return w.Write(p)
}

// patientBody lets an upload take as long as it keeps arriving.
func (c *call) patientBody() io.ReadCloser {
	return patientReader{c.Body, http.NewResponseController(c.w)}
}

type patientReader struct {
	io.ReadCloser
	control *http.ResponseController
}

func (r patientReader) Read(p []byte) (int, error) {
	_ = r.control.SetReadDeadline(time.Now().Add(stallLimit)) // Without deadlines, it waits.
	n, err := r.ReadCloser.Read(p)
	if err == io.EOF {
		// net/http now watches the connection, and would take a deadline for the client leaving.
		_ = r.control.SetReadDeadline(time.Time{})
	}
	return n, err
}
