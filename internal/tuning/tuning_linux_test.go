package tuning

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// With this variable set, the test program is the one that gets tuned.
const childVariable = "TENGEN_TUNING_CHILD"

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) == "" {
		m.Run()
		return
	}
	fmt.Print("start ")
	Apply()
	fmt.Printf("%q %v spare=%d growth=%d", os.Args[1:], slack(), runtime.GOMAXPROCS(0)-Cores(), debug.SetGCPercent(100))
}

func TestAProgramIsTunedUnlessItsOperatorHasDoneSo(t *testing.T) {
	// A child inherits the slack of this thread, which ends with the test.
	runtime.LockOSThread()
	for _, c := range []struct {
		slack     uintptr
		env, want string
	}{
		{50_000, "", `start start ["two words"] 1ms spare=2 growth=50`},
		{60_000, "GOMAXPROCS=3 GOGC=70", `start ["two words"] 60µs spare=0 growth=70`},
	} {
		must.Succeed(t, unix.Prctl(unix.PR_SET_TIMERSLACK, c.slack, 0, 0, 0))
		child := exec.CommandContext(t.Context(), os.Args[0], "two words")
		child.Env = append(strings.Fields(c.env), childVariable+"=1")
		if got := string(must.Answer(child.Output())(t)); got != c.want {
			t.Errorf("with %q the program said %q, want %q", c.env, got, c.want)
		}
	}
}
