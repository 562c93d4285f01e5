package redisstore

import (
	"cmp"
	"context"
	"crypto/rand"
	_ "embed" // for the script
	"fmt"
	"strconv"
	"sync"

	"github.com/redis/go-redis/v9"
	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/internal/store"
)

//go:embed stamp.lua
var stampSource string

var stampScript = redis.NewScript(stampSource)

// stamp tells a partition from any other, and from an earlier state of itself.
type stamp struct {
	// id is random, and empty if the partition has no stamp.
	id string
	// commits counts all that were ever stored in the partition.
	commits int64
}

// knownStamp is a partition's stamp as this process has seen it: the first id, and the
// count after its own latest commit that was acknowledged.
type knownStamp struct {
	mu sync.Mutex
	stamp
}

func (k *knownStamp) get() stamp {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.stamp
}

func (k *knownStamp) advance(to stamp) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.id, k.commits = cmp.Or(k.id, to.id), max(k.commits, to.commits)
}

// checkStamps returns [store.ErrLost] unless each partition has all that this process
// knows it to have had. At first it learns the stamps, and gives a new store its own.
func (s *Store) checkStamps(ctx context.Context) error {
	var known [partitions]stamp
	var replies [partitions]*redis.SliceCmd
	pipe := s.client.Pipeline()
	for p := range partition(partitions) {
		known[p], replies[p] = s.stamps[p].get(), pipe.HMGet(ctx, p.stampKey(), "id", "commits")
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return err
	}
	var used, unstamped bool
	for p, reply := range replies {
		id, _ := reply.Val()[0].(string)
		count, _ := reply.Val()[1].(string)
		commits, _ := strconv.ParseInt(count, 10, 64)
		if err := s.compare(known[p], stamp{id, commits}); err != nil {
			return err
		}
		used, unstamped = used || commits > 0, unstamped || id == ""
	}
	// No commit is made until every partition has its stamp.
	if used && unstamped {
		return fmt.Errorf("%w: a part of Redis at %s has been emptied: bring its data back, or restore a backup into an empty Redis", store.ErrLost, s.address)
	}
	var learning errgroup.Group
	for p := range partition(partitions) {
		if id, stamped := replies[p].Val()[0].(string); stamped {
			s.stamps[p].advance(stamp{id: id})
			continue
		}
		learning.Go(func() error {
			id, err := stampScript.Run(ctx, s.client, []string{p.stampKey(), p.probeKey()}, rand.Text()).Text()
			s.stamps[p].advance(stamp{id: id})
			return err
		})
	}
	return learning.Wait()
}

func (c *connection) compare(known, found stamp) error {
	switch {
	case known.id == "":
		return nil
	case found.id == "":
		return c.lost("has been emptied")
	case found.id != known.id:
		return c.lost("holds other data than it did")
	case found.commits < known.commits:
		return c.lost("has gone back to an earlier state")
	default:
		return nil
	}
}

func (c *connection) lost(how string) error {
	return fmt.Errorf("%w: Redis at %s %s: bring its data back, or restore a backup and restart Tengen; a restart alone goes on with what is there", store.ErrLost, c.address, how)
}
