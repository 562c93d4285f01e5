package game

import (
	"cmp"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// How long a player has to come, unless the arrangement says.
	liveNoShow = 10 * time.Minute
	slowNoShow = 7 * 24 * time.Hour
	// farthest bounds both of an arrangement's times.
	farthest = 366 * 24 * time.Hour
)

// arrange puts the terms of the service that made the match in it.
func (g *Game) arrange(request *matchv1.CreateMatchRequest) error {
	a := proto.CloneOf(request.GetArrangement())
	if a.NoShowAfter == nil {
		a.NoShowAfter = durationpb.New(slowNoShow)
		if g.atTheBoard() {
			a.NoShowAfter = durationpb.New(liveNoShow)
		}
	}
	if a.StartTime != nil {
		g.StartTime = max(0, a.StartTime.AsTime().UnixMilli()-g.CreateTime)
	}
	switch wait := a.NoShowAfter.AsDuration(); {
	case request.GetOpponent() == nil || g.Options.Mode == matchv1.Mode_MODE_SOLO:
		return fault.BadField("opponent", "arranged.needsAccounts", "an arranged match is between two accounts")
	case wait < time.Second || wait > farthest:
		return fault.BadField("noShowAfter", "arranged.noShowAfter", "must be from 1 second to a year")
	case g.StartTime > farthest.Milliseconds():
		return fault.BadField("startTime", "arranged.startTime", "must be within a year")
	}
	g.Arrangement, g.ExpireTime = a, 0
	if g.Options.Private {
		g.Arranger = request.GetArranger()
	}
	return nil
}

// SetArranger gives a private arranged match another owner. Anyone may read a public
// one, so that keeps none.
func (g *Game) SetArranger(owner string) {
	if g.Arrangement != nil && g.Options.Private && g.Arranger != owner {
		g.Arranger, g.changed = owner, true
	}
}

// Stop ends an arranged match that a tournament's director has decided. It gets no winner,
// so that a director's word moves no rating.
func (g *Game) Stop() {
	if g.Arrangement != nil && g.Phase != Finished {
		g.void(matchv1.ResultReason_RESULT_REASON_DIRECTOR)
	}
}

// noShowTime returns when the side forfeits for not having come, or 0.
func (g *Game) noShowTime(c Color) int64 {
	if g.Arrangement == nil || !g.seat(c).GetAwaited() || g.Phase != Playing || g.seat(c).VacationEnd != 0 {
		return 0
	}
	wait := g.Arrangement.GetNoShowAfter().AsDuration().Milliseconds()
	switch {
	case g.atTheBoard():
		return g.StartTime + wait
	case g.Position.ToMove == c:
		return g.Clocks.StartTime + wait
	default:
		return 0
	}
}

// lateComer returns a side whose time to come is over, if any.
func (g *Game) lateComer() Color {
	late := func(c Color) Color {
		if g.past(g.noShowTime(c)) {
			return c
		}
		return Nobody
	}
	return cmp.Or(late(Black), late(White))
}

// noShow ends the game against a side that did not come. In a slow game the other
// side need not have come either, since it has had no turn.
func (g *Game) noShow(c Color) {
	if g.seat(Opponent(c)).Awaited && g.atTheBoard() {
		g.void(matchv1.ResultReason_RESULT_REASON_NO_SHOW)
	} else {
		g.lose(c, "F", matchv1.ResultReason_RESULT_REASON_NO_SHOW)
	}
}
