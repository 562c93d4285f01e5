package tuning

import (
	"os"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// A thread's timer slack is how late Linux may end its timed sleeps.
const systemSlack, serverSlack = 50 * time.Microsecond, time.Millisecond

// coarsenTimers lets timers be up to a millisecond late. While anything runs, Go's
// monitor thread sleeps for 20 µs at a time, and waking it takes a sixth of a move's CPU.
//
// A thread can set only its own slack, and the monitor starts before main does. So
// the program replaces itself, under the same process id, and its new threads inherit
// the slack. If a step fails, the program goes on as it is.
func coarsenTimers() {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	program, err := os.Executable()
	if err != nil || slack() != systemSlack {
		return
	}
	// Reading it back makes sure that the new start does not come here again.
	if unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(serverSlack), 0, 0, 0) == nil && slack() == serverSlack {
		_ = unix.Exec(program, os.Args, os.Environ())
	}
}

func slack() time.Duration {
	nanoseconds, _ := unix.PrctlRetInt(unix.PR_GET_TIMERSLACK, 0, 0, 0, 0)
	return time.Duration(nanoseconds)
}
