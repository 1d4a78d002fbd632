package localpg

import "syscall"

// stopWithParent has the kernel ask for a fast shutdown if Tenfoot is killed.
func stopWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGINT }
