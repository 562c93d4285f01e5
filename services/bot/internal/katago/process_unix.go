//go:build unix

package katago

import (
	"os/exec"
	"syscall"
)

// isolate gives the command a process group, so that killing a wrapper script kills KataGo too.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

// lowerPriority makes a process group give way to the server's games, where that is allowed.
func lowerPriority(group int) {
	const niceness = 5
	_ = syscall.Setpriority(syscall.PRIO_PGRP, group, niceness)
}
