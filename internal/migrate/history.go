package migrate

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
)

const historyLog, publicHistoryLog = "history", "public-history"

// dateHistory adds to a commit the rewriting of an account's two histories, if they
// begin in format 1. That kept no time with a game, and had a copy of each public
// game's entry where there is now its number.
func dateHistory(ctx context.Context, s store.Store, id string, commit *store.Commit) error {
	if first, err := s.ReadLog(ctx, account.Key(id), historyLog, 0, 1); err != nil || len(first) == 0 || first[0][0] > 1 {
		return err
	}
	numbers := map[string]int64{}
	err := rewriteLog(ctx, s, id, historyLog, commit, func(number int64, r *stored.Result) (err error) {
		if r.GetFinishTime() == 0 {
			numbers[r.GetMatchId()] = number
			r.FinishTime, err = finishTime(ctx, s, r.GetMatchId())
		}
		return err
	})
	if err != nil {
		return err
	}
	return rewriteLog(ctx, s, id, publicHistoryLog, commit, func(_ int64, r *stored.Result) error {
		if r.GetNumber() == 0 {
			*r = stored.Result{Number: numbers[r.GetMatchId()]}
		}
		return nil
	})
}

func rewriteLog(ctx context.Context, s store.Store, id, log string, commit *store.Commit, change func(number int64, r *stored.Result) error) error {
	number := int64(0)
	return upgradeLog(ctx, s, account.Key(id), log, commit, func(entry []byte) ([]byte, error) {
		r := &stored.Result{}
		if err := store.Unmarshal(entry, r); err != nil {
			return nil, err
		}
		number++
		if err := change(number, r); err != nil {
			return nil, err
		}
		return store.Marshal(r)
	})
}

// finishTime returns when a match ended, in Unix seconds, or zero if it is no longer kept.
func finishTime(ctx context.Context, s store.Store, matchID string) (int64, error) {
	entity, err := s.Get(ctx, store.Key{Kind: matchKind, ID: matchID})
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	m, err := readMatch(entity.Value)
	return time.UnixMilli(m.GetCreateTime() + m.GetFinishTime()).Unix(), err
}
