package bridge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/gtpsetup"
	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/pkg/ruleset"
)

// An engine that takes longer than these is stuck. The first allows for one that
// tunes itself on its first start, and the last is well inside counting's limit.
const (
	longestStart     = 10 * time.Minute
	longestThought   = time.Hour
	longestJudgement = time.Minute
)

// engine is a process that is started when needed, and again if it dies.
type engine struct {
	command []string
	process *gtp.Client
	// If inStep, known are the moves on its board, from the position whose hash is from.
	from     uint64
	known    []goban.Move
	inStep   bool
	failures int // to give a move, in a row

	// handicap is where it wants the stones of a free handicap.
	handicap         []goban.Point
	askedForHandicap bool
}

// counting names the way of counting by the rule set that every engine knows.
func counting(rules ruleset.Set) string {
	if rules.Territory {
		return ruleset.Japanese.Keyword()
	}
	return ruleset.Chinese.Keyword()
}

func startEngine(command []string, rules ruleset.Set) (*gtp.Client, error) {
	blanks := strings.NewReplacer("{rules}", counting(rules), "{ruleset}", rules.Keyword())
	args := make([]string, len(command))
	for i, arg := range command {
		args[i] = blanks.Replace(arg)
	}
	return gtp.Start(exec.Command(args[0], args[1:]...)) //nolint:noctx // the gtp.Client ends the process
}

// probe checks that an engine runs, and returns the board sizes that it takes.
func probe(ctx context.Context, command []string, sizes []int) ([]int, error) {
	ctx, cancel := context.WithTimeout(ctx, longestStart)
	defer cancel()
	process, err := startEngine(command, ruleset.Chinese)
	if err != nil {
		return nil, err
	}
	defer process.Close()
	var taken []int
	for _, size := range sizes {
		if err := process.NewGame(ctx, size, ruleset.Chinese.Komi); err == nil {
			taken = append(taken, size)
		} else if !refused(err) {
			return nil, err
		}
	}
	if len(taken) == 0 {
		return nil, fmt.Errorf("the engine plays on none of the board sizes %v", sizes)
	}
	return taken, nil
}

func refused(err error) bool {
	_, ok := errors.AsType[*gtp.RefusalError](err)
	return ok
}

func (e *engine) close() {
	if e.process != nil {
		e.process.Close()
	}
	e.process, e.inStep = nil, false
}

// offer sends a command that an engine is free not to know.
func (e *engine) offer(ctx context.Context, command string) error {
	if _, err := e.process.Send(ctx, command); !refused(err) {
		return err
	}
	return nil
}

func (e *engine) chooseMove(ctx context.Context, m *matchv1.Match, h *history) (point goban.Point, err error) {
	ctx, cancel := context.WithTimeout(ctx, longestThought)
	defer cancel()
	if m.GetHandicapStonesLeft() > 0 {
		point, err = e.handicapStone(ctx, m)
	} else {
		point, err = e.think(ctx, m, h)
	}
	switch {
	case err == nil:
		e.failures = 0
	case !errors.Is(err, gtp.ErrResign):
		e.failures++
		e.close()
	}
	return point, err
}

func (e *engine) think(ctx context.Context, m *matchv1.Match, h *history) (goban.Point, error) {
	move, asked := goban.Move{Color: wire.ReadColor(m.GetToMove())}, time.Now()
	err := e.follow(ctx, m, h)
	if command := timeLeft(m, time.Since(asked)); err == nil && command != "" {
		err = e.offer(ctx, command)
	}
	if err == nil {
		// Under area counting it costs nothing to settle a dispute by capturing.
		move.Point, err = e.generate(ctx, move.Color, h.resumed && !rulesOf(m).Territory)
	}
	if err == nil {
		e.known = append(e.known, move)
	}
	return move.Point, err
}

