package bridge

import (
	"context"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/pkg/wire"
)

// opinion is the bot's view of one spell of counting.
type opinion struct {
	of        *matchv1.Event // the start of that spell
	dead      []string
	blackLead float64
	offered   bool
}

// count confirms a marking that wins, or that is no worse than the engine's.
// Against any other it offers the engine's once, and resumes play if the
// opponent insists. The server sees to it that disputes end.
func (g *game) count(ctx context.Context, m *matchv1.Match) error {
	marking := m.GetScoring()
	confirmed, theyConfirmed, sign := marking.GetBlackConfirmed(), marking.GetWhiteConfirmed(), 1.0
	if m.GetYou().GetColor() == gamev1.Color_COLOR_WHITE {
		confirmed, theyConfirmed, sign = theyConfirmed, confirmed, -1
	}
	if g.opinion.of != g.history.counting {
		g.opinion = g.judge(ctx, m)
	}
	var err error
	switch lead := sign * blackLead(m.GetScore()); {
	case confirmed:
		err = g.waitForOpponent(ctx, m)
	case lead > 0 || lead >= sign*g.opinion.blackLead:
		_, err = g.matches.Confirm(ctx, &matchv1.ConfirmRequest{Id: g.id, MarkingVersion: marking.GetMarkingVersion()})
	case !g.opinion.offered:
		_, err = g.matches.Mark(ctx, &matchv1.MarkRequest{Id: g.id, DeadStones: g.opinion.dead})
		g.opinion.offered = err == nil
	case theyConfirmed:
		g.logger.InfoContext(ctx, "resuming play, because the engine disagrees on the dead stones")
		_, err = g.matches.Resume(ctx, &matchv1.ResumeRequest{Id: g.id})
	default:
		err = g.waitForOpponent(ctx, m)
	}
	return err
}

func blackLead(score *gamev1.Score) float64 {
	return float64(score.GetBlack().GetTotal() - score.GetWhite().GetTotal())
}

// judge asks the engine. One that cannot say takes the server's judgement as its own.
func (g *game) judge(ctx context.Context, m *matchv1.Match) opinion {
	start := g.history.counting
	score, err := g.engineScore(ctx, m)
	if err != nil {
		g.logger.InfoContext(ctx, "going by the server's judgement of the dead stones", "because", err)
		judgement := start.GetCounting()
		return opinion{of: start, dead: judgement.GetScoring().GetDeadStones(), blackLead: blackLead(judgement.GetScore())}
	}
	return opinion{of: start, dead: wire.Points(score.Dead), blackLead: score.Lead()}
}

func (g *game) engineScore(ctx context.Context, m *matchv1.Match) (*scoring.Score, error) {
	var dead []goban.Point
	board, err := wire.ReadBoard(m.GetBoard())
	if err == nil {
		dead, err = g.engine.deadStones(ctx, m, &g.history)
	}
	if err != nil {
		return nil, err
	}
	return scoring.Count(&board, dead, scoring.Terms{
		Rules:         rulesOf(m),
		Komi:          float64(m.GetKomi()),
		Handicap:      int(m.GetHandicap()),
		BlackCaptures: int(m.GetBlack().GetCaptures()),
		WhiteCaptures: int(m.GetWhite().GetCaptures()),
	})
}

func rulesOf(m *matchv1.Match) scoring.Rules {
	if m.GetRules() == gamev1.Rules_RULES_JAPANESE {
		return scoring.Japanese
	}
	return scoring.Chinese
}
