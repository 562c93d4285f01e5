package lobby_test

import (
	"context"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// changed reads the next event, which must tell that the match changed.
func (s *playerStream) changed(id string) *matchv1.Match {
	s.Helper()
	return s.want("changed " + id).GetChanged()
}

// slowGame starts a correspondence game, and follows it as White, whose turn it is not.
func (w *world) slowGame() (black, white *player, id string, events *playerStream) {
	l := w.lobby()
	black, white = l.account("bo"), l.account("ann")
	id = black.game(white, &lobbyv1.CreateMatchRequest{BoardSize: 9, TimeControl: perTurn(24 * time.Hour)})
	events = w.lobby().as(white.session).watch()
	// Once a request has come through, the stream is following the match.
	must.Answer(black.Pause(w.Context(), &matchv1.PauseRequest{Id: id}))(w)
	equal(w, "who asks for a pause", events.changed(id).GetPause().GetAskedBy(), gamev1.Color_COLOR_BLACK)
	must.Answer(white.Unpause(w.Context(), &matchv1.UnpauseRequest{Id: id}))(w)
	equal(w, "the declined pause", events.changed(id).GetPause(), nil)
	return black, white, id, events
}

func TestAPlayersStreamTellsOfAPause(t *testing.T) {
	onBothStores(t, func(w *world) {
		bo, ann, id, events := w.slowGame()
		must.Answer(ann.Pause(w.Context(), &matchv1.PauseRequest{Id: id}))(w)
		equal(w, "whether the clock has a deadline", events.changed(id).GetClock().GetDeadline() != nil, true)
		must.Answer(bo.Pause(w.Context(), &matchv1.PauseRequest{Id: id}))(w)
		for _, m := range []*matchv1.Match{events.changed(id), ann.watch().snapshot.GetMatches()[0]} {
			equal(w, "whether it is paused", m.GetPause().GetPaused(), true)
			equal(w, "the deadline in a pause", m.GetClock().GetDeadline(), nil)
		}
		must.Answer(bo.Unpause(w.Context(), &matchv1.UnpauseRequest{Id: id}))(w)
		equal(w, "who asks to play on", events.changed(id).GetPause().GetAskedBy(), gamev1.Color_COLOR_BLACK)
		must.Answer(ann.Unpause(w.Context(), &matchv1.UnpauseRequest{Id: id}))(w)
		m := events.changed(id)
		equal(w, "the pause and the deadline", []bool{m.GetPause() != nil, m.GetClock().GetDeadline() != nil}, []bool{false, true})
	})
}

func TestAPlayersStreamTellsOfAnUndo(t *testing.T) {
	onBothStores(t, func(w *world) {
		bo, ann, id, events := w.slowGame()
		must.Answer(ann.RequestUndo(w.Context(), &matchv1.RequestUndoRequest{Id: id, MoveNumber: 4}))(w)
		equal(w, "her request", events.changed(id).GetUndoRequest().GetMoveNumber(), 4)
		must.Answer(bo.AnswerUndo(w.Context(), &matchv1.AnswerUndoRequest{Id: id}))(w)
		equal(w, "her declined request", events.changed(id).GetUndoRequest(), nil)
		must.Answer(bo.RequestUndo(w.Context(), &matchv1.RequestUndoRequest{Id: id, MoveNumber: 3}))(w)
		events.want("undo " + id)
		must.Answer(ann.AnswerUndo(w.Context(), &matchv1.AnswerUndoRequest{Id: id, Accept: true}))(w)
		equal(w, "the moves left", events.changed(id).GetMoveCount(), 2)
	})
}

func TestAPlayersStreamTellsOfTheOpponentsVacationAndName(t *testing.T) {
	onBothStores(t, func(w *world) {
		bo, ann, id, events := w.slowGame()
		end := must.Answer(bo.StartVacation(w.Context(), &lobbyv1.StartVacationRequest{}))(w).GetEndTime()
		for _, m := range []*matchv1.Match{events.changed(id), ann.watch().snapshot.GetMatches()[0]} {
			equal(w, "the end of his vacation", m.GetBlack().GetVacationEndTime(), end)
			equal(w, "the deadline on vacation", m.GetClock().GetDeadline(), nil)
		}
		must.Answer(bo.EndVacation(w.Context(), &lobbyv1.EndVacationRequest{}))(w)
		equal(w, "the end of a vacation that is over", events.changed(id).GetBlack().GetVacationEndTime(), nil)
		must.Answer(bo.rename("bob"))(w)
		equal(w, "his name", events.changed(id).GetBlack().GetName(), "bob")
	})
}

func TestAPlayersStreamTellsOfAClockThatIsAdjusted(t *testing.T) {
	inBubble(t, func(w *world) {
		_, ann, id, events := w.slowGame()
		time.Sleep(time.Second)
		before := ann.match(id).GetClock().GetDeadline().AsTime()
		w.skip(10 * time.Second)
		time.Sleep(2 * time.Second)
		after := ann.match(id).GetClock().GetDeadline()
		equal(w, "whether time was given back", after.AsTime().After(before), true)
		equal(w, "the deadline", events.changed(id).GetClock().GetDeadline(), after)
	})
}

func TestAPlayersStreamTellsOfADeadlineThatIsNear(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		id := bo.start(ann, &lobbyv1.CreateMatchRequest{TimeControl: perTurn(time.Hour)})
		events := ann.watch()
		time.Sleep(49 * time.Minute)
		equal(w, "whether the deadline is near", events.changed(id).GetDeadlineNear(), true)
	})
}

