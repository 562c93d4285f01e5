package testenv

import (
	"fmt"
	"net"
	"testing"
)

// Slots is how many a Redis Cluster has.
const Slots = 16384

// StartRedisCluster starts three masters with a third of the slots each. They are
// followed by a replica of each of the first few.
func StartRedisCluster(tb testing.TB, config string, replicas int) []*RedisServer {
	tb.Helper()
	nodes, busPorts := make([]*RedisServer, 3+replicas), make([]string, 3+replicas)
	for i := range nodes {
		_, busPorts[i], _ = net.SplitHostPort(FreeAddr(tb))
		nodes[i] = StartRedis(tb, config+"\ncluster-enabled yes\ncluster-node-timeout 2000\ncluster-port "+busPorts[i])
		nodes[i].Do("CLUSTER", "SET-CONFIG-EPOCH", i+1)
		if i < 3 {
			nodes[i].Do("CLUSTER", "ADDSLOTSRANGE", i*Slots/3, (i+1)*Slots/3-1)
		}
		for j, other := range nodes[:i] {
			host, port, _ := net.SplitHostPort(other.Addr)
			nodes[i].Do("CLUSTER", "MEET", host, port, busPorts[j])
		}
	}
	for i, replica := range nodes[3:] {
		id := nodes[i].id()
		replica.Await("a master", func() bool { return replica.Says("OK", "CLUSTER", "REPLICATE", id) })
		for _, n := range nodes {
			n.Await("a whole cluster", func() bool {
				return n.Says("cluster_state:ok", "CLUSTER", "INFO") && n.Says("slave "+id, "CLUSTER", "NODES")
			})
		}
		nodes[i].Await("a replica", func() bool { return nodes[i].Says("1", "WAIT", 1, 1000) })
	}
	return nodes
}

func (r *RedisServer) id() string { return fmt.Sprint(r.Do("CLUSTER", "MYID").Val()) }

// MoveSlot moves a key's slot between two masters, a few keys at a time as
// redis-cli does, and tells the third.
func MoveSlot(key string, from, to, third *RedisServer) {
	slot := from.Do("CLUSTER", "KEYSLOT", key).Val()
	to.Do("CLUSTER", "SETSLOT", slot, "IMPORTING", from.id())
	from.Do("CLUSTER", "SETSLOT", slot, "MIGRATING", to.id())
	host, port, _ := net.SplitHostPort(to.Addr)
	for {
		keys, _ := from.Do("CLUSTER", "GETKEYSINSLOT", slot, 10).Slice()
		if len(keys) == 0 {
			break
		}
		from.Do(append([]any{"MIGRATE", host, port, "", 0, Patience.Milliseconds(), "REPLACE", "KEYS"}, keys...)...)
	}
	for _, n := range []*RedisServer{to, from, third} {
		n.Do("CLUSTER", "SETSLOT", slot, "NODE", to.id())
	}
}
