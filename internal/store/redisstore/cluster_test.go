package redisstore

import (
	"testing"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/storetest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestCluster(t *testing.T) {
	t.Parallel()
	nodes := testenv.StartRedisCluster(t, syncAtOnce+"user ann on >secret "+rights, 1)
	url := "redis+cluster://ann:secret@" + nodes[0].Addr + "?addr=" + nodes[1].Addr
	slotOf := func(p partition) int { return int(nodes[1].Client().ClusterKeySlot(t.Context(), p.prefix()).Val()) }
	storetest.RunWithoutNotices(t, func(t *testing.T) store.Store { return open(t, url) })
	conform(t, url+"&wait_replicas=0")

	t.Run("PartitionsAreEvenlySpaced", func(t *testing.T) {
		for p := range partition(partitions) {
			if slot := slotOf(p); slot/(testenv.Slots/partitions) != int(p) {
				t.Errorf("partition %d has slot %d", p, slot)
			}
		}
	})
	t.Run("OneFullMasterFailsAPing", func(t *testing.T) {
		s := open(t, url)
		for _, master := range nodes[:3] {
			master.Do("CONFIG", "SET", "maxmemory", "1")
			wantUnavailable(t, s.Ping(t.Context()), "OOM")
			master.Do("CONFIG", "SET", "maxmemory", "0")
			must.Succeed(t, s.Ping(t.Context()))
		}
	})
	t.Run("SlotMoves", func(t *testing.T) {
		const p = partitions - 1
		s, key := open(t, url), keysIn(p, 1)[0]
		changes := watchKey(t, s, key)
		must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
		awaitNotice(t, changes, "1")
		testenv.MoveSlot(entityKey(key), nodes[2], nodes[1], nodes[0])
		wantRecovery(t, s, key, changes)
	})
	t.Run("MasterIsLost", func(t *testing.T) {
		s, key := open(t, url), keysIn(0, 1)[0]
		changes := watchKey(t, s, key)
		must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
		if s.need(0).replicas != 1 || s.need(partitions/2).replicas != 0 {
			t.Errorf("commits wait for %d replicas at the master with one, and for %d at one with none", s.need(0).replicas, s.need(partitions/2).replicas)
		}
		awaitNotice(t, changes, "")
		nodes[0].Kill()
		wantRecovery(t, s, key, changes)
	})
	t.Run("OneMasterIsEmptied", func(t *testing.T) {
		s := open(t, "redis+cluster://ann:secret@"+nodes[1].Addr)
		testenv.Eventually(t, "a whole cluster", func() bool { return s.Ping(t.Context()) == nil })
		nodes[2].Do("FLUSHALL")
		awaitError(t, s, store.ErrLost, "has been emptied")
		wantError(t, open(t, "redis+cluster://ann:secret@"+nodes[1].Addr).Ping(t.Context()), store.ErrLost, "a part of Redis")
	})
}
