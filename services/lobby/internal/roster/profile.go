package roster

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/rating"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// Profile returns what anyone may know of a live account.
func Profile(a *stored.Account) *lobbyv1.Account {
	profile := &lobbyv1.Account{
		Id: a.GetId(), Name: a.GetName(), Guest: Guest(a), Bot: a.GetBot(), Kind: Kind(a), Role: a.GetRole(),
		VacationEndTime: VacationEnd(a),
		CreateTime:      timestamppb.New(time.UnixMilli(a.GetCreateMs())),
		Wins:            a.GetWins(), Losses: a.GetLosses(), Draws: a.GetDraws(),
	}
	if !Guest(a) {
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

// Ranked reports whether an account's rating stands on games or on a moderator's
// word, and not just on the player's own.
func Ranked(a *stored.Account) bool {
	return a.GetWins()+a.GetLosses()+a.GetDraws() > 0 || a.GetRatingCorrected()
}

// ProfileOf returns an account's profile, or only its id if it is deleted. For no
// id it returns nil.
func (r Roster) ProfileOf(ctx context.Context, id string) (*lobbyv1.Account, error) {
	if id == "" {
		return nil, nil
	}
	account, err := r.Read(ctx, id)
	if !Live(account) {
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
		Account: Profile(a), Suspension: InForce(a.GetSuspension()), Silence: InForce(a.GetSilence()),
		ApiTokens: int32(len(a.GetApiTokens())), Games: int32(a.GetHistoryLength()),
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
	entrant := &stored.Entrant{Id: a.GetId(), Name: a.GetName(), Guest: Guest(a), LogLevel: int32(level)}
	if r := ReadRating(a.GetRating()); !Guest(a) {
		entrant.Rank = r.Rank()
		if r.Provisional() {
			entrant.Rank += "?"
		}
	}
	return entrant
}

// ReadRating returns a stored rating. Nil is a new player's.
func ReadRating(r *stored.Rating) rating.Rating {
	if r == nil {
		return rating.New()
	}
	return rating.Rating{Value: r.GetValue(), Deviation: r.GetDeviation(), Volatility: r.GetVolatility()}
}

// KeepRating is the inverse of [ReadRating].
func KeepRating(r rating.Rating) *stored.Rating {
	return &stored.Rating{Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility}
}

// ShowRating returns the API's message for a stored rating.
func ShowRating(kept *stored.Rating) *lobbyv1.Rating {
	r := ReadRating(kept)
	return &lobbyv1.Rating{
		Value: float32(r.Value), Deviation: float32(r.Deviation), Volatility: float32(r.Volatility),
		Rank: r.Rank(), Provisional: r.Provisional(),
	}
}
