package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

// leanConn is a kept-alive HTTP connection with no goroutines of its own. The load shares the server's
// cores, so like pgbench it should take as little of them as it can, which http.Client does not.
type leanConn struct {
	net.Conn
	replies *bufio.Reader
	used    time.Time
}

func (r *rig) leanConn(ctx context.Context) (*leanConn, error) {
	for {
		select {
		case conn := <-r.idle:
			if time.Since(conn.used) < time.Minute { // The server closes one that idles for two.
				return conn, ctx.Err()
			}
			_ = conn.Close()
		default:
			conn, err := (&net.Dialer{}).DialContext(ctx, "tcp", strings.TrimPrefix(r.url, "http://"))
			return &leanConn{Conn: conn, replies: bufio.NewReader(conn)}, err
		}
	}
}

// postLean sends a request, reads the whole reply, and fails unless it is a 201.
func (r *rig) postLean(ctx context.Context, path, token, body string) error {
	conn, err := r.leanConn(ctx)
	if err != nil {
		return err
	}
	conn.used = time.Now()
	_, err = fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%s", path, token, len(body), body)
	if err := errors.Join(err, conn.SetReadDeadline(conn.used.Add(time.Minute))); err != nil {
		return err
	}
	response, err := http.ReadResponse(conn.replies, nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusCreated {
		problem, _ := io.ReadAll(response.Body) // The status says enough without it.
		return fmt.Errorf("POST %s: %s: %s", path, response.Status, problem)
	}
	if _, err := io.Copy(io.Discard, response.Body); err != nil {
		return err
	}
	r.idle <- conn
	return nil
}
