package watch

import (
	"time"

	"github.com/tengen-go/tengen/internal/store"
)

// DueSoon returns the [store.IndexKey] of each index whose watchers should hear of c.
func DueSoon(c store.Commit) (keys []store.Key) {
	soon := time.Now().Add(store.DueSoon).UnixMilli()
	for _, change := range c.Shared {
		if !change.Remove && change.Score <= soon {
			keys = append(keys, store.IndexKey(change.Index))
		}
	}
	return keys
}
