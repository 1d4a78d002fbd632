package localpg

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

const (
	lockName     = "tenfoot.lock"
	lockPatience = 2 * time.Minute
	pollInterval = 20 * time.Millisecond
)

// ErrInUse is the cause when another Server has the data folder.
var ErrInUse = errors.New("another Tenfoot server is using the data folder")

type inUseError struct {
	dir string
	pid int
	url string
}

func (e *inUseError) Error() string {
	return fmt.Sprintf("%v %s (process %d): stop it, or give this one its own folder with --data-dir", ErrInUse, e.dir, e.pid)
}

func (e *inUseError) Unwrap() error { return ErrInUse }

// lock is the right to run Postgres on a folder. The kernel frees it however its holder dies.
//
// A Server that is up writes its process id and URL in the file. An empty file means that
// the holder is starting, stopping or on a short job, and so is worth waiting for.
type lock struct{ file *os.File }

func takeLock(ctx context.Context, dir string) (lock, error) {
	file, err := os.OpenFile(filepath.Join(dir, lockName), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return lock{}, unusable(dir, err)
	}
	l := lock{file}

	ctx, cancel := context.WithTimeoutCause(ctx, lockPatience,
		fmt.Errorf("another Tenfoot command has held the data folder %s for %v: stop it and try again", dir, lockPatience))
	defer cancel()
	err = poll(ctx, func() (bool, error) {
		taken, err := tryLock(file)
		if err != nil {
			return false, unusable(dir, err)
		}
		if taken {
			return true, l.withdraw()
		}
		holder := &inUseError{dir: dir}
		if n, _ := fmt.Fscanf(io.NewSectionReader(file, 0, 4096), "%d %q", &holder.pid, &holder.url); n == 2 {
			return false, holder
		}
		return false, nil
	})
	if err != nil {
		return lock{}, errors.Join(err, file.Close())
	}
	return l, nil
}

func (l lock) announce(url string) error {
	_, err := l.file.WriteAt(fmt.Appendf(nil, "%d %q\n", os.Getpid(), url), 0)
	return err
}

func (l lock) withdraw() error { return l.file.Truncate(0) }

func (l lock) release() error { return l.file.Close() }

// poll calls check until it is done or fails, or the context ends.
func poll(ctx context.Context, check func() (done bool, err error)) error {
	for {
		if done, err := check(); done || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(pollInterval):
		}
	}
}
