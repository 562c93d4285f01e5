package lobby_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// inbox returns the kinds of the player's items, newest first.
func (p *player) inbox() (kinds []string) {
	p.Helper()
	for _, item := range must.Answer(p.ListInbox(p.Context(), &lobbyv1.ListInboxRequest{}))(p).GetItems() {
		kinds = append(kinds, strings.TrimPrefix(item.GetKind().String(), "INBOX_KIND_"))
	}
	return kinds
}

func TestABlockedPlayerGetsNowhereAndIsNotTold(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		before := bo.challenge(ann)
		for range 2 {
			must.Answer(ann.BlockAccount(w.Context(), &lobbyv1.BlockAccountRequest{Id: bo.id}))(w)
		}
		equal(w, "her blocks", ids(must.Answer(ann.ListBlocks(w.Context(), &lobbyv1.ListBlocksRequest{}))(w).GetAccounts()), []string{bo.id})
		equal(w, "his challenges", []lobbyv1.ChallengeState{bo.challengeState(before), bo.challengeState(bo.challenge(ann))}, []lobbyv1.ChallengeState{declined, pending})
		equal(w, "what she sees of them", len(ann.challenges().GetIncoming())+len(ann.inbox()), 0)
		open := ann.open(&lobbyv1.CreateMatchRequest{})
		refused(bo.JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: open}))(w, apiv1.Reason_MATCH_FULL)
		ticket := ann.seek(&lobbyv1.CreateTicketRequest{})
		bo.seek(&lobbyv1.CreateTicketRequest{})
		settle()
		equal(w, "her ticket", ann.ticket(ticket).GetState(), waiting)

		must.Answer(ann.UnblockAccount(w.Context(), &lobbyv1.UnblockAccountRequest{Id: bo.id}))(w)
		settle()
		equal(w, "her ticket with no block", ann.ticket(ticket).GetState(), matched)
		must.Answer(bo.JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: ann.open(&lobbyv1.CreateMatchRequest{})}))(w)
	})
}

func TestTheInboxKeepsWhatBecameOfChallenges(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo := l.guest(), l.guest()
		must.Answer(bo.DeclineChallenge(w.Context(), &lobbyv1.DeclineChallengeRequest{Id: ann.challenge(bo)}))(w)
		must.Answer(ann.CancelChallenge(w.Context(), &lobbyv1.CancelChallengeRequest{Id: ann.challenge(bo)}))(w)
		unanswered := ann.challenge(bo)
		his := must.Answer(bo.ListInbox(w.Context(), &lobbyv1.ListInboxRequest{}))(w)
		equal(w, "the challenge in his inbox", his.GetItems()[0].GetChallenge().GetId(), unanswered)
		read := must.Answer(bo.MarkInboxRead(w.Context(), &lobbyv1.MarkInboxReadRequest{Ids: ids(his.GetItems())[:1]}))(w)
		equal(w, "the unread", []int32{his.GetUnread(), read.GetUnread()}, []int32{2, 1})
		w.skip(10 * time.Minute)
		l.run()
		settle()
		equal(w, "her inbox", ann.inbox(), []string{"CHALLENGE_EXPIRED", "CHALLENGE_DECLINED"})
		equal(w, "his inbox", bo.inbox(), []string{"CHALLENGE_MISSED", "CHALLENGE_WITHDRAWN"})
		for range 50 {
			must.Answer(ann.CancelChallenge(w.Context(), &lobbyv1.CancelChallengeRequest{Id: ann.challenge(bo)}))(w)
		}
		equal(w, "a full inbox", len(bo.inbox()), 50)
		must.Answer(bo.MarkInboxRead(w.Context(), &lobbyv1.MarkInboxReadRequest{Dismiss: true}))(w)
		equal(w, "an emptied inbox", bo.inbox(), nil)
	})
}

func TestAPlayerTakesTheirDataAndLeaves(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.user("ann"), l.user("bo")
		var all []string
		for i := range 3 {
			id := ann.game(bo, &lobbyv1.CreateMatchRequest{Private: true, LogLevel: matchv1.LogLevel_LOG_LEVEL_DETAILED})
			ann.say(id, "her words")
			must.Answer(ann.AddNote(w.Context(), &matchv1.AddNoteRequest{Id: id, Text: "her note"}))(w)
			if all = append([]string{id}, all...); i < 2 {
				bo.resign(id)
				ann.awaitHistory(i + 1)
			}
		}
		must.Answer(ann.BlockAccount(w.Context(), &lobbyv1.BlockAccountRequest{Id: l.user("cy").id}))(w)
		must.Answer(ann.moderation.CreateReport(w.Context(), &lobbyv1.CreateReportRequest{AccountId: bo.id, Reason: "slow"}))(w)
		first := must.Answer(ann.ExportOwnData(w.Context(), &lobbyv1.ExportOwnDataRequest{PageSize: 1}))(w)
		second := must.Answer(ann.ExportOwnData(w.Context(), &lobbyv1.ExportOwnDataRequest{PageToken: first.GetNextPageToken()}))(w)
		data := first.GetData()
		equal(w, "her data", []any{data.GetAccount().GetAccount().GetName(), len(data.GetBlockedIds()), len(data.GetReports())}, []any{"ann", 1, 1})
		var exported []string
		for _, game := range append(first.GetGames(), second.GetGames()...) {
			exported = append(exported, game.GetEntry().GetMatch().GetId())
			if !strings.Contains(game.GetSgf(), "her words") || !strings.Contains(fmt.Sprint(game.GetPrivateLog()), "her note") {
				w.Errorf("a game lacks her chat or her note: %v", game)
			}
		}
		equal(w, "the games", exported, all)

		must.Answer(ann.DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{RemoveChat: true}))(w)
		for _, id := range all {
			w.eventually("her chat to go", func() bool { return bo.chat(id)[0].GetRemoved() })
		}
	})
}
