package backup

import (
	"bytes"
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/backup/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
)

// ownKind is that of the entities that are about the store itself, which are not among a backup's items.
const ownKind = "store"

var stateKey = store.Key{Kind: ownKind, ID: "state"}

// ErrHalfRestored reports a store into which a restore has begun and not ended.
var ErrHalfRestored = errors.New("a restore into this store has not finished; run it again with the same file")

// Claim refuses a store that a newer release has used, or that is half restored.
// It marks any other as this release's, for older ones to refuse, and gives a new one its id.
func Claim(ctx context.Context, s store.Store) error {
	_, err := store.Update(ctx, s, stateKey, func(entity store.Entity) (*store.Commit, struct{}, error) {
		state, err := decodeState(entity, nil)
		if err != nil {
			return nil, struct{}{}, err
		}
		value, err := store.Marshal(state)
		if bytes.Equal(value, entity.Value) {
			return nil, struct{}{}, err
		}
		return &store.Commit{Value: value, MakesRoom: true}, struct{}{}, err
	})
	if err != nil {
		return err
	}
	return writeIdentity(ctx, s, "")
}

// RaisesFormat reports whether a backup would have a higher format than the store, so
// that the release which last used the store could not restore it.
func RaisesFormat(ctx context.Context, s store.Store) bool {
	entity, err := s.Get(ctx, stateKey)
	return err == nil && len(entity.Value) > 0 && entity.Value[0] < store.Format
}

// Reach fails with [store.ErrUnavailable] while a tier of the store does not answer. It only reads.
func Reach(ctx context.Context, s store.Store) error {
	if _, err := s.Get(ctx, stateKey); errors.Is(err, store.ErrUnavailable) {
		return err
	}
	if tiers, ok := s.(*archive.Store); ok {
		return tiers.Reach(ctx)
	}
	return nil
}

func readState(ctx context.Context, s store.Store, restoring []byte) (*stored.State, error) {
	entity, err := s.Get(ctx, stateKey)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	return decodeState(entity, restoring)
}

// decodeState refuses a store that is half restored from any but this backup.
func decodeState(entity store.Entity, restoring []byte) (*stored.State, error) {
	state := &stored.State{}
	if entity.Version == 0 {
		return state, nil
	}
	err := store.Unmarshal(entity.Value, state)
	if err == nil && len(state.GetRestoring()) > 0 && !bytes.Equal(state.GetRestoring(), restoring) {
		err = ErrHalfRestored
	}
	return state, err
}

func writeState(ctx context.Context, s store.Store, restoring []byte) error {
	_, err := store.Update(ctx, s, stateKey, func(store.Entity) (*store.Commit, struct{}, error) {
		value, err := store.Marshal(&stored.State{Restoring: restoring})
		return &store.Commit{Value: value}, struct{}{}, err
	})
	return err
}
