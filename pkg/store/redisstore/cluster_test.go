package redisstore

import (
	"net"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/testenv"
)

const slots = 16384

type node struct {
	*testenv.RedisServer
	client      *redis.Client
	id, busPort string
}

// startCluster starts three masters with a third of the slots each, and a fourth
// node that is the replica of the first.
func startCluster(t *testing.T) []node {
	ctx, nodes := t.Context(), make([]node, 4)
	for i := range nodes {
		n := &nodes[i]
		_, n.busPort, _ = net.SplitHostPort(testenv.FreeAddr(t))
		n.RedisServer = testenv.StartRedis(t, syncAtOnce+"user ann on >secret "+rights+"\ncluster-enabled yes\ncluster-node-timeout 2000\ncluster-port "+n.busPort)
		n.client = admin(t, n.RedisServer)
		n.id = n.client.ClusterMyID(ctx).Val()
		must(t, n.client.Do(ctx, "CLUSTER", "SET-CONFIG-EPOCH", i+1).Err())
		if i < 3 {
			must(t, n.client.ClusterAddSlotsRange(ctx, i*slots/3, (i+1)*slots/3-1).Err())
		}
		for _, other := range nodes[:i] {
			host, port, _ := net.SplitHostPort(other.Addr)
			must(t, n.client.Do(ctx, "CLUSTER", "MEET", host, port, other.busPort).Err())
		}
	}
	nodes[3].Await("a master", func() bool { return nodes[3].client.ClusterReplicate(ctx, nodes[0].id).Err() == nil })
	for _, n := range nodes {
		n.Await("a whole cluster", func() bool {
			return strings.Contains(n.client.ClusterInfo(ctx).Val(), "cluster_state:ok") &&
				strings.Contains(n.client.ClusterNodes(ctx).Val(), "slave "+nodes[0].id)
		})
	}
	nodes[0].Await("a replica", func() bool { return nodes[0].client.Wait(ctx, 1, time.Second).Val() == 1 })
	return nodes
}

func moveSlot(t *testing.T, slot int, from, to node, all []node) {
	ctx := t.Context()
	must(t, to.client.Do(ctx, "CLUSTER", "SETSLOT", slot, "IMPORTING", from.id).Err())
	must(t, from.client.Do(ctx, "CLUSTER", "SETSLOT", slot, "MIGRATING", to.id).Err())
	host, port, _ := net.SplitHostPort(to.Addr)
	for _, name := range from.client.ClusterGetKeysInSlot(ctx, slot, 1_000_000).Val() {
		must(t, from.client.Migrate(ctx, host, port, name, 0, testenv.Patience).Err())
	}
	for _, n := range append([]node{to, from}, all...) {
		must(t, n.client.Do(ctx, "CLUSTER", "SETSLOT", slot, "NODE", to.id).Err())
	}
}

func TestCluster(t *testing.T) {
	t.Parallel()
	nodes := startCluster(t)
	url := "redis+cluster://ann:secret@" + nodes[0].Addr + "?addr=" + nodes[1].Addr
	slotOf := func(p partition) int { return int(nodes[1].client.ClusterKeySlot(t.Context(), p.prefix()).Val()) }
	conform(t, url)

	t.Run("PartitionsAreEvenlySpaced", func(t *testing.T) {
		for p := range partition(partitions) {
			if slot := slotOf(p); slot/(slots/partitions) != int(p) {
				t.Errorf("partition %d has slot %d", p, slot)
			}
		}
	})
	t.Run("SlotMoves", func(t *testing.T) {
		const p = partitions - 1
		s, key := open(t, url), keysIn(p, 1)[0]
		changes := watchKey(t, s, key)
		must(t, s.Commit(t.Context(), move(key, 0)))
		awaitNotice(t, changes, "1")
		moveSlot(t, slotOf(p), nodes[2], nodes[1], nodes[:1])
		wantRecovery(t, s, key, changes)
	})
	t.Run("MasterIsLost", func(t *testing.T) {
		s, key := open(t, url), keysIn(0, 1)[0]
		changes := watchKey(t, s, key)
		must(t, open(t, url+"&wait_replicas=1").Commit(t.Context(), move(key, 0)))
		awaitNotice(t, changes, "")
		nodes[0].Kill()
		wantRecovery(t, s, key, changes)
	})
}
