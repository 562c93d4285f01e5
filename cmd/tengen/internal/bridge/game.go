package bridge

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/gtp"
)

const (
	// maxEngineFailures in a row resign the game, so that the opponent need not
	// wait for the clock.
	maxEngineFailures = 3
	pauseAfterFailure = time.Second
	// eventBacklog lets the stream go on, and so keep the bot present, while the
	// engine thinks.
	eventBacklog = 1024
)

// game plays one match. Each step reads the match afresh and does what it calls
// for, so a lost race, a lost connection and a restart need no code of their own.
type game struct {
	matches matchv1.MatchServiceClient
	policy  Policy
	logger  *slog.Logger
	id      string
	history history
	engine  engine
	opinion opinion
}

func playGame(ctx context.Context, config Config, match *matchv1.Match) {
	events := make(chan *matchv1.Event, eventBacklog)
	g := &game{
		matches: config.Client.Matches, policy: config.Policy, logger: config.Logger.With("match", match.GetId()),
		id: match.GetId(), history: history{events: events}, engine: engine{command: config.Engine},
	}
	g.logger.InfoContext(ctx, "playing", "black", match.GetBlack().GetName(), "white", match.GetWhite().GetName())

	// The end of the match also stops an engine that is still thinking.
	playing, stop := context.WithCancel(ctx)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		defer g.engine.close()
		g.run(playing)
	}()
	for event, err := range config.Client.WatchMatch(ctx, &matchv1.WatchMatchRequest{Id: g.id, After: proto.Int32(0)}) {
		if err != nil && ctx.Err() == nil {
			g.logger.ErrorContext(ctx, "cannot follow the match", "error", err)
		} else if finished := event.GetFinished(); finished != nil {
			g.logger.InfoContext(ctx, "finished", "result", finished.GetResult().GetText())
			break
		} else if err == nil {
			select {
			case events <- event:
			case <-ctx.Done():
			}
		}
	}
	stop()
	<-stopped
}

func (g *game) run(ctx context.Context) {
	for ctx.Err() == nil {
		err := g.step(ctx)
		if err == nil || ctx.Err() != nil {
			continue
		}
		// A refusal only means that the match moved on meanwhile.
		level := slog.LevelWarn
		if code := status.Code(err); code == codes.Aborted || code == codes.FailedPrecondition {
			level = slog.LevelDebug
		}
		g.logger.Log(ctx, level, "a step failed", "error", err)
		g.await(ctx, time.After(pauseAfterFailure))
	}
}

func (g *game) read(ctx context.Context) (*matchv1.Match, error) {
	answer, err := g.matches.GetMatch(ctx, &matchv1.GetMatchRequest{Id: g.id})
	return answer.GetMatch(), err
}

func (g *game) step(ctx context.Context) error {
	m, err := g.read(ctx)
	if err == nil {
		err = g.history.catchUp(ctx, m.GetVersion())
	}
	switch {
	case err != nil:
		return err
	case g.engine.failures >= maxEngineFailures:
		g.logger.ErrorContext(ctx, "resigning, because the engine keeps failing")
		return g.resign(ctx)
	case undoAsked(m):
		_, err := g.matches.AnswerUndo(ctx, &matchv1.AnswerUndoRequest{
			Id: g.id, Accept: g.policy.Undo, MoveNumber: new(m.GetUndoRequest().GetMoveNumber()),
		})
		return err
	case m.GetPhase() == matchv1.Phase_PHASE_PLAYING && m.GetToMove() == m.GetYou().GetColor():
		return g.move(ctx, m)
	case m.GetPhase() == matchv1.Phase_PHASE_SCORING:
		return g.count(ctx, m)
	default:
		return g.waitForOpponent(ctx, m)
	}
}

func undoAsked(m *matchv1.Match) bool {
	return m.GetUndoRequest() != nil && m.GetUndoRequest().GetColor() != m.GetYou().GetColor()
}

func (g *game) move(ctx context.Context, m *matchv1.Match) error {
	point, err := g.engine.chooseMove(ctx, m, &g.history)
	if errors.Is(err, gtp.ErrResign) {
		return g.resign(ctx)
	} else if err != nil {
		return err
	}
	// The move would make an undo request that came meanwhile lapse unanswered.
	if g.policy.Undo && !m.GetRated() {
		if now, err := g.read(ctx); err != nil || undoAsked(now) {
			return err
		}
	}
	request := &matchv1.PlayMoveRequest{Id: g.id, Point: point.String(), MoveNumber: new(m.GetMoveCount() + 1)}
	_, err = g.matches.PlayMove(ctx, request)
	switch fault.ReasonOf(err) {
	case apiv1.Reason_KO, apiv1.Reason_SUPERKO, apiv1.Reason_SUICIDE, apiv1.Reason_OCCUPIED, apiv1.Reason_BAD_POINT:
		// GTP has no way to ask for another move.
		g.logger.WarnContext(ctx, "passing, because the engine's move is illegal", "error", err)
		request.Point = "pass"
		_, err = g.matches.PlayMove(ctx, request)
	}
	return err
}

func (g *game) resign(ctx context.Context) error {
	_, err := g.matches.Resign(ctx, &matchv1.ResignRequest{Id: g.id})
	return err
}

// waitForOpponent also claims the game of one who has gone, to free the seat.
func (g *game) waitForOpponent(ctx context.Context, m *matchv1.Match) error {
	opponent := m.GetBlack()
	if m.GetYou().GetColor() == gamev1.Color_COLOR_BLACK {
		opponent = m.GetWhite()
	}
	if opponent.GetClaimTime() == nil {
		g.await(ctx, nil)
		return nil
	}
	if left := opponent.GetClaimTime().AsTime().Sub(m.GetClock().GetServerTime().AsTime()); left > 0 {
		g.await(ctx, time.After(left))
		return nil
	}
	_, err := g.matches.ClaimWin(ctx, &matchv1.ClaimWinRequest{Id: g.id})
	return err
}

// await returns at the next event, or at the alarm.
func (g *game) await(ctx context.Context, alarm <-chan time.Time) {
	select {
	case event := <-g.history.events:
		if err := g.history.add(event); err != nil {
			g.logger.WarnContext(ctx, "cannot read an event", "error", err)
		}
	case <-alarm:
	case <-ctx.Done():
	}
}
