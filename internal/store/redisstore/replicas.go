package redisstore

import (
	"context"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"
)

// replicaGrace is how long a replica that has gone is still waited for. A replica also
// goes by being promoted, and a failover is over in less.
const replicaGrace = 20 * time.Second

// replicaCount follows how many replicas of a partition's master must have each commit.
// That is all of them, since a failover may pick any.
type replicaCount struct {
	runID   string
	awaited int
	// wholeTime is when the master last had that many.
	wholeTime time.Time
	// syncs and loading are what the master said the last time.
	syncs   int
	loading bool
}

// need is what makes a call to one partition safe from a failover.
type need struct {
	// replicas is how many must have its change.
	replicas int
	// alone is set while a master that has had replicas goes on with none. One may come
	// back at any moment, so each call checks that the master still says this of them.
	alone string
}

func (n need) any() bool { return n != need{} }

// observe takes what the master says now. It goes on without a replica that has been
// gone for longer than grace, if stillMaster confirms that no failover was the cause.
func (r *replicaCount) observe(m master, now time.Time, grace time.Duration, stillMaster func() bool) {
	known := r.runID != ""
	if m.runID != r.runID {
		// A new master was one of the replicas.
		*r = replicaCount{runID: m.runID, awaited: max(r.awaited-1, 0), wholeTime: now}
	}
	if known && r.awaited == 0 && m.attached == 0 && (m.syncs != r.syncs || r.loading) {
		// One has come and gone since the last look, and may have caught up meanwhile.
		r.awaited, r.wholeTime = 1, now
	}
	r.syncs, r.loading = m.syncs, m.attached > m.replicas
	if m.replicas >= r.awaited || now.Sub(r.wholeTime) > grace && stillMaster() {
		r.awaited, r.wholeTime = m.replicas, now
	}
	if m.logFault != "" && m.attached > 0 {
		// Its first replica is still loading, and commits need one.
		r.awaited = max(r.awaited, 1)
	}
}

// need returns that of calls to the master which was last observed.
func (r *replicaCount) need(m master) need {
	if r.awaited == 0 && m.hadReplicas {
		return need{alone: m.replicaState()}
	}
	return need{replicas: r.awaited}
}

// stillMaster reports whether no other server can have taken a master's place. A
// Cluster's master stops by itself when it is cut off. Behind Sentinel it does not, so a
// Sentinel that reaches the others has to name it.
func (c *connection) stillMaster(ctx context.Context, m master) bool {
	if c.sentinels == nil {
		return true
	}
	return slices.ContainsFunc(c.sentinels.SentinelAddrs, func(address string) bool {
		sentinel := redis.NewSentinelClient(&redis.Options{
			Addr: address, Username: c.sentinels.SentinelUsername, Password: c.sentinels.SentinelPassword, TLSConfig: c.sentinels.TLSConfig,
			Protocol: protocol, DialTimeout: dialTimeout / 4, DialerRetries: dialAttempts, MaxRetries: -1, ContextTimeoutEnabled: true,
		})
		defer sentinel.Close()
		known := sentinel.Master(ctx, c.sentinels.MasterName).Val()
		return known["runid"] == m.runID && known["flags"] == "master" && sentinel.CkQuorum(ctx, c.sentinels.MasterName).Err() == nil
	})
}
