package accountstore

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account/stored"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// Profile returns what anyone may know of a live account.
func Profile(a *stored.Account) *lobbyv1.Account {
	profile := &lobbyv1.Account{
		Id: a.GetId(), Name: a.GetName(), Guest: a.Guest(), Bot: a.GetBot(), Kind: a.GetKind(), Role: a.GetRole(),
		VacationEndTime: VacationEnd(a),
		CreateTime:      timestamppb.New(time.UnixMilli(a.GetCreateMs())),
		Wins:            a.GetWins(), Losses: a.GetLosses(), Draws: a.GetDraws(),
	}
	if !a.Guest() {
		profile.Rating = ShowRating(a.GetRating())
	}
	return profile
}

// VacationEnd returns when an account's vacation ends, or nil if it is on none.
func VacationEnd(a *stored.Account) *timestamppb.Timestamp {
	if end := time.UnixMilli(a.GetVacation().GetEndMs()); end.After(time.Now()) {
		return timestamppb.New(end)
	}
	return nil
}

// ProfileOf returns an account's profile, or only its id if it is deleted. For no
// id it returns nil.
func (s Accounts) ProfileOf(ctx context.Context, id string) (*lobbyv1.Account, error) {
	if id == "" {
		return nil, nil
	}
	account, err := s.Read(ctx, id)
	if !account.Live() {
		return &lobbyv1.Account{Id: id}, err
	}
	return Profile(account), err
}

// Profiles returns the profiles of live accounts.
func Profiles(accounts []*stored.Account) []*lobbyv1.Account {
	profiles := make([]*lobbyv1.Account, len(accounts))
	for i, a := range accounts {
		profiles[i] = Profile(a)
	}
	return profiles
}

// Managed returns what moderators, and its own player, may know of a live account.
func Managed(a *stored.Account) *lobbyv1.ManagedAccount {
	managed := &lobbyv1.ManagedAccount{
		Account: Profile(a), Suspension: stored.InForce(a.GetSuspension()), Silence: stored.InForce(a.GetSilence()),
		ApiTokens: int32(len(a.GetApiTokens())), Games: int32(a.GetHistoryLength()), ExternalId: a.GetExternalId(),
	}
	for _, session := range a.GetSessions() {
		managed.LastLoginTime = timestamppb.New(time.UnixMilli(session.GetRefreshMs()))
		if session.GetToken() != nil && session.GetExpireMs() > time.Now().UnixMilli() {
			managed.Logins++
		}
	}
	return managed
}

// Entrant returns a live account as it takes a seat.
func Entrant(a *stored.Account, level matchv1.LogLevel) *stored.Entrant {
	return &stored.Entrant{Id: a.GetId(), Rank: Rank(a), Guest: a.Guest(), LogLevel: int32(level)}
}

// Rank returns an account's rank as a seat shows it: "5k", "5k?" while it is provisional,
// and nothing for a guest.
func Rank(a *stored.Account) string {
	switch r := stored.ReadRating(a.GetRating()); {
	case a.Guest():
		return ""
	case r.Provisional():
		return r.Rank() + "?"
	default:
		return r.Rank()
	}
}

// ShowRating returns the API's message for a stored rating.
func ShowRating(kept *stored.Rating) *lobbyv1.Rating {
	r := stored.ReadRating(kept)
	return &lobbyv1.Rating{
		Value: float32(r.Value), Deviation: float32(r.Deviation), Volatility: float32(r.Volatility),
		Rank: r.Rank(), Provisional: r.Provisional(),
	}
}

// OwnView returns an account as its own player sees it.
func OwnView(a *stored.Account) *lobbyv1.AccountResponse {
	return &lobbyv1.AccountResponse{Account: Profile(a), Silence: stored.InForce(a.GetSilence()), CpuRank: a.GetCpuRank()}
}
