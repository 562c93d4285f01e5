package server_test

import (
	"testing"
	"testing/synctest"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

func TestAStartingRankStandsWhileAHandicapByRankIsOffered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const setRank, stronger = "lobby.v1.AccountService/SetStartingRank", `{"rank": "5d"}`
		s := servertest.Start(t)
		ann, bo := logIn(t, s, "ann"), logIn(t, s, "bo")
		ann.do(setRank, `{"rank": "15k"}`)
		challenge := ann.do("lobby.v1.ChallengeService/CreateChallenge", `{"opponentId": %q, "autoHandicap": true, "rated": true}`, bo.id())
		ann.refused(apiv1.Reason_WRONG_STATE, setRank, stronger)
		bo.refused(apiv1.Reason_WRONG_STATE, setRank, stronger)
		bo.do("lobby.v1.ChallengeService/DeclineChallenge", `{"id": %q}`, challenge.(*lobbyv1.ChallengeResponse).GetChallenge().GetId())

		ticket := ann.do("lobby.v1.QuickMatchService/CreateTicket", `{"autoHandicap": true}`)
		ann.refused(apiv1.Reason_WRONG_STATE, setRank, stronger)
		ann.do("lobby.v1.QuickMatchService/CancelTicket", `{"id": %q}`, ticket.(*lobbyv1.TicketResponse).GetTicket().GetId())
		ann.do(setRank, stronger)
	})
}
