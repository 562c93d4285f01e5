package matchstore

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/wakeup"
)

// deletionLease is when a match that could not be deleted comes up again.
const deletionLease = time.Minute

// DeleteFinished deletes up to limit matches that finished before a time, with
// their logs, and returns how many it looked at.
func (r *Matches) DeleteFinished(ctx context.Context, before time.Time, limit int) (int, error) {
	due, err := r.Store.Lease(ctx, finishedIndex, before, before.Add(deletionLease), limit)
	for i := 0; err == nil && i < len(due); i++ {
		err = r.Delete(ctx, due[i].Member)
	}
	return len(due), err
}

// Delete deletes a finished match, unless the lobby has yet to hear of its end.
func (r *Matches) Delete(ctx context.Context, id string) error {
	_, err := store.Update(ctx, r.Store, Key(id), func(entity store.Entity) (*store.Commit, struct{}, error) {
		if m, err := Decode(entity); err != nil || m.GetUnreportedSeq() != 0 {
			return nil, struct{}{}, err
		}
		return &store.Commit{Delete: true, Shared: []store.IndexChange{
			{Index: finishedIndex, Remove: true}, {Index: wakeup.Index, Remove: true},
		}}, struct{}{}, nil
	})
	return err
}
