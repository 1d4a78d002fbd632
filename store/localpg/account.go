package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"slices"
	"strconv"
	"strings"
)

// account is the user that Postgres runs as. The zero value is this process's own.
type account struct {
	name     string
	uid, gid int
}

func (a account) isOther() bool { return a.uid != 0 }

// chooseAccount picks another user only for root, as whom Postgres refuses to run.
func chooseAccount(cluster string) (account, error) {
	if os.Geteuid() != 0 {
		return account{}, nil
	}
	if uid, gid := ownerOf(cluster); uid != 0 {
		return account{name: "user " + strconv.Itoa(uid), uid: uid, gid: gid}, nil
	}
	for _, name := range []string{"tenfoot", "postgres", "nobody"} {
		found, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, uidErr := strconv.Atoi(found.Uid)
		gid, gidErr := strconv.Atoi(found.Gid)
		if uidErr == nil && gidErr == nil && uid != 0 {
			return account{name: name, uid: uid, gid: gid}, nil
		}
	}
	return account{}, errors.New("there is no unprivileged user to run Postgres as: add one named tenfoot, or run Tenfoot as an ordinary user")
}

func (a account) own(path string) error {
	if !a.isOther() {
		return nil
	}
	return os.Lchown(path, a.uid, a.gid)
}

// checkReach tries the folder as the account, since access lists can overrule its modes.
func (a account) checkReach(ctx context.Context, dir string) error {
	if !a.isOther() {
		return nil
	}
	err := a.command(ctx, "/bin/sh", "-c", `cd "$0"`, dir).Run()
	if _, refused := errors.AsType[*exec.ExitError](err); refused && ctx.Err() == nil {
		return fmt.Errorf("under root, Postgres runs as %s, who cannot enter %s: name a folder such as /var/lib/tenfoot with --data-dir, or chmod o+x this one and those above it", a.name, dir)
	}
	if err != nil {
		return fmt.Errorf("run a program as %s: %w", a.name, err)
	}
	return nil
}

// command prepares a program to run as the account, untouched by the caller's Postgres
// settings and language, and without Tenfoot's secrets.
func (a account) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = "/"
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, "PG") || strings.HasPrefix(setting, "TENFOOT_") || strings.Contains(setting, "DATABASE_URL=")
	}), "LC_ALL=C")
	cmd.SysProcAttr = processAttributes(a)
	return cmd
}
