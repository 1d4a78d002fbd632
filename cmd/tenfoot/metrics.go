package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"time"
)

// serveMetrics serves metrics and profiles on their own address, until stop.
func serveMetrics(ctx context.Context, log *slog.Logger, addr string, metrics http.Handler) (stop func(), err error) {
	listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w: pick another address with --metrics-addr", err)
	}
	// The command line is not served, since flags may hold the admin token.
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", metrics)
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	server := &http.Server{Handler: mux, ReadTimeout: 10 * time.Second, WriteTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // It ends only when it is closed.
	log.Info("serving metrics", "url", localURL(listener.Addr())+"/metrics")
	return func() { _ = server.Close() }, nil
}
