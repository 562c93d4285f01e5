package lobby_test

import (
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// format1Terms is field 3 of a ticket as format 1 stored it: 19 by 19, the default
// rules, komi 7.5, and five minutes a turn.
const format1Terms = "\x1a\x15\x08\x13\x10\x01\x1d\x00\x00\xf0\x40\x28\x01\x32\x06\x08\x01\x10\xe0\xa7\x12\x38\x01"

func TestAccountsOfFormatOneServeAsAnyOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, now := servertest.NewStore(t), time.Now().UnixMilli()
		ticket := &stored.Ticket{Id: "t", State: stored.Ticket_STATE_WAITING, Pool: "pool 19 1 false 1 300000 0 0 0 0 0", Rating: 1500, CreateMs: now, ExpireMs: now + 30_000}
		ticket.ProtoReflect().SetUnknown([]byte(format1Terms))
		for _, old := range []*stored.Account{
			{Id: "a", Name: "alice", Password: &stored.Password{}, Rating: &stored.Rating{Value: 1600, Deviation: 90, Volatility: 0.06}, Wins: 30},
			{Id: "b", Name: "\u0430lice", Password: &stored.Password{}},
			{Id: "g", Name: "Guest-000001", Tickets: []*stored.Ticket{ticket}},
		} {
			commit := store.Commit{Key: account.Key(old.GetId()), Value: append([]byte{1}, must.Answer(proto.Marshal(old))(t)...)}
			if old.GetId() == "g" {
				commit.Shared = []store.IndexChange{{Index: ticket.GetPool(), Score: 1500}, {Index: account.DueTickets, Score: now}}
			}
			must.Succeed(t, s.Commit(t.Context(), commit))
		}
		w := worldOn(t, s)
		l := w.lobby()
		bo := l.guest()
		mine := bo.seek(&lobbyv1.CreateTicketRequest{TimeControl: perTurn(5 * time.Minute)})
		settle()
		equal(w, "a ticket like the old one", bo.ticket(mine).GetState(), matched)
		equal(w, "the look-alikes that were there", append(bo.search("ali"), bo.search("\u0430li")...), []string{"alice", "\u0430lice"})
		equal(w, "a new look-alike", l.user("a1ice").profile().GetName(), "a1ice 2")
		settled := must.Answer(bo.ListLeaderboard(w.Context(), &lobbyv1.ListLeaderboardRequest{ExcludeProvisional: true}))(w)
		equal(w, "the settled ratings", ids(settled.GetAccounts()), []string{"a"})
		equal(w, "the guest", must.Answer(bo.GetAccount(w.Context(), &lobbyv1.GetAccountRequest{Id: "g"}))(w).GetAccount().GetGuest(), true)
	})
}
