package view

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Match returns the match as it stands.
func (v Viewer) Match(now time.Time) *matchv1.Match {
	m, s, p := v.m, v.m.GetOptions(), v.m.GetPosition()
	out := options.Into(&matchv1.Match{
		Id: m.GetId(), Version: m.GetSeq(), Phase: m.GetPhase(), HostId: m.GetHostId(), CreateTime: v.at(0),
		Speed: wire.Speed(game.Control(s).Speed()), Arrangement: m.GetArrangement(), MinRank: m.GetMinRank(), MaxRank: m.GetMaxRank(),

		Black: v.player(game.Black, p.GetBlackCaptures()), White: v.player(game.White, p.GetWhiteCaptures()),
		Board: game.Board(m, p), ToMove: p.GetToMove(), KoPoint: p.GetKoPoint(),
		MoveCount: p.GetMoveCount(), LastMove: p.GetLastMove(), HandicapStonesLeft: game.HandicapStonesLeft(m, p.GetMoveCount()),
		Resumption: resumption(m.GetResumption()), Annulled: m.GetAnnulled(), DeadlineNear: m.GetDeadlineNear(),
		Pause: v.pause(m.GetPause()),

		Clock:   v.clock(m.GetClocks(), now),
		Scoring: scoring(m.GetCounting(), m.GetMarkingVersion()),
		Score:   v.score(m.GetCounting().GetMarking()),
		Result:  result(m.GetResult()),
		You:     v.ownSeat(now),
	}, s)
	if request := m.GetUndoRequest(); request != nil {
		out.UndoRequest = &matchv1.UndoRequest{Color: request.GetColor(), MoveNumber: request.GetMoveNumber()}
	}
	switch m.GetPhase() {
	case game.Open:
		out.ExpireTime = v.atUnlessZero(m.GetExpireTime())
	case game.Finished:
		out.FinishTime = v.at(m.GetFinishTime())
	}
	return out
}

// Position returns one of the match's positions.
func (v Viewer) Position(p *stored.Position) *matchv1.MatchPosition {
	return &matchv1.MatchPosition{
		MoveCount: p.GetMoveCount(), Board: game.Board(v.m, p), ToMove: p.GetToMove(), KoPoint: p.GetKoPoint(),
		LastMove: p.GetLastMove(), BlackCaptures: p.GetBlackCaptures(), WhiteCaptures: p.GetWhiteCaptures(),
		HandicapStonesLeft: game.HandicapStonesLeft(v.m, p.GetMoveCount()),
	}
}

func (v Viewer) player(c game.Color, captures int32) *matchv1.Player {
	out := identity(game.SeatOf(v.m, c))
	if out != nil {
		out.Captures, out.Away, out.ClaimTime = captures, game.SeatOf(v.m, c).GetAway(), v.atUnlessZero(game.ClaimTime(v.m, c))
		out.VacationEndTime = v.atUnlessZero(game.SeatOf(v.m, c).GetVacationEnd())
	}
	return out
}

// AutoVacations returns the vacations that the match has started by itself, and that the
// lobby has yet to acknowledge.
func (v Viewer) AutoVacations() (started []*matchv1.AutoVacation) {
	for _, seat := range []*stored.Seat{v.m.GetBlack(), v.m.GetWhite()} {
		if at := seat.GetAutoVacationTime(); at != 0 {
			started = append(started, &matchv1.AutoVacation{MatchId: v.m.GetId(), AccountId: seat.GetId(), StartTime: v.at(at)})
		}
	}
	return started
}

// identity returns a player as they were when they took the seat.
func identity(seat *stored.Seat) *matchv1.Player {
	if seat == nil {
		return nil
	}
	return &matchv1.Player{Id: seat.GetId(), Cpu: seat.GetCpu(), Rank: seat.GetRank(), Guest: seat.GetGuest()}
}

