package localpg

import (
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

const stopPatience = 30 * time.Second

// process is one run of the postgres program.
type process struct {
	cmd    *exec.Cmd
	exited chan struct{}
}

func startProcess(cmd *exec.Cmd) (*process, error) {
	p := &process{cmd: cmd, exited: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Linux signals the child when the thread that started it ends, not the process.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		defer close(p.exited)

		err := cmd.Start()
		started <- err
		if err == nil {
			_ = cmd.Wait() // Postgres gives its reasons in its log.
		}
	}()
	return p, <-started
}

func (p *process) ended() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// stop is Postgres's fast shutdown: it ends the sessions and writes a checkpoint.
func (p *process) stop() error {
	_ = p.cmd.Process.Signal(syscall.SIGINT) // It fails only if the process has ended.
	select {
	case <-p.exited:
		return nil
	case <-time.After(stopPatience):
		p.abort()
		return fmt.Errorf("the private Postgres was halted after taking %v to stop: it will recover at the next start", stopPatience)
	}
}

// abort is Postgres's immediate shutdown, after which it must replay its log.
func (p *process) abort() {
	_ = p.cmd.Process.Signal(syscall.SIGQUIT) // It fails only if the process has ended.
	<-p.exited
}
