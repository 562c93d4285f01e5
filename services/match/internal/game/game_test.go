package game_test

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

var (
	epoch      = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	emptyBoard = &gamev1.Board{Rows: slices.Repeat([]string{strings.Repeat(".", 9)}, 9)}
)

// begin starts a game. The package knows no rules, so its tests make up the rules
// service's answers, on a board that stays empty.
func begin(t *testing.T, settings string) *game.Game {
	request := &matchv1.CreateMatchRequest{
		Id: "id", Settings: &matchv1.Settings{}, Host: &matchv1.Entrant{Id: "ann"}, Opponent: &matchv1.Entrant{Id: "bo"},
	}
	if err := protojson.Unmarshal([]byte(settings), request.Settings); err != nil {
		t.Fatal(err)
	}
	setup := &rulesv1.SetupResponse{Position: &gamev1.Position{Board: emptyBoard, ToMove: game.Black}, Komi: 0.5, Hash: hash(0)}
	g, err := game.Create(request, setup, game.Chance{HostColor: game.Black}, epoch)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func hash(position int) []byte { return binary.LittleEndian.AppendUint64(nil, uint64(position)) }

// blackAhead is a judgement by which Black wins.
var blackAhead = game.Proposal{Judged: true, Settled: true, Count: &rulesv1.CountResponse{Score: &gamev1.Score{
	Black: &gamev1.Points{Total: 2}, White: &gamev1.Points{Total: 0.5}, Ownership: emptyBoard.Rows,
}}}

// play makes a move that leads to the position of that number.
func play(t *testing.T, g *game.Game, point string, position int) {
	t.Helper()
	next := &gamev1.Position{Board: emptyBoard, ToMove: game.Opponent(g.Position.GetToMove())}
	if err := g.Play(&rulesv1.PlayResponse{Position: next, Point: point, Hash: hash(position)}, blackAhead); err != nil {
		t.Fatal(err)
	}
}

func playAll(t *testing.T, g *game.Game, points string) {
	for point := range strings.FieldsSeq(points) {
		play(t, g, point, 1000+int(g.Position.GetMoveCount()))
	}
}

// at returns a copy of the game as a command finds it so long after its creation.
func at(g *game.Game, d time.Duration, downtime game.Downtime) *game.Game {
	later := game.Resume(proto.CloneOf(g.Match), epoch.Add(d), epoch.Add(d))
	later.CatchUp(downtime)
	return later
}

func TestACycleOfUpTo16MovesIsVoidTheThirdTimeRound(t *testing.T) {
	for length := 4; length <= 16; length += 2 {
		g := begin(t, "{}")
		playAll(t, g, strings.Repeat("A1 ", 41))
		for i := range 2*length + 1 {
			if g.Phase != game.Playing {
				t.Fatalf("a cycle of %d ended the game after %d moves", length, i)
			}
			play(t, g, "A1", 1+i%length)
		}
		if reason := g.Result.GetReason(); reason != matchv1.ResultReason_RESULT_REASON_CYCLE {
			t.Errorf("a cycle of %d gave %v", length, reason)
		}
	}
}

func TestARepetitionWithAPassOrTheOtherSideToMoveIsNoCycle(t *testing.T) {
	withPass, odd := begin(t, "{}"), begin(t, "{}")
	for i := range 40 {
		play(t, withPass, []string{"A1", "A2", "A3", game.Pass}[i%4], i%4)
	}
	for i := 1; i < 12; i++ {
		play(t, odd, "A1", i%3)
	}
	if withPass.Phase != game.Playing || odd.Phase != game.Playing {
		t.Errorf("the results are %v and %v", withPass.Result, odd.Result)
	}
}

func TestALateWakeUpChangesNoOutcome(t *testing.T) {
	g := begin(t, "{}")
	playAll(t, g, "A1 A2")
	for d, want := range map[time.Duration]string{5*time.Minute - time.Millisecond: "", 5 * time.Minute: "W+T", 1000 * time.Hour: "W+T"} {
		if got := at(g, d, game.Downtime{}).Result.GetText(); got != want {
			t.Errorf("after %v the result is %q, want %q", d, got, want)
		}
	}
}

func TestAGatewayOutageIsGivenBackUnlessNeitherPlayerNeedsOne(t *testing.T) {
	for _, c := range []struct {
		annDirect, boDirect bool
		want                string
	}{{false, false, ""}, {true, false, ""}, {false, true, ""}, {true, true, "W+T"}} {
		g := begin(t, "{}")
		g.SetDowntime(game.Downtime{})
		g.NoteRoute("ann", c.annDirect)
		g.NoteRoute("bo", c.boDirect)
		playAll(t, g, "A1 A2")
		if got := at(g, 6*time.Minute, game.Downtime{Gateway: 2 * time.Minute}).Result.GetText(); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

// TestActionsSayWhatTheCommandsWouldDo tries each command on a copy of the game, at
// many moments of several games.
func TestActionsSayWhatTheCommandsWouldDo(t *testing.T) {
	for _, settings := range []string{"{}", `{"rated": true}`, `{"timeControl": {"none": {}}}`, `{"timeControl": {"absolute": {"main": "600s"}}}`} {
		g := begin(t, settings)
		g.Attend(game.White, 1)
		g.Leave(game.White, 1)
		check := func() {
			for _, d := range []time.Duration{0, 20 * time.Second, 3 * time.Minute, 6 * time.Minute, 800 * time.Hour} {
				for _, c := range []game.Color{game.Black, game.White} {
					checkActions(t, func() *game.Game { return at(g, d, game.Downtime{}) }, c)
				}
			}
		}
		for point := range strings.FieldsSeq("A1 A2 pass A3 pass A4 pass A5 pass pass") {
			playAll(t, g, point)
			check()
		}
		for _, step := range []func() error{func() error { return g.Confirm(game.Black, 1) }, func() error { return g.Disagree(game.White) }} {
			if err := step(); err != nil {
				t.Fatal(err)
			}
			check()
		}
	}
}

func checkActions(t *testing.T, fresh func() *game.Game, c game.Color) {
	actions, claimed, resumed := fresh().Actions(c), fresh(), fresh()
	for name, agree := range map[string]bool{
		"move":       actions.Move == (fresh().CheckTurn(c, nil) == nil),
		"adjudicate": actions.Adjudicate == (fresh().CheckAdjudication(c) == nil),
		"claim":      actions.Claim == (claimed.Claim(c) == nil),
		"resume":     actions.Resume == (resumed.Disagree(c) == nil && resumed.Phase == game.Playing),
	} {
		if !agree {
			t.Errorf("%v is wrong about %s in %v", actions, name, fresh().Match)
		}
	}
	gives := map[matchv1.ResultReason]matchv1.ClaimOutcome{
		matchv1.ResultReason_RESULT_REASON_ABSENCE:     matchv1.ClaimOutcome_CLAIM_OUTCOME_WIN,
		matchv1.ResultReason_RESULT_REASON_ABORTED:     matchv1.ClaimOutcome_CLAIM_OUTCOME_ABORT,
		matchv1.ResultReason_RESULT_REASON_ADJUDICATED: matchv1.ClaimOutcome_CLAIM_OUTCOME_JUDGEMENT,
	}[claimed.Result.GetReason()]
	if claimed.BotTask() == game.JudgePassTask {
		gives = matchv1.ClaimOutcome_CLAIM_OUTCOME_JUDGEMENT_IF_SETTLED
	}
	if actions.Claim && actions.ClaimGives != gives {
		t.Errorf("a claim was to give %v, and gave %v", actions.ClaimGives, claimed.Result)
	}
}

func TestUndosCannotMakeAGameEndless(t *testing.T) {
	g, line := begin(t, "{}"), make(game.Line, 300)
	line[0].Color = game.Black
	for undone := 0; ; undone += len(line) {
		playAll(t, g, strings.Repeat("A1 ", len(line)))
		if err := g.CheckUndo(game.Black, 1, line); err != nil {
			if fault.ReasonOf(err) != apiv1.Reason_LIMIT_REACHED || undone != 1800 {
				t.Errorf("after %d moves were taken back: %v", undone, err)
			}
			return
		}
		g.GrantUndo(line, proto.CloneOf(g.Start), [][]byte{hash(0)})
	}
}

func TestAnEntryIDNamesOneEntry(t *testing.T) {
	if l, seq, ok := game.ParseEntryID(game.Entry{Log: game.SpectatorLog, Seq: 12}.ID()); !ok || l != game.SpectatorLog || seq != 12 {
		t.Errorf("got %v %v %v", l, seq, ok)
	}
	for _, id := range []string{"", "p", "p0", "p-1", "p+1", "p01", "x1", "p99999999999"} {
		if _, _, ok := game.ParseEntryID(id); ok {
			t.Errorf("%q was taken", id)
		}
	}
}
