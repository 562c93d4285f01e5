package gtp_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
)

// firstPoint plays the first legal point, resigns if there is none, and thinks
// that a white stone on A1 is dead.
type firstPoint struct{}

func (firstPoint) GenMove(_ context.Context, game *gtp.Game, color goban.Color) (goban.Point, error) {
	for p := range game.Board.Points() {
		if game.Board.Legal(color, p) {
			return p, nil
		}
	}
	return goban.NoPoint, gtp.ErrResign
}

func (firstPoint) DeadStones(_ context.Context, game *gtp.Game) ([]goban.Point, error) {
	if a1 := goban.Pt(0, 0); game.Board.At(a1) == goban.White {
		return []goban.Point{a1}, nil
	}
	return nil, nil
}

var server = gtp.Server{Name: "First", Version: "1", Engine: firstPoint{}}

func serve(t *testing.T, input string) string {
	t.Helper()
	var out bytes.Buffer
	if err := server.Serve(t.Context(), strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// Each line is a command, then "→" and its response.
var conversations = map[string]string{
	"framing": `
		7 name # a comment → =7 First
		protocol_version → = 2
		known_command play → = true
		known_command dance → = false
		8 dance → ?8 unknown command
		9 → ?9 unknown command
		name please → ? syntax error`,
	"setting up": `
		boardsize 25 → ? unacceptable size
		boardsize nine → ? syntax error
		komi NaN → ? syntax error
		boardsize 9 → =
		fixed_handicap 10 → ? invalid number of stones
		set_free_handicap A1 A1 → ? bad vertex list
		set_free_handicap A1 pass → ? bad vertex list
		fixed_handicap 2 → = C3 G7
		set_free_handicap A1 B1 → ? board not empty
		undo → ? cannot undo
		play w C3 → ? illegal move
		clear_board → =
		play w C3 → =
		time_left b 30 0 → =
		time_left b soon 0 → ? syntax error`,
	"undo brings back a ko": `
		boardsize 5 → =
		play b B2 → =
		play b C1 → =
		play w A2 → =
		play w B1 → =
		play BLACK a1 → =
		play w pass → =
		undo → =
		play w B1 → ? illegal move
		play w F1 → ? illegal move
		play w I1 → ? syntax error
		play w → ? syntax error`,
	"a free handicap where there are no standard points": `
		boardsize 5 → =
		fixed_handicap 2 → ? invalid number of stones
		place_free_handicap 25 → ? invalid number of stones
		place_free_handicap 3 → = C3 B4 D4
		place_free_handicap 2 → ? board not empty`,
	"rules": `
		boardsize 5 → =
		komi 0 → =
		set_free_handicap A5 E1 → =
		play w A4 → =
		play w B4 → =
		play w C5 → =
		play b B5 → ? illegal move
		kgs-rules ing → ? unknown rules
		kgs-rules new_zealand → =
		play b B5 → =
		final_score → = W+4
		undo → =
		play w A5 → ? illegal move`,
	"commands that need more of the engine": `
		known_command lz-analyze → = false
		kgs-genmove_cleanup b → ? unknown command`,
	"thinking": `
		boardsize 2 → =
		reg_genmove b → = A2
		genmove b → = A2
		play b B1 → =
		genmove w → = resign
		genmove red → ? syntax error`,
	"counting": `
		boardsize 5 → =
		komi 0.5 → =
		play b C3 → =
		play w A1 → =
		final_status_list dead → = A1
		final_status_list alive → = C3
		final_status_list asleep → ? syntax error
		final_score → = B+24.5`,
}

func script(conversation string) (commands string, responses []string) {
	for line := range strings.Lines(strings.TrimSpace(conversation)) {
		command, response, _ := strings.Cut(line, "→")
		commands, responses = commands+command+"\r\n\n", append(responses, strings.TrimSpace(response))
	}
	return commands, responses
}

func converse(t *testing.T, name, conversation string) {
	t.Helper()
	commands, want := script(conversation)
	got := strings.Split(serve(t, commands), "\n\n")
	if len(got) != len(want)+1 {
		t.Fatalf("%s: got %q", name, got)
	}
	for i := range want {
		if strings.TrimSpace(got[i]) != want[i] {
			t.Errorf("%s, command %d: got %q, want %q", name, i+1, got[i], want[i])
		}
	}
}

func TestTheServerAnswersAsTheProtocolSays(t *testing.T) {
	for name, conversation := range conversations {
		converse(t, name, conversation)
	}
}

func TestARecordLoadsUpToAMove(t *testing.T) {
	t.Chdir(t.TempDir())
	record := "(;SZ[5]RU[Japanese]KM[1.5]AB[ba:be]AW[ca:ce];W[aa];B[ab];W[ee];AE[ab])"
	if err := os.WriteFile("game.sgf", []byte(record), 0o600); err != nil {
		t.Fatal(err)
	}
	converse(t, "loadsgf", `
		loadsgf game.sgf 0 → ? syntax error
		loadsgf game.sgf 1 → =
		undo → ? cannot undo
		fixed_handicap 2 → ? invalid number of stones
		set_free_handicap A1 A2 → ? board not empty
		loadsgf game.sgf 3 → =
		play b A4 → ? illegal move
		final_score → = W+6.5
		loadsgf game.sgf → =
		loadsgf . → ? cannot load file: read .: is a directory
		play b E1 → ? illegal move
		play b A4 → =
		undo → =
		undo → =
		final_score → = W+6.5`)
}

func TestQuitIsTheLastCommandAnswered(t *testing.T) {
	if got := serve(t, "quit\nname\n"); got != "= \n\n" {
		t.Errorf("got %q", got)
	}
}

func TestServeEndsWithItsContext(t *testing.T) {
	silent, _ := io.Pipe()
	defer silent.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := server.Serve(ctx, silent, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// FuzzServe checks that no input breaks the framing of the responses.
func FuzzServe(f *testing.F) {
	for _, conversation := range conversations {
		commands, _ := script(conversation)
		f.Add(commands + "showboard\nlist_commands")
	}
	responses := regexp.MustCompile(`^([=?]\d* .*\n(.+\n)*\n)*$`)
	f.Fuzz(func(t *testing.T, input string) {
		if strings.Contains(input, "loadsgf") {
			return // It would open whatever file the fuzzer spells.
		}
		if out := serve(t, input[:min(len(input), 4096)]); !responses.MatchString(out) {
			t.Errorf("got %q", out)
		}
	})
}