func (v Viewer) ownSeat(now time.Time) *matchv1.OwnSeat {
	seat := v.seat()
	if seat == nil {
		return nil
	}
	own := &matchv1.OwnSeat{Color: v.Color, LogLevel: matchv1.LogLevel_LOG_LEVEL_BASIC, Muted: seat.GetMuted(), Actions: v.Actions(now)}
	own.UnreadChat, own.Lines = game.UnreadChat(v.m, v.Color), v.Lines()
	if seat.GetDetailedLog() {
		own.LogLevel = matchv1.LogLevel_LOG_LEVEL_DETAILED
	}
	if seat.GetId() == v.m.GetHostId() {
		own.InviteCode = v.m.GetInviteCode()
	}
	return own
}

// Lines returns the viewer's own conditional moves.
func (v Viewer) Lines() (lines []*matchv1.PlannedLine) {
	for _, line := range v.seat().GetLines() {
		lines = append(lines, &matchv1.PlannedLine{Points: line.GetPoints()})
	}
	return lines
}

func (v Viewer) clock(clocks *stored.Clocks, now time.Time) *matchv1.Clock {
	out := &matchv1.Clock{ServerTime: timestamppb.New(now), Deadline: v.atUnlessZero(clocks.GetDeadline()), Running: clocks.GetRunning()}
	if game.Control(v.m.GetOptions()).System != timecontrol.None {
		out.Black, out.White = wire.TimeLeft(game.Left(clocks, game.Black)), wire.TimeLeft(game.Left(clocks, game.White))
	}
	if out.Running != game.Nobody {
		out.StartTime = v.at(clocks.GetStartTime())
	}
	return out
}

func scoring(c *stored.Counting, version int32) *matchv1.Scoring {
	if c == nil {
		return nil
	}
	var change *matchv1.MarkingChange
	if edits := c.GetChange(); edits != nil {
		change = &matchv1.MarkingChange{
			Color: edits.GetColor(), Stones: game.Differing(edits.GetDeadBefore(), c.GetMarking().GetDeadStones()), BlackLeadBefore: edits.GetBlackLeadBefore(),
		}
	}
	return &matchv1.Scoring{
		DeadStones: c.GetMarking().GetDeadStones(), MarkingVersion: version,
		BlackConfirmed: c.GetBlackConfirmed(), WhiteConfirmed: c.GetWhiteConfirmed(),
		UnsealedPoints: c.GetUnsealedPoints(), ResumptionsLeft: c.GetResumptionsLeft(),
		Judged: c.GetJudged(), FromEarlier: c.GetMarking().GetFromEarlier(), Change: change,
	}
}

func (v Viewer) score(c *stored.Count) *gamev1.Score {
	if c == nil {
		return nil
	}
	return &gamev1.Score{Black: points(c.GetBlack()), White: points(c.GetWhite()), Ownership: game.Ownership(v.m, c)}
}

func points(p *stored.Points) *gamev1.Points {
	return &gamev1.Points{
		Total: p.GetTotal(), Territory: p.GetTerritory(), Stones: p.GetStones(),
		Prisoners: p.GetPrisoners(), Komi: p.GetKomi(), Compensation: p.GetCompensation(),
	}
}

func result(r *stored.Result) *matchv1.Result {
	if r == nil {
		return nil
	}
	return &matchv1.Result{Winner: r.GetWinner(), Text: r.GetText(), Reason: r.GetReason()}
}

func resumption(r *stored.Resumption) *matchv1.Resumption {
	if r == nil {
		return nil
	}
	return &matchv1.Resumption{
		Color: r.GetColor(), Reason: r.GetReason(), MoveCount: r.GetMoveCount(),
		DisputedStones: r.GetDisputedStones(), ResumptionsLeft: r.GetResumptionsLeft(),
	}
}

func (v Viewer) pause(p *stored.Pause) *matchv1.Pause {
	if p.GetAskedBy() == game.Nobody && p.GetEndTime() == 0 {
		return nil
	}
	return &matchv1.Pause{Paused: p.GetEndTime() != 0, AskedBy: p.GetAskedBy(), EndTime: v.atUnlessZero(p.GetEndTime())}
}
