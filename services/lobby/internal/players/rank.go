package players

import (
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/players/ratings"
)

// SetStartingRank implements AccountService.
func (s *Settings) SetStartingRank(ctx context.Context, r *lobbyv1.SetStartingRankRequest) (*lobbyv1.AccountResponse, error) {
	start, err := ratings.OfStartingRank("rank", r.GetRank())
	if err != nil {
		return nil, err
	}
	unfinished, err := s.History.Unfinished(ctx, auth.From(ctx).ID)
	if err != nil {
		return nil, err
	}
	account, err := s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
		switch {
		case e.Guest():
			return fault.Refused(apiv1.Reason_ACCOUNT_REQUIRED, "rank.guest", "A guest has no rank; register first.")
		case proto.Equal(e.Rating, start):
			return nil
		case e.Ranked(), slices.ContainsFunc(unfinished, (*matchv1.Match).GetRated):
			return fault.Refused(apiv1.Reason_WRONG_STATE, "rank.byResults", "You have begun a rated game, so your results set your rank now.")
		case handicapOffered(e.Account):
			return fault.Refused(apiv1.Reason_WRONG_STATE, "rank.inUse",
				"A challenge or a quick match has a handicap by your present rank; cancel or decline it first.")
		}
		e.StartingRating = start
		ratings.Set(e, start, "", auth.NewID())
		return nil
	})
	if err != nil {
		return nil, err
	}
	return accountstore.OwnView(account), nil
}

// handicapOffered reports whether a game may yet start with a handicap that was worked
// out from the account's rank as it is now.
func handicapOffered(a *stored.Account) bool {
	switch ticket := a.LastTicket(); ticket.GetState() {
	case stored.Ticket_STATE_WAITING, stored.Ticket_STATE_OFFERING, stored.Ticket_STATE_HELD:
		if ticket.GetAutoHandicap() {
			return true
		}
	}
	return slices.ContainsFunc(challenges.Pending(a, time.Now()), (*stored.Challenge).GetAutoHandicap)
}