func (e *engine) generate(ctx context.Context, color goban.Color, captureDead bool) (goban.Point, error) {
	if captureDead {
		answer, _ := e.process.Send(ctx, "kgs-genmove_cleanup "+color.String()) // genmove reports an engine that has died
		if point, err := goban.ParsePoint(answer); err == nil {
			return point, nil
		}
	}
	return e.process.GenMove(ctx, color)
}

func (e *engine) deadStones(ctx context.Context, m *matchv1.Match, h *history) (dead []goban.Point, err error) {
	ctx, cancel := context.WithTimeout(ctx, longestJudgement)
	defer cancel()
	if err = e.follow(ctx, m, h); err == nil {
		dead, err = e.process.Points(ctx, "final_status_list dead")
	}
	if errors.Is(err, gtp.ErrStopped) {
		e.close()
	}
	return dead, err
}

// follow brings the engine's board to the match's. Whatever is not a plain
// continuation is replayed from the start, so an engine needs no undo.
func (e *engine) follow(ctx context.Context, m *matchv1.Match, h *history) error {
	start, moves, err := opening(m, h)
	if err == nil {
		err = e.start(m)
	}
	if err != nil {
		return err
	}
	if !e.inStep || e.from != start.Hash() || len(e.known) > len(moves) || !slices.Equal(e.known, moves[:len(e.known)]) {
		e.known, err = nil, e.setUp(ctx, m, &start)
	}
	if err == nil {
		err = e.play(ctx, moves[len(e.known):])
	}
	if e.from, e.known, e.inStep = start.Hash(), slices.Clone(moves), err == nil; !refused(err) {
		return err
	}
	// Its own rules forbid a move that was played, so it gets just the stones.
	board, _, err := wire.ReadPosition(&gamev1.Position{Board: m.GetBoard(), ToMove: m.GetToMove(), KoPoint: m.GetKoPoint()})
	if err != nil {
		return err
	}
	return e.setUp(ctx, m, &board)
}

// start starts the process, unless it is running.
func (e *engine) start(m *matchv1.Match) (err error) {
	if e.process == nil {
		e.process, err = startEngine(e.command, rulesOf(m))
	}
	return err
}

func (e *engine) newGame(ctx context.Context, m *matchv1.Match) error {
	// The rules come first, because some engines reset the komi with them.
	_, err := e.process.Send(ctx, "kgs-rules "+rulesOf(m).Keyword())
	if refused(err) {
		err = e.offer(ctx, "kgs-rules "+counting(rulesOf(m)))
	}
	if err == nil {
		err = e.process.NewGame(ctx, int(m.GetBoardSize()), engineKomi(m))
	}
	if command := timeSettings(m.GetTimeControl()); err == nil && command != "" {
		err = e.offer(ctx, command)
	}
	return err
}

// engineKomi takes in the prisoners of a start position, of which GTP cannot tell.
func engineKomi(m *matchv1.Match) float64 {
	komi := float64(m.GetKomi())
	if taken := m.GetStartPrisoners(); rulesOf(m).Territory {
		komi += float64(taken.GetWhite() - taken.GetBlack())
	}
	return komi
}

func (e *engine) setUp(ctx context.Context, m *matchv1.Match, board *goban.Board) error {
	if err := e.newGame(ctx, m); err != nil {
		return err
	}
	black, white := board.Stones(goban.Black), board.Stones(goban.White)
	if len(black) >= 2 && len(black) == int(m.GetHandicap()) && len(white) == 0 {
		if _, err := e.process.Send(ctx, "set_free_handicap "+strings.Join(wire.Points(black), " ")); !refused(err) {
			return err
		}
	}
	// With no ko to restore, it does not matter who is to move.
	return e.play(ctx, gtpsetup.Moves(board, cmp.Or(board.Ko().Color, goban.Black), goban.NoPoint))
}

func (e *engine) play(ctx context.Context, moves []goban.Move) error {
	for _, move := range moves {
		if err := e.process.Play(ctx, move); err != nil {
			return err
		}
	}
	return nil
}
