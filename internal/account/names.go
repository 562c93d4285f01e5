package account

import (
	"context"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

const (
	// DeletedName is shown for an account that no longer exists.
	DeletedName = "Deleted account"
	// CPU is the id in a seat that the server plays.
	CPU = "cpu"

	cachedLabels = 1 << 17
	readsAtOnce  = 16
)

// Label is what is shown of an account where only its id is stored.
type Label struct {
	Name, ExternalID string
	Guest, Deleted   bool
}

func labelOf(name, externalID string, guest bool) Label {
	if name == "" {
		return Label{Name: DeletedName, Deleted: true}
	}
	return Label{Name: name, ExternalID: externalID, Guest: guest}
}

// Names looks up what accounts are called. It reads each account once, and relies on
// [Names.Note] to hear of changes. It is safe for concurrent use.
type Names struct {
	store  store.Store
	labels *lru.Cache[string, Label]

	mu sync.Mutex
	// notes counts the calls of Note, so that a read which one overtook is not kept.
	notes int
}

// NewNames returns a lookup that knows no account yet.
func NewNames(s store.Store) *Names {
	labels, _ := lru.New[string, Label](cachedLabels) // It refuses only a size below 1.
	return &Names{store: s, labels: labels}
}

// Note hears of an account's status, which may be older than what is known.
func (n *Names) Note(id string, status *lobbyv1.AccountStatus) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if known, _ := n.labels.Peek(id); known != labelOf(status.GetName(), status.GetExternalId(), status.GetGuest()) {
		n.labels.Remove(id)
		n.notes++
	}
}

// Expire has accounts read afresh, for a caller that hears of a new name before
// [Names.Note] does.
func (n *Names) Expire(ids ...string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, id := range ids {
		n.labels.Remove(id)
	}
	n.notes++
}

// Of returns the labels of accounts by their ids. It leaves out the empty id.
func (n *Names) Of(ctx context.Context, ids ...string) (map[string]Label, error) {
	labels := make(map[string]Label, len(ids))
	var unknown []string
	for _, id := range ids {
		if id == CPU {
			labels[id] = Label{Name: "CPU"}
		} else if label, ok := n.labels.Get(id); ok {
			labels[id] = label
		} else if id != "" {
			unknown = append(unknown, id)
		}
	}
	if len(unknown) == 0 {
		return labels, nil
	}
	slices.Sort(unknown)
	return labels, n.read(ctx, slices.Compact(unknown), labels)
}

func (n *Names) read(ctx context.Context, ids []string, into map[string]Label) error {
	return worker.Each(ids, readsAtOnce, func(id string) error {
		n.mu.Lock()
		notes := n.notes
		n.mu.Unlock()
		a, err := Read(ctx, n.store, id)
		if err != nil {
			return err
		}
		n.mu.Lock()
		defer n.mu.Unlock()
		if into[id] = labelOf(a.GetName(), a.GetExternalId(), a.Guest()); notes == n.notes {
			n.labels.Add(id, into[id])
		}
		return nil
	})
}
