package bridge

import (
	"context"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/scoring"
)

// judgementPatience is how long the bot leaves a marking alone while the server
// has yet to judge, since a marking that has been touched is not replaced.
const judgementPatience = 10 * time.Second

// opinion is the bot's view of one spell of counting.
type opinion struct {
	of    *matchv1.Event // the start of that spell
	since time.Time
	// formed is false while neither the engine nor the server has judged.
	formed    bool
	dead      []string
	blackLead float64
	offered   bool
}

// accepts reports a marking that is the bot's own, or that leaves it no worse
// off. The first matters after a resumption, when the server may count the
// earlier position and so reach another score than the bot does.
func (o *opinion) accepts(marking *matchv1.Scoring, lead, sign float64) bool {
	return o.formed && (lead >= sign*o.blackLead || slices.Equal(marking.GetDeadStones(), o.dead))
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
	// A bot whose engine cannot say takes the server's judgement as its own.
	if j := g.history.judgement; !g.opinion.formed && j != nil {
		g.opinion.formed, g.opinion.dead, g.opinion.blackLead = true, j.GetScoring().GetDeadStones(), blackLead(j.GetScore())
	}
	patience := judgementPatience - time.Since(g.opinion.since)
	var err error
	switch lead := sign * blackLead(m.GetScore()); {
	case confirmed:
		err = g.waitForOpponent(ctx, m)
	case !marking.GetJudged() && !g.history.touched && patience > 0:
		g.await(ctx, time.After(patience))
	case lead > 0 || g.opinion.accepts(marking, lead, sign):
		_, err = g.matches.Confirm(ctx, &matchv1.ConfirmRequest{Id: g.id, MarkingVersion: marking.GetMarkingVersion()})
	case g.opinion.formed && !g.opinion.offered:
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

// judge asks the engine.
func (g *game) judge(ctx context.Context, m *matchv1.Match) opinion {
	o := opinion{of: g.history.counting, since: time.Now()}
	if score, err := g.engineScore(ctx, m); err != nil {
		g.logger.InfoContext(ctx, "going by the server's judgement of the dead stones", "because", err)
	} else {
		o.formed, o.dead, o.blackLead = true, wire.Points(score.Dead), score.Lead()
	}
	return o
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
		Rules:         scoring.RulesOf(rulesOf(m)),
		Komi:          float64(m.GetKomi()),
		Handicap:      int(m.GetHandicap()),
		BlackCaptures: int(m.GetBlack().GetCaptures()),
		WhiteCaptures: int(m.GetWhite().GetCaptures()),
	})
}

// rulesOf is the zero Set for rules that are newer than this program.
func rulesOf(m *matchv1.Match) ruleset.Set {
	rules, _ := wire.ReadRules(m.GetRules())
	return rules
}
