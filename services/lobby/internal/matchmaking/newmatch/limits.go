package newmatch

import (
	"cmp"
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
)

// maxOpen is how many matches of one host may wait for an opponent.
const maxOpen = 20

var (
	errTooManyOpen       = fault.LimitReached("limit.openMatches", "You may have {.max} matches open; cancel one first.", "max", maxOpen)
	errTooManyUnfinished = fault.LimitReached("limit.unfinishedMatches", "You may have {.max} unfinished matches; finish or resign one first.",
		"max", history.MaxUnfinished)
	errHostBlocked = fault.Refused(apiv1.Reason_WRONG_STATE, "match.hostBlocked", "You have blocked this match's host; unblock them to play.")
)

// Open makes the match that a host asks for, within the host's limits. A retry
// is not held to them.
func (mk *Maker) Open(ctx context.Context, host *stored.Account, r *matchv1.CreateMatchRequest) (*matchv1.Match, error) {
	retry, err := mk.settleID(ctx, host.GetId(), r)
	if err == nil && !retry {
		err = mk.Admit(ctx, host, "")
	}
	limited := !retry && r.GetSettings().GetMode() != matchv1.Mode_MODE_SOLO
	if err == nil && limited {
		err = mk.checkOpen(ctx, host, maxOpen-1)
	}
	if err != nil {
		return nil, err
	}
	if r.GetSettings().GetCpuFollows() {
		return mk.openFollowing(ctx, host, r)
	}
	m, err := mk.create(ctx, r)
	if err == nil && limited {
		err = mk.cancelIfTooMany(ctx, m)
	}
	return m, err
}

// settleID reports whether the host has the match already. If they had one of that
// id which is no longer kept, the request is a new one, and gets another id.
func (mk *Maker) settleID(ctx context.Context, hostID string, r *matchv1.CreateMatchRequest) (retry bool, err error) {
	for {
		if had, err := mk.History.Has(ctx, hostID, r.GetId()); err != nil || !had {
			return false, err
		}
		if matches, err := mk.Matches.Read(ctx, hostID, r.GetId()); err != nil || len(matches) > 0 {
			return true, err
		}
		r.Id = mk.Auth.Derive("match-again", r.GetId())
	}
}

// cancelIfTooMany holds the limit against calls that came together, and so were
// all admitted: by now each sees the matches of those before it.
func (mk *Maker) cancelIfTooMany(ctx context.Context, m *matchv1.Match) error {
	host, err := mk.Accounts.Read(ctx, m.GetHostId())
	if err != nil {
		return err
	}
	if err := mk.checkOpen(ctx, host, maxOpen); !errors.Is(err, errTooManyOpen) {
		return err
	}
	answer, err := mk.Matches.CancelMatch(ctx, &matchv1.CancelMatchRequest{Id: m.GetId(), AccountId: m.GetHostId()})
	if fault.ReasonOf(err) == apiv1.Reason_WRONG_PHASE {
		return nil // Someone has joined it already.
	}
	return cmp.Or(err, mk.History.SyncPlayerLists(ctx, answer.GetMatch()), errTooManyOpen)
}

// Admit refuses a further match to a player who has too many unfinished. A match
// that they already have is no further one; matchID is empty if it has no id yet.
func (mk *Maker) Admit(ctx context.Context, player *stored.Account, matchID string) error {
	if mk.Unlimited || player.GetUnfinished() < history.MaxUnfinished {
		return nil
	}
	if has, err := mk.History.Has(ctx, player.GetId(), matchID); err != nil || has {
		return err
	}
	matches, err := mk.History.Unfinished(ctx, player.GetId())
	if err == nil && len(matches) >= history.MaxUnfinished {
		return errTooManyUnfinished
	}
	return err
}

// checkOpen refuses a host who has more than most matches open.
func (mk *Maker) checkOpen(ctx context.Context, host *stored.Account, most int32) error {
	if mk.Unlimited || host.GetUnfinished() <= most {
		return nil
	}
	matches, err := mk.History.Unfinished(ctx, host.GetId())
	for _, m := range matches {
		if !matchclient.BothSeated(m) {
			most--
		}
	}
	if most < 0 {
		return errTooManyOpen
	}
	return err
}

// RefuseBlocked refuses a player the seat in a match whose host has blocked them,
// with the answer that anyone would get who came too late or had no invitation.
// A player who has blocked the host is refused too, and told why.
func (mk *Maker) RefuseBlocked(ctx context.Context, player *stored.Account, matchID string) error {
	matches, err := mk.Matches.ReadAny(ctx, matchID)
	m := matches[matchID]
	if err != nil || m.GetPhase() != matchv1.Phase_PHASE_OPEN || matchclient.BothSeated(m) {
		return err
	}
	if blocked, err := mk.Accounts.Blocks(ctx, player, m.GetHostId()); err != nil || blocked {
		return cmp.Or[error](err, errHostBlocked)
	}
	switch blocked, err := account.HasBlocked(ctx, mk.Accounts.Store, m.GetHostId(), player.GetId()); {
	case !blocked:
		return err
	case m.GetPrivate():
		return matchclient.ErrNoMatch
	default:
		return fault.Refused(apiv1.Reason_MATCH_FULL, "match.full", "Both seats are taken.")
	}
}
