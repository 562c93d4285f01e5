package matchstore

import (
	"context"
	"fmt"
	"path/filepath"
	"sync"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// BenchmarkFollow times a notice on its way to a match's watchers: through the changes that
// they share, and if each watched the store and decoded for itself.
func BenchmarkFollow(b *testing.B) {
	ways := map[string]func(context.Context, *Matches) (next func() error){
		"Shared": func(ctx context.Context, r *Matches) func() error {
			changes := must.Get(r.Follow(ctx, "a"))
			return func() error {
				_, err := changes.Next(ctx, nil)
				return err
			}
		},
		"Alone": func(ctx context.Context, r *Matches) func() error {
			changes := must.Get(r.Store.Watch(ctx, Key("a")))
			return func() error {
				_, err := r.decodeNotice(ctx, "a", <-changes)
				return err
			}
		},
	}
	// Deleting an entity that is not there publishes the notice, and writes nothing.
	commit := store.Commit{Key: Key("a"), Delete: true, Notice: must.Get(proto.Marshal(&stored.Notice{
		Match: &stored.Match{
			Id: "a", Options: &matchv1.Settings{BoardSize: 19}, Clocks: &stored.Clocks{},
			Black: &stored.Seat{}, White: &stored.Seat{},
		},
		Public: []*stored.Event{{Kind: &stored.Event_Move{}}},
	}))}
	for _, watchers := range []int{2, 10, 100} {
		for _, way := range []string{"Shared", "Alone"} {
			b.Run(fmt.Sprint(watchers, "/", way), func(b *testing.B) {
				s := must.Answer(boltstore.Open(filepath.Join(b.TempDir(), "db")))(b)
				b.Cleanup(func() { _ = s.Close() })
				r := &Matches{Store: s}
				var heard sync.WaitGroup
				for range watchers {
					next := ways[way](b.Context(), r)
					go func() {
						for next() == nil && b.Context().Err() == nil {
							heard.Done()
						}
					}()
				}
				b.ReportAllocs()
				for b.Loop() {
					heard.Add(watchers)
					must.Succeed(b, s.Commit(b.Context(), commit))
					heard.Wait()
				}
			})
		}
	}
}
