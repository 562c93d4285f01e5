package lobby_test

import (
	"cmp"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func TestAServiceArrangesAMatch(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.lobby()
		service := l.bearing(l.key(&lobbyv1.CreateKeyRequest{Scopes: []apiv1.Scope{apiv1.Scope_SCOPE_MATCHES}}).GetSecret())
		ann, bo := l.user("ann"), l.user("bo")
		arrange := func(r *lobbyv1.ArrangeMatchRequest) (*lobbyv1.ArrangeMatchResponse, error) {
			r.BlackId, r.WhiteId = cmp.Or(r.GetBlackId(), ann.id), cmp.Or(r.GetWhiteId(), bo.id)
			return service.ArrangeMatch(w.Context(), r)
		}
		request := &lobbyv1.ArrangeMatchRequest{Labels: map[string]string{"cup": "spring"}, Private: true, RequestId: "1"}
		now := must.Answer(arrange(request))(w)
		equal(w, "the match", []any{now.GetMatch().GetPhase(), now.GetMatch().GetBlack().GetId(), now.GetMatch().GetYou() == nil},
			[]any{matchv1.Phase_PHASE_PLAYING, ann.id, true})
		later := must.Answer(arrange(&lobbyv1.ArrangeMatchRequest{
			Labels: map[string]string{"cup": "autumn"}, StartTime: timestamppb.New(time.Now().Add(time.Hour)),
		}))(w).GetMatch().GetId()
		equal(w, "the open matches", ann.listed(&lobbyv1.ListMatchesRequest{}), nil)
		equal(w, "his inbox", bo.inbox(), []string{"MATCH_ARRANGED", "MATCH_ARRANGED"})
		equal(w, "his public games", ids(must.Answer(l.visitor().ListCurrentMatches(w.Context(), &lobbyv1.ListCurrentMatchesRequest{Id: bo.id}))(w).GetMatches()), []string{later})
		for label, want := range map[string][]string{"cup=spring": {now.GetMatch().GetId()}, "cup=autumn": {later}, "cup=": nil} {
			equal(w, label, ids(must.Answer(service.ListArrangedMatches(w.Context(), &lobbyv1.ListArrangedMatchesRequest{Label: label}))(w).GetMatches()), want)
		}
		refused(service.CancelArrangedMatch(w.Context(), &lobbyv1.CancelArrangedMatchRequest{Id: now.GetMatch().GetId()}))(w, apiv1.Reason_WRONG_PHASE)
		for range 2 {
			equal(w, "the match called off", must.Answer(service.CancelArrangedMatch(w.Context(), &lobbyv1.CancelArrangedMatchRequest{Id: later}))(w).GetMatch().GetResult().GetText(), "Void")
		}

		refused(arrange(&lobbyv1.ArrangeMatchRequest{RequestId: "1"}))(w, apiv1.Reason_REQUEST_ID_REUSED)
		refused(arrange(&lobbyv1.ArrangeMatchRequest{WhiteId: "mistyped"}))(w, apiv1.Reason_NOT_FOUND)
		refused(arrange(&lobbyv1.ArrangeMatchRequest{WhiteId: ann.id}))(w, apiv1.Reason_OWN_MATCH)
		must.Answer(l.operator().moderation.SuspendAccount(w.Context(), &lobbyv1.SuspendAccountRequest{Id: bo.id}))(w)
		refused(arrange(&lobbyv1.ArrangeMatchRequest{}))(w, apiv1.Reason_WRONG_STATE)
		again := must.Answer(arrange(request))(w)
		equal(w, "a retry", []string{again.GetMatch().GetId(), again.GetInviteCode()}, []string{now.GetMatch().GetId(), now.GetInviteCode()})
		equal(w, "all that were arranged", len(must.Answer(service.ListArrangedMatches(w.Context(), &lobbyv1.ListArrangedMatchesRequest{}))(w).GetMatches()), 2)
	})
}
