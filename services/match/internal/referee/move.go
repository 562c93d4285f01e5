package referee

import (
	"context"
	"time"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// judgeTimeout is how long the start of counting waits for the bot.
const judgeTimeout = 2 * time.Second

// Move is one move on its way into a match. People's moves and the CPU's take
// the same path.
type Move struct {
	r       *Referee
	point   string
	arrived time.Time
	// The bot is asked once, however many races the move loses.
	judgedTurn int32
	judgement  *botv1.JudgeResponse
}

// NewMove returns a move at a point, which arrives now.
func (r *Referee) NewMove(point string) *Move { return &Move{r: r, point: point, arrived: time.Now()} }

// Play makes the move for the side to move, and starts counting if it ends play.
func (m *Move) Play(ctx context.Context, g *game.Game) error {
	played, err := m.r.Rules.Play(ctx, &rulesv1.PlayRequest{Position: game.Position(g.Match, g.Position), Point: m.point})
	if err != nil {
		return err
	}
	if g.Superko() && played.GetPoint() != game.Pass {
		seen, err := m.r.Records.Seen(ctx, g.Id, g.PositionKey(played.GetHash(), played.GetPosition().GetToMove()))
		if err != nil {
			return err
		} else if len(seen) > 0 {
			return game.Repetition(played.GetPoint())
		}
	}
	timed := g.Clocks.GetRunning() != game.Nobody
	g.Play(played)
	if !g.MustCount() {
		return nil
	}
	if m.judgedTurn != g.Turn {
		if timed {
			if err := m.hold(ctx, g.Id); err != nil {
				return err
			}
		}
		m.judgedTurn, m.judgement = g.Turn, m.r.judgeInTime(ctx, g)
		g.Advance(time.Now())
	}
	count, err := m.r.Count(ctx, g, m.judgement.GetDeadStones())
	if err == nil {
		g.StartCounting(game.Proposal{Count: count, Judged: m.judgement != nil, Unsealed: m.judgement.GetUnsealedPoints()})
	}
	return err
}

// hold keeps the mover from losing on time while the bot thinks. If it has to
// write, the move loses the race to it and is played again.
func (m *Move) hold(ctx context.Context, id string) error {
	_, err := m.r.Do(ctx, Command{ID: id, arrived: m.arrived, Apply: func(g *game.Game) error {
		g.Hold(judgeTimeout + time.Second)
		return nil
	}})
	return err
}

// judgeInTime returns nil if the bot gives no answer soon enough.
func (r *Referee) judgeInTime(ctx context.Context, g *game.Game) *botv1.JudgeResponse {
	ctx, cancel := context.WithTimeout(ctx, judgeTimeout)
	defer cancel()
	judgement, err := r.Bot.Judge(ctx, &botv1.JudgeRequest{Situation: g.Situation()})
	if err != nil {
		r.Logger.WarnContext(ctx, "counting starts with no judgement", "match", g.Id, "error", err)
	}
	return judgement
}

// Count scores the match's position with the groups of these stones dead.
func (r *Referee) Count(ctx context.Context, g *game.Game, dead []string) (*rulesv1.CountResponse, error) {
	return r.Rules.Count(ctx, &rulesv1.CountRequest{Board: game.Board(g.Match, g.Position), Terms: g.Terms(), DeadStones: dead})
}

// LegalMoves returns the points where the side to move may put a stone, and
// those that only the superko rule forbids.
func (r *Referee) LegalMoves(ctx context.Context, g *game.Game) (legal, repeating []string, err error) {
	list, err := r.Rules.ListLegalMoves(ctx, &rulesv1.ListLegalMovesRequest{Position: game.Position(g.Match, g.Position)})
	if err != nil || !g.Superko() || len(list.GetPoints()) == 0 {
		return list.GetPoints(), nil, err
	}
	keys := make([]string, len(list.GetHashes()))
	for i, hash := range list.GetHashes() {
		keys[i] = g.PositionKey(hash, game.Opponent(g.Position.GetToMove()))
	}
	seen, err := r.Records.Seen(ctx, g.Id, keys...)
	for i, point := range list.GetPoints() {
		if _, repeats := seen[keys[i]]; repeats {
			repeating = append(repeating, point)
		} else {
			legal = append(legal, point)
		}
	}
	return legal, repeating, err
}
