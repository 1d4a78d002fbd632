//go:build unix && !linux

package localpg

import "syscall"

// stopWithParent has no means here, so a killed Tenfoot leaves Postgres to clearOrphan.
func stopWithParent(*syscall.SysProcAttr) {}
