package games

import (
	"cmp"
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/blocks"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// What one player may have at a time.
const (
	maxOpen       = 20
	maxUnfinished = 200
)

var (
	errTooManyOpen       = fault.New(apiv1.Reason_LIMIT_REACHED, "You may have %d matches open; cancel one first.", maxOpen)
	errTooManyUnfinished = fault.New(apiv1.Reason_LIMIT_REACHED, "You may have %d unfinished matches; finish or resign one first.", maxUnfinished)
)

// Open makes the match that a host asks for, within the host's limits. A retry
// is not held to them.
func (g *Games) Open(ctx context.Context, host *stored.Account, r *matchv1.CreateMatchRequest) (*matchv1.Match, error) {
	retry, err := g.settleID(ctx, host.GetId(), r)
	if err == nil && !retry {
		err = g.Admit(ctx, host, "")
	}
	limited := !retry && r.GetSettings().GetMode() != matchv1.Mode_MODE_SOLO
	if err == nil && limited {
		err = g.checkOpen(ctx, host, maxOpen-1)
	}
	if err != nil {
		return nil, err
	}
	if r.GetSettings().GetCpuFollows() {
		return g.openFollowing(ctx, host, r)
	}
	answer, err := g.Recorded(ctx)(g.Control.CreateMatch(ctx, r))
	if err == nil && limited {
		err = g.cancelIfTooMany(ctx, answer.GetMatch())
	}
	return answer.GetMatch(), err
}

// settleID reports whether the host has the match already. If they had one of that
// id which is no longer kept, the request is a new one, and gets another id.
func (g *Games) settleID(ctx context.Context, hostID string, r *matchv1.CreateMatchRequest) (retry bool, err error) {
	for {
		if had, err := g.has(ctx, hostID, r.GetId()); err != nil || !had {
			return false, err
		}
		if matches, err := g.Read(ctx, hostID, r.GetId()); err != nil || len(matches) > 0 {
			return true, err
		}
		r.Id = g.Auth.Derive("match-again", r.GetId())
	}
}

// cancelIfTooMany holds the limit against calls that came together, and so were
// all admitted: by now each sees the matches of those before it.
func (g *Games) cancelIfTooMany(ctx context.Context, m *matchv1.Match) error {
	host, err := g.Roster.Read(ctx, m.GetHostId())
	if err != nil {
		return err
	}
	if err := g.checkOpen(ctx, host, maxOpen); !errors.Is(err, errTooManyOpen) {
		return err
	}
	_, err = g.Recorded(ctx)(g.Control.CancelMatch(ctx, &matchv1.CancelMatchRequest{Id: m.GetId(), AccountId: m.GetHostId()}))
	if fault.ReasonOf(err) == apiv1.Reason_WRONG_PHASE {
		return nil // Someone has joined it already.
	}
	return cmp.Or(err, errTooManyOpen)
}

// Admit refuses a further match to a player who has too many unfinished. A match
// that they already have is no further one; matchID is empty if it has no id yet.
func (g *Games) Admit(ctx context.Context, player *stored.Account, matchID string) error {
	if g.Unlimited || player.GetUnfinished() < maxUnfinished {
		return nil
	}
	if has, err := g.has(ctx, player.GetId(), matchID); err != nil || has {
		return err
	}
	matches, err := g.Unfinished(ctx, player.GetId())
	if err == nil && len(matches) >= maxUnfinished {
		return errTooManyUnfinished
	}
	return err
}

// checkOpen refuses a host who has more than most matches open.
func (g *Games) checkOpen(ctx context.Context, host *stored.Account, most int32) error {
	if g.Unlimited || host.GetUnfinished() <= most {
		return nil
	}
	matches, err := g.Unfinished(ctx, host.GetId())
	for _, m := range matches {
		if !Started(m) {
			most--
		}
	}
	if most < 0 {
		return errTooManyOpen
	}
	return err
}

func (g *Games) has(ctx context.Context, accountID, matchID string) (bool, error) {
	if _, found, err := g.score(ctx, accountID, unfinishedIndex, matchID); err != nil || found {
		return found, err
	}
	_, found, err := g.score(ctx, accountID, finishedIndex, matchID)
	return found, err
}

// RefuseBlocked refuses a player the seat in a match whose host has blocked them,
// with the answer that anyone would get who came too late or had no invitation.
func (g *Games) RefuseBlocked(ctx context.Context, playerID, matchID string) error {
	matches, err := g.ReadAny(ctx, matchID)
	m := matches[matchID]
	if err != nil || m.GetPhase() != matchv1.Phase_PHASE_OPEN || Started(m) {
		return err
	}
	switch blocked, err := blocks.Has(ctx, g.Roster.Store, m.GetHostId(), playerID); {
	case !blocked:
		return err
	case m.GetPrivate():
		return ErrNoMatch
	default:
		return fault.New(apiv1.Reason_MATCH_FULL, "Both seats are taken.")
	}
}
