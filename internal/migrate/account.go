package migrate

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/migrate/internal/old"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// decodeBoth reads a value as it was, and as it is without the fields that are gone.
func decodeBoth(value []byte, was, is proto.Message) error {
	return cmp.Or(store.Unmarshal(value, was), proto.UnmarshalOptions{DiscardUnknown: true}.Unmarshal(value[1:], is))
}

func upgradeAccount(ctx context.Context, s store.Store, id string, value []byte) (*store.Commit, error) {
	was, a := &old.Account{}, &stored.Account{}
	if err := decodeBoth(value, was, a); err != nil {
		return nil, err
	}
	addReceipts(a, was)
	account.StripNames(a)
	for i, c := range a.GetChallenges() {
		completeChallenge(c, was.GetChallenges()[i])
	}
	for i, ticket := range a.GetTickets() {
		ticket.Settings = cmp.Or(ticket.GetSettings(), settingsOf(was.GetTickets()[i].GetTerms()))
	}
	commit := &store.Commit{}
	if a.GetKind() == lobbyv1.AccountKind_ACCOUNT_KIND_UNSPECIFIED {
		commit.Shared = completeFormat1(a)
	} else {
		commit.Shared = account.PairIndexChanges(a)
	}
	err := dateHistory(ctx, s, id, commit)
	if err == nil {
		commit.Value, err = store.Marshal(a)
	}
	return commit, err
}

func addReceipts(a *stored.Account, was *old.Account) {
	a.PasswordReceipt = receipt.OfID("", was.GetPasswordRequestId())
	a.RematchReceipt = receipt.OfID(a.GetId(), was.GetRematchRequestId())
	if a.Claim != nil {
		a.Claim.Receipt = receipt.OfID("", was.GetClaim().GetRequestId())
	}
	if a.Vacation != nil {
		a.Vacation.Receipt = receipt.OfID(a.GetId(), was.GetVacation().GetRequestId())
	}
	for i, token := range a.GetApiTokens() {
		token.Receipt = receipt.OfID(a.GetId(), was.GetApiTokens()[i].GetRequestId())
	}
}

// completeFormat1 gives an account its kind and its tickets their pools, and returns
// its entries in the shared indexes, most of which format 1 lacked.
func completeFormat1(a *stored.Account) (changes []store.IndexChange) {
	a.Kind = lobbyv1.AccountKind_ACCOUNT_KIND_PASSWORD
	// With no password, only an account that has a claim and no name yet is a sign-up.
	if a.GetPassword() == nil && (a.GetClaim() == nil || a.Live()) {
		a.Kind = lobbyv1.AccountKind_ACCOUNT_KIND_GUEST
	}
	for _, ticket := range a.GetTickets() {
		if ticket.GetState() == stored.Ticket_STATE_WAITING {
			changes = append(changes, store.IndexChange{Index: ticket.GetPool(), Remove: true})
		}
		ticket.Pool = account.TicketPool(ticket.GetSettings())
	}
	return append(changes, account.IndexChanges(nil, a)...)
}

func upgradeChallenge(_ context.Context, _ store.Store, _ string, value []byte) (*store.Commit, error) {
	was, c := &old.Challenge{}, &stored.Challenge{}
	if err := decodeBoth(value, was, c); err != nil {
		return nil, err
	}
	completeChallenge(c, was)
	value, err := store.Marshal(c)
	return &store.Commit{Value: value}, err
}

func completeChallenge(c *stored.Challenge, was *old.Challenge) {
	c.Settings = cmp.Or(c.GetSettings(), settingsOf(was.GetTerms()))
	c.Receipt = receipt.OfID(c.GetChallenger().GetId(), was.GetRequestId())
}

func settingsOf(t *old.Terms) *matchv1.Settings {
	return &matchv1.Settings{
		Mode: matchv1.Mode_MODE_ONLINE, BoardSize: t.GetBoardSize(), Rules: t.GetRules(), Komi: new(t.GetKomi()), Handicap: t.GetHandicap(),
		KoRule: t.GetKoRule(), TimeControl: timeControl(t.GetTimeControl()), OnTimeout: t.GetOnTimeout(),
		CpuLevel: gamev1.CpuLevel_CPU_LEVEL_MEDIUM, Rated: t.GetRated(), Private: t.GetPrivate(),
	}
}
