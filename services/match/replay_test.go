package match_test

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/tengen-go/tengen/internal/testrig/must"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
)

// checkReplay proves that a match's events, applied by a client that knows no
// rules, give exactly its snapshot.
func (r *rig) checkReplay(id string) {
	r.t.Helper()
	want := r.get(id)
	ctx, cancel := context.WithCancel(r.t.Context())
	defer cancel()
	stream := must.Get(r.as("anyone").WatchMatch(ctx, &matchv1.WatchMatchRequest{Id: id, After: proto.Int32(0), InviteCode: want.GetYou().GetInviteCode()}))
	var got *matchv1.Match
	for got.GetVersion() < want.GetVersion() {
		got = apply(r.t, got, must.Get(stream.Recv()))
	}
	if diff := cmp.Diff(want, got, protocmp.Transform(), protocmp.IgnoreFields(want, "you"), protocmp.IgnoreFields(want.GetClock(), "server_time")); diff != "" {
		r.t.Errorf("the events do not add up to the match (-match +events):\n%s", diff)
	}
}

func apply(t *testing.T, m *matchv1.Match, e *matchv1.Event) *matchv1.Match {
	if e.GetSeq() != m.GetVersion()+1 {
		t.Fatalf("event %d came after event %d", e.GetSeq(), m.GetVersion())
	}
	switch kind := e.GetKind().(type) {
	case *matchv1.Event_Created:
		m = kind.Created
	case *matchv1.Event_Joined:
		*seat(m, kind.Joined.GetColor()) = kind.Joined.GetPlayer()
	case *matchv1.Event_Started:
		m.Phase, m.ToMove, m.ExpireTime = matchv1.Phase_PHASE_PLAYING, kind.Started.GetToMove(), nil
	case *matchv1.Event_Move:
		applyMove(m, kind.Move)
	case *matchv1.Event_Counting:
		m.Phase, m.Scoring, m.Score = matchv1.Phase_PHASE_SCORING, kind.Counting.GetScoring(), kind.Counting.GetScore()
		m.UndoRequest = nil
	case *matchv1.Event_Marked:
		m.Scoring, m.Score = kind.Marked.GetScoring(), kind.Marked.GetScore()
	case *matchv1.Event_Confirmed:
		black := kind.Confirmed.GetColor() == gamev1.Color_COLOR_BLACK
		m.Scoring.BlackConfirmed, m.Scoring.WhiteConfirmed = m.Scoring.BlackConfirmed || black, m.Scoring.WhiteConfirmed || !black
	case *matchv1.Event_Resumed:
		m.Phase, m.ToMove, m.Scoring, m.Score = matchv1.Phase_PHASE_PLAYING, kind.Resumed.GetToMove(), nil, nil
		m.Resumption = kind.Resumed.GetResumption()
	case *matchv1.Event_Judged:
		m.Scoring.Judged, m.Scoring.UnsealedPoints = true, kind.Judged.GetUnsealedPoints()
	case *matchv1.Event_Pause:
		if m.Pause = kind.Pause.GetPause(); m.Pause.GetPaused() {
			m.UndoRequest, m.DeadlineNear = nil, false
		}
	case *matchv1.Event_Vacation:
		(*seat(m, kind.Vacation.GetColor())).VacationEndTime = kind.Vacation.GetEndTime()
	case *matchv1.Event_Annulled:
		m.Annulled = true
	case *matchv1.Event_DeadlineNear:
		m.DeadlineNear = true
	case *matchv1.Event_Finished:
		m.Phase, m.FinishTime, m.ExpireTime, m.UndoRequest = matchv1.Phase_PHASE_FINISHED, e.GetTime(), nil, nil
		m.Result, m.Scoring, m.Score = kind.Finished.GetResult(), kind.Finished.GetScoring(), kind.Finished.GetScore()
		for _, p := range []*matchv1.Player{m.Black, m.White} {
			if p != nil {
				p.Away, p.ClaimTime, p.VacationEndTime = false, nil, nil
			}
		}
	case *matchv1.Event_UndoRequested:
		m.UndoRequest = kind.UndoRequested
	case *matchv1.Event_UndoDeclined:
		m.UndoRequest = nil
	case *matchv1.Event_Undone:
		p := kind.Undone.GetPosition()
		m.MoveCount, m.Board, m.ToMove, m.KoPoint, m.LastMove = p.GetMoveCount(), p.GetBoard(), p.GetToMove(), p.GetKoPoint(), p.GetLastMove()
		m.Black.Captures, m.White.Captures, m.UndoRequest = p.GetBlackCaptures(), p.GetWhiteCaptures(), nil
		m.HandicapStonesLeft = p.GetHandicapStonesLeft()
	case *matchv1.Event_Presence:
		p := *seat(m, kind.Presence.GetColor())
		p.Away, p.ClaimTime = kind.Presence.GetAway(), kind.Presence.GetClaimTime()
	}
	if e.GetMove() != nil || e.GetUndone() != nil || e.GetCounting() != nil || e.GetFinished() != nil {
		m.Pause, m.DeadlineNear = nil, false
	}
	if m.Version = e.GetSeq(); e.GetClock() != nil {
		m.Clock = e.GetClock()
	}
	return m
}

func seat(m *matchv1.Match, c gamev1.Color) **matchv1.Player {
	if c == gamev1.Color_COLOR_BLACK {
		return &m.Black
	}
	return &m.White
}

func applyMove(m *matchv1.Match, move *matchv1.MovePlayed) {
	put := func(text string, stone byte) {
		p := must.Get(goban.ParsePoint(text))
		row := &m.Board.Rows[int(m.BoardSize)-1-p.Y()]
		*row = (*row)[:p.X()] + string(stone) + (*row)[p.X()+1:]
	}
	stone, next := byte('X'), gamev1.Color_COLOR_WHITE
	if move.GetColor() == next {
		stone, next = 'O', gamev1.Color_COLOR_BLACK
	}
	if move.GetPoint() != "pass" {
		put(move.GetPoint(), stone)
	}
	captor := move.GetColor()
	if move.GetSuicide() {
		captor = next
	}
	for _, point := range move.GetCaptured() {
		put(point, '.')
		(*seat(m, captor)).Captures++
	}
	if m.HandicapStonesLeft = move.GetHandicapStonesLeft(); m.HandicapStonesLeft > 0 {
		next = move.GetColor()
	}
	m.ToMove, m.MoveCount, m.LastMove, m.KoPoint, m.UndoRequest = next, move.GetMoveNumber(), move.GetPoint(), move.GetKoPoint(), nil
}
