package server_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
)

func (c caller) id() string { return c.GetAccount().GetId() }

func (c caller) block(other caller) {
	c.do("lobby.v1.AccountService/BlockAccount", `{"id": %q}`, other.id())
}

func TestABlockReachesASpectatorsOpenStream(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t)
		ann, bo, spectator := logIn(t, s, ""), logIn(t, s, ""), logIn(t, s, "")
		id := ann.begin(bo, `"private": false`).GetId()
		say := func(who caller, text string) {
			who.do("match.v1.MatchService/SendMessage", `{"id": %q, "text": %q}`, id, text)
		}
		until := events(t, s.HTTP, spectator.GetAccessToken(), "/v1/matches/"+id+"/events")
		say(bo, "before the block")
		until("before the block")

		spectator.block(bo)
		synctest.Wait()
		say(bo, "unwanted")
		say(ann, "welcome")
		if read := until("welcome"); strings.Contains(read, "unwanted") || strings.Contains(read, "before the block") {
			t.Errorf("after the block the stream sent %s", read)
		}
	})
}

func TestABlockedHostsMatchIsNeitherListedNorJoined(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t)
		ann, bo, cy := logIn(t, s, ""), logIn(t, s, ""), logIn(t, s, "")
		earlier := bo.open(`"private": false`).GetId()
		until := events(t, s.HTTP, ann.GetAccessToken(), "/v1/lobby/events")
		until(earlier)

		ann.block(bo)
		if read := until(`"snapshot"`); strings.Contains(read, earlier) {
			t.Errorf("the snapshot after the block is %s", read)
		}
		later := bo.open(`"private": false`).GetId()
		time.Sleep(time.Second)
		other := cy.open(`"private": false`).GetId()
		if read := until(other); strings.Contains(read, later) {
			t.Errorf("the stream told of the blocked host's match: %s", read)
		}
		ann.lists("lobby.v1.LobbyService/ListMatches", "{}", []string{other}, []string{earlier, later})
		cy.lists("lobby.v1.LobbyService/ListMatches", "{}", []string{earlier, later}, nil)
		ann.refused(apiv1.Reason_WRONG_STATE, "lobby.v1.LobbyService/JoinMatch", `{"id": %q}`, earlier)

		ann.do("lobby.v1.AccountService/UnblockAccount", `{"id": %q}`, bo.id())
		until(later)
		ann.do("lobby.v1.LobbyService/JoinMatch", `{"id": %q}`, earlier)
	})
}

func (c caller) direct(name string) (id string) {
	answer := c.do("tournament.v1.TournamentService/CreateTournament", `{"name": %q, "description": "About %[1]s", "system": "SYSTEM_SWISS", "rounds": 1}`, name)
	return answer.(*tournamentv1.TournamentResponse).GetTournament().GetId()
}

func TestABlockedDirectorsInvitationsDoNotArrive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t)
		director, ann := logIn(t, s, "director"), logIn(t, s, "")
		earlier, later := director.direct("Earlier"), director.direct("Later")
		invite := func(id string) {
			director.do("tournament.v1.TournamentService/InviteToTournament", `{"id": %q, "accountId": %q}`, id, ann.id())
		}
		own := fmt.Sprintf(`{"accountId": %q}`, ann.id())
		invite(earlier)
		ann.lists("tournament.v1.TournamentService/ListTournaments", own, []string{earlier}, nil)
		ann.block(director)
		invite(later)
		ann.lists("tournament.v1.TournamentService/ListTournaments", own, nil, []string{earlier, later})
		ann.lists("tournament.v1.TournamentService/GetTournament", fmt.Sprintf(`{"id": %q}`, later), nil, []string{ann.id()})
	})
}
