package redisstore

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
)

// longestLag is how many seconds a replica may be silent and still count as there.
const longestLag = 10

// master is what a server says of how it keeps its data.
type master struct {
	// runID is new each time that a server starts.
	runID string
	// replicas counts those that are in step, and attached also those that are not.
	replicas, attached int
	evictionPolicy     string
	// syncs counts the times that one has attached. hadReplicas is set for an hour after
	// the server last had one, or was one.
	syncs       int
	hadReplicas bool
	// logFault names the setting by which the server alone could lose a commit, if any.
	logFault string
	// hidesConfig is set if it refuses CONFIG, as a managed Redis does.
	hidesConfig bool
}

// masters returns each server that takes commits, with its partitions.
func (c *connection) masters(ctx context.Context) map[redis.UniversalClient][]partition {
	all := map[redis.UniversalClient][]partition{}
	for p := range partition(partitions) {
		// Where a slot has no master, a call through the Cluster's client says why.
		server := c.client
		if cluster, ok := server.(*redis.ClusterClient); ok {
			if node, err := cluster.MasterForKey(ctx, p.prefix()); err == nil {
				server = node
			}
		}
		all[server] = append(all[server], p)
	}
	return all
}

// inspect asks a server about itself. INFO works on a managed Redis too, but only CONFIG
// tells when the log is synced. A server that has refused that is not asked again.
func (c *connection) inspect(ctx context.Context, server redis.UniversalClient, before master) (master, error) {
	info := redis.NewInfoCmd(ctx, "info")
	if err := server.Process(ctx, info); redis.IsPermissionError(err) {
		return master{}, c.unsafe("hides its settings from this user: add +info and +config|get to the user's ACL")
	} else if err != nil {
		return master{}, err
	}
	if role := info.Item("Replication", "role"); role != "master" {
		return master{}, fmt.Errorf("its role is %q, and only a master takes commits", role)
	}
	m := master{runID: info.Item("Server", "run_id"), evictionPolicy: info.Item("Memory", "maxmemory_policy")}
	m.countReplicas(info.Val())
	if info.Item("Persistence", "aof_enabled") != "1" {
		m.logFault = `"appendonly no"`
		return m, nil
	}
	if m.hidesConfig = before.hidesConfig && before.runID == m.runID; m.hidesConfig {
		return m, nil
	}
	config, err := server.ConfigGet(ctx, "*appendfsync*").Result()
	if m.hidesConfig = redis.IsPermissionError(err) || redis.HasErrorPrefix(err, "unknown"); m.hidesConfig {
		return m, nil
	}
	for name, safe := range map[string]string{"appendfsync": "always", "no-appendfsync-on-rewrite": "no"} {
		if value, shown := config[name]; shown && value != safe {
			m.logFault = max(m.logFault, strconv.Quote(name+" "+value))
		}
	}
	return m, err
}

// countReplicas reads lines such as "slave0:ip=10.0.0.2,port=6379,state=online,offset=7,lag=0".
func (m *master) countReplicas(info map[string]map[string]string) {
	replication := info["Replication"]
	full, _ := strconv.Atoi(info["Stats"]["sync_full"])
	partial, _ := strconv.Atoi(info["Stats"]["sync_partial_ok"])
	m.syncs, m.hadReplicas = full+partial, replication["repl_backlog_active"] == "1"
	m.attached, _ = strconv.Atoi(replication["connected_slaves"])
	for i := range m.attached {
		fields, _ := url.ParseQuery(strings.ReplaceAll(replication["slave"+strconv.Itoa(i)], ",", "&"))
		if lag, _ := strconv.Atoi(fields.Get("lag")); fields.Get("state") == "online" && lag < longestLag {
			m.replicas++
		}
	}
}

// replicaState changes whenever a replica attaches, catches up or goes.
func (m *master) replicaState() string { return fmt.Sprint(m.syncs, m.attached, m.replicas) }

// judge refuses a master that could lose a commit which waited for that many replicas.
func (c *connection) judge(m master, awaited int) error {
	var faults []string
	if m.evictionPolicy != "" && m.evictionPolicy != "noeviction" {
		faults = append(faults, fmt.Sprintf(`has "maxmemory-policy %s", so it drops data when it is full: set "maxmemory-policy noeviction"`, m.evictionPolicy))
	}
	if m.logFault != "" && awaited == 0 {
		faults = append(faults, fmt.Sprintf(`has %s and no replica to wait for, so a crash would lose games: `+
			`set "appendonly yes", "appendfsync always" and "no-appendfsync-on-rewrite no", or give it a replica`, m.logFault))
	}
	if faults == nil {
		return nil
	}
	return c.unsafe(`%s; put that in its configuration file, since a restart forgets CONFIG SET; `+
		`if it has restarted without its log, start it again with "appendonly yes", as CONFIG SET would overwrite the log`, strings.Join(faults, "; it "))
}

func (c *connection) unsafe(format string, args ...any) error {
	return fmt.Errorf("%w: Redis at %s %s; for a trial whose data may be lost, add durability=none to the URL's options",
		store.ErrUnsafe, c.address, fmt.Sprintf(format, args...))
}
