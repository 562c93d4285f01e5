package backup

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"

	"github.com/tengen-go/tengen/internal/store"
)

// identityKey names the entity with a store's random id. A backup's header has that and a
// restore keeps it, so a store that was begun afresh can be told from the one that was lost.
var identityKey = store.Key{Kind: ownKind, ID: "identity"}

// StoreOf returns the id of the store that a backup is of, and reads only its start. It is
// empty if the backup is from before format 3, or if the start is damaged.
func StoreOf(file io.Reader) string {
	body, err := openBody(bufio.NewReader(file))
	if err != nil {
		return ""
	}
	return body.Comment
}

// readIdentity returns a store's id, which is empty until a server has claimed it.
func readIdentity(ctx context.Context, s store.Store) (string, error) {
	entity, err := s.Get(ctx, identityKey)
	if err == nil && len(entity.Value) > 0 {
		return string(entity.Value[1:]), nil
	} else if errors.Is(err, store.ErrNotFound) {
		return "", nil
	}
	return "", err
}

// writeIdentity sets a store's id. Given none, it makes one unless the store has one.
func writeIdentity(ctx context.Context, s store.Store, id string) error {
	_, err := store.Update(ctx, s, identityKey, func(entity store.Entity) (commit *store.Commit, _ struct{}, _ error) {
		if id != "" || entity.Version == 0 {
			commit = &store.Commit{Value: append([]byte{store.Format}, cmp.Or(id, rand.Text())...), MakesRoom: true}
		}
		return commit, struct{}{}, nil
	})
	return err
}