func TestAPlayersStreamTellsOfAResumption(t *testing.T) {
	inBubble(t, func(w *world) {
		bo, ann, id, events := w.slowGame()
		bo.play(id, "pass")
		events.want("turn " + id + " after 5")
		ann.play(id, "pass")
		events.want("moved "+id+" to 6", "counting "+id, "turn "+id+" after 6")
		must.Answer(ann.Resume(w.Context(), &matchv1.ResumeRequest{Id: id}))(w)
		equal(w, "who disagreed", events.changed(id).GetResumption().GetColor(), gamev1.Color_COLOR_WHITE)
	})
}

func TestAPlayersStreamLeavesOutWhoIsAway(t *testing.T) {
	inBubble(t, func(w *world) {
		bo, ann, id, events := w.slowGame()
		ctx, leave := context.WithCancel(w.Context())
		must.Answer(must.Answer(bo.WatchMatch(ctx, &matchv1.WatchMatchRequest{Id: id}))(w).Recv())(w)
		time.Sleep(time.Second)
		leave()
		time.Sleep(12 * time.Second)
		equal(w, "whether he is away", ann.match(id).GetBlack().GetAway(), true)
		bo.play(id, "E5")
		events.want("turn " + id + " after 5")
	})
}

func TestUnreadChatHoldsAcrossDevices(t *testing.T) {
	onBothStores(t, func(w *world) {
		bo, ann, id, events := w.slowGame()
		bo.say(id, "hello")
		told := events.changed(id)
		events.want("chat " + id + " hello")
		equal(w, "the unread lines", told.GetYou().GetUnreadChat(), 1)
		equal(w, "those of a snapshot", ann.watch().snapshot.GetMatches()[0].GetYou().GetUnreadChat(), 1)

		must.Answer(ann.UpdateSeat(w.Context(), &matchv1.UpdateSeatRequest{Id: id, ChatRead: new(true)}))(w)
		read := events.changed(id)
		equal(w, "the unread lines and the version", []int32{read.GetYou().GetUnreadChat(), read.GetVersion()}, []int32{0, told.GetVersion()})

		bo.say(id, "hello again")
		events.want("changed "+id, "chat "+id+" hello again")
		bo.play(id, "E5")
		equal(w, "the unread lines at her turn", events.want("turn "+id+" after 5").GetTurn().GetYou().GetUnreadChat(), 1)
	})
}

func TestABlockedPlayersChatIsNeverUnread(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.lobby()
		ann, bo, cy := l.guest(), l.guest(), l.guest()
		his, other := bo.start(ann, &lobbyv1.CreateMatchRequest{}), cy.start(ann, &lobbyv1.CreateMatchRequest{})
		unread := func() []int32 {
			return []int32{ann.match(his).GetYou().GetUnreadChat(), ann.match(other).GetYou().GetUnreadChat()}
		}
		bo.say(his, "before")
		cy.say(other, "hello")
		must.Answer(ann.BlockAccount(w.Context(), &lobbyv1.BlockAccountRequest{Id: bo.id}))(w)
		equal(w, "the unread lines after the block", unread(), []int32{0, 1})
		bo.say(his, "meanwhile")
		equal(w, "those after he wrote again", unread(), []int32{0, 1})
		must.Answer(ann.UnblockAccount(w.Context(), &lobbyv1.UnblockAccountRequest{Id: bo.id}))(w)
		bo.say(his, "after")
		equal(w, "those once he is unblocked", unread(), []int32{1, 1})
	})
}
