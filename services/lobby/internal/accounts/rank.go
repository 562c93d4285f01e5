package accounts

import (
	"context"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/rating"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// strongestStart keeps the top of the leaderboard for those who have played for it.
const strongestStart = "7d"

// startingRating returns the rating that a request's field asks to start from, or
// nil if it is empty.
func startingRating(field, rank string) (*stored.Rating, error) {
	if rank == "" {
		return nil, nil
	}
	strongest, _ := rating.OfRank(strongestStart)
	r, ok := rating.OfRank(strings.ToLower(strings.TrimSpace(rank)))
	if !ok || r.Value > strongest.Value {
		return nil, fault.Invalid(field, "must be from 30k to 1k, or from 1d to %s", strongestStart)
	}
	return roster.KeepRating(r), nil
}

// SetStartingRank implements AccountService.
func (s *Service) SetStartingRank(ctx context.Context, r *lobbyv1.SetStartingRankRequest) (*lobbyv1.AccountResponse, error) {
	start, err := startingRating("rank", r.GetRank())
	if err != nil {
		return nil, err
	}
	unfinished, err := s.Games.Unfinished(ctx, auth.From(ctx).ID)
	if err != nil {
		return nil, err
	}
	account, err := s.Roster.UpdateCaller(ctx, func(e *roster.Edit) error {
		switch {
		case roster.Guest(e.Account):
			return fault.New(apiv1.Reason_ACCOUNT_REQUIRED, "A guest has no rank; register first.")
		case proto.Equal(e.Rating, start):
			return nil
		case roster.Ranked(e.Account), slices.ContainsFunc(unfinished, (*matchv1.Match).GetRated):
			return fault.New(apiv1.Reason_WRONG_STATE, "You have begun a rated game, so your results set your rank now.")
		}
		e.StartingRating = start
		e.SetRating(start, "", roster.NewID())
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s.profile(ctx, account)
}
