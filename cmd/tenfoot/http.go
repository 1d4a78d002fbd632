package main

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"tenfoot/api"
)

// drainTimeout leaves time to stop Postgres within the ten seconds that Docker allows.
const drainTimeout = 8 * time.Second

// serveHTTP serves until the context ends, and then lets the calls in hand finish.
func serveHTTP(ctx context.Context, log *slog.Logger, listener net.Listener, handler *api.Server) error {
	// ReadTimeout and WriteTimeout are backstops: the API sets its own deadlines as it reads and writes.
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(handler.EndStreams)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}

	log.Info("stopping", "reason", context.Cause(ctx).Error())
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := server.Shutdown(drain); err != nil {
		log.Warn("cutting off the calls that have not finished", "after", drainTimeout)
		return server.Close()
	}
	return nil
}
