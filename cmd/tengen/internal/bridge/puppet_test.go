package bridge

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// puppetScript is an engine that writes down each command, and whose thoughts
// come through a named pipe. It knows no 13×13, and refuses J9 except on a board
// that it has just cleared.
const puppetScript = `while read -r line; do
	echo "$line" >> "$0/heard"
	case $line in
	genmove*|final_status_list*|place_free_handicap*) read -r answer < "$0/thoughts"; thought=1; [ "$answer" = die ] && exit 1 ;;
	kgs-*|"boardsize 13") answer="? no" ;;
	clear_board) thought= answer="=" ;;
	"play "*J9) answer=${thought:+"? illegal move"}; answer=${answer:-=} ;;
	*) answer="=" ;;
	esac
	printf '%s\n\n' "$answer"
done`

type puppet struct {
	t   *testing.T
	dir string
}

func newPuppet(t *testing.T) (p puppet, command []string) {
	p = puppet{t, t.TempDir()}
	if err := exec.Command(testenv.Program(t, "mkfifo"), filepath.Join(p.dir, "thoughts")).Run(); err != nil {
		t.Fatal(err)
	}
	return p, []string{testenv.Program(t, "sh"), "-c", puppetScript, p.dir}
}

// thinking waits until the engine is asked for a move, a handicap or the dead stones. It
// returns the commands since it was last asked, with no times, and the way to answer.
func (p puppet) thinking() (heard string, answer func(string)) {
	p.t.Helper()
	path := filepath.Join(p.dir, "heard")
	var commands []string
	testenv.Eventually(p.t, "a question to the engine", func() bool {
		text, _ := os.ReadFile(path)
		commands = nil
		for line := range strings.Lines(string(text)) {
			if !strings.HasPrefix(line, "time_") && !strings.HasPrefix(line, "kgs-") {
				commands = append(commands, strings.TrimSpace(line))
			}
		}
		return strings.Contains(string(text), "\ngenmove") || strings.Contains(string(text), "final_status_list") ||
			strings.Contains(string(text), "place_free_handicap")
	})
	pipe, err := os.OpenFile(filepath.Join(p.dir, "thoughts"), os.O_WRONLY, 0)
	if err == nil {
		err = os.Remove(path)
	}
	if err != nil {
		p.t.Fatal(err)
	}
	return strings.Join(commands, "; "), func(response string) {
		_, _ = fmt.Fprintln(pipe, response)
		_ = pipe.Close()
	}
}

// expect checks how the commands up to the next question end, and answers it.
func (p puppet) expect(ending, response string) {
	p.t.Helper()
	heard, answer := p.thinking()
	if !strings.HasSuffix(heard, ending) {
		p.t.Errorf("the engine heard %q, which does not end in %q", heard, ending)
	}
	answer(response)
}
