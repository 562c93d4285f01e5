package redisstore

import (
	"testing"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// noConfig takes away what a managed Redis lacks.
const noConfig = "rename-command CONFIG \"\"\n"

func TestARedisThatCouldLoseDataIsRefusedByItsSetting(t *testing.T) {
	t.Parallel()
	for config, cause := range map[string]string{
		testenv.StockRedis:                         `"appendonly no"`,
		noConfig + testenv.StockRedis:              `"appendonly no"`,
		"appendfsync everysec":                     `"appendfsync everysec"`,
		"no-appendfsync-on-rewrite yes":            `"no-appendfsync-on-rewrite yes"`,
		"maxmemory-policy allkeys-lru":             `"maxmemory-policy allkeys-lru"`,
		noConfig + "maxmemory-policy volatile-lru": `"maxmemory-policy volatile-lru"`,
		"user default on nopass ~* &* +@all -info": "+info",
	} {
		server := testenv.StartRedis(t, config)
		s := open(t, server.URL)
		wantError(t, s.Ping(t.Context()), store.ErrUnsafe, cause)
		wantError(t, s.Commit(t.Context(), move(key, 0)), store.ErrUnsafe, "durability=none")
		if keys := server.Client().Keys(t.Context(), "*").Val(); len(keys) > 0 {
			t.Errorf("under %s it was given the keys %q", config, keys)
		}
		must.Succeed(t, open(t, server.URL+"?durability=none").Commit(t.Context(), move(key, 0)))
		// Its data can be taken out.
		wantMoves(t, s, key, 1)
	}
}

func TestAManagedRedisIsTakenWithALogOrAReplica(t *testing.T) {
	t.Parallel()
	for _, config := range []string{noConfig, "user default on nopass ~* &* +@all -config"} {
		must.Succeed(t, open(t, testenv.StartRedis(t, config).URL).Commit(t.Context(), move(key, 0)))
	}

	master := testenv.StartRedis(t, noConfig+syncAtOnce+testenv.StockRedis)
	replica := startReplica(t, master, noConfig+testenv.StockRedis)
	s := open(t, master.URL)
	s.monitor.grace = 0
	awaitReplicas(t, s, 1)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	wantMoves(t, open(t, replica.URL), key, 1)
	wantError(t, open(t, master.URL+"?wait_replicas=0").Ping(t.Context()), store.ErrUnsafe, "no replica")
	replica.Kill()
	awaitError(t, s, store.ErrUnsafe, "no replica")
}

func TestASettingThatChangesStopsCommitsUntilItIsMended(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	s := open(t, server.URL)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	server.Do("CONFIG", "SET", "maxmemory-policy", "allkeys-random")
	awaitError(t, s, store.ErrUnsafe, "allkeys-random")
	wantError(t, s.Commit(t.Context(), move(key, 1)), store.ErrUnsafe, "allkeys-random")
	wantMoves(t, s, key, 1)
	server.Do("CONFIG", "SET", "maxmemory-policy", "noeviction")
	awaitError(t, s, nil, "")
}

func TestLostDataStopsEveryCallUntilItIsBack(t *testing.T) {
	t.Parallel()
	for cause, lose := range map[string]func(*testenv.RedisServer){
		"has been emptied": func(*testenv.RedisServer) {},
		"holds other data": func(server *testenv.RedisServer) { must.Succeed(t, open(t, server.URL+"/1").Ping(t.Context())) },
		"an earlier state": func(server *testenv.RedisServer) {
			for _, name := range server.Client().Keys(t.Context(), "*").Val() {
				server.Do("COPY", name, name, "DB", 1)
			}
		},
	} {
		server := testenv.StartRedis(t, "")
		s := open(t, server.URL)
		must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
		// Database 1 is what will take the store's place.
		lose(server)
		must.Succeed(t, s.Commit(t.Context(), move(key, 1)))
		server.Do("SWAPDB", 0, 1)
		keys := len(server.Client().Keys(t.Context(), "*").Val())

		wantError(t, s.Commit(t.Context(), move(keysIn(partitionOf(key), 1)[0], 0)), store.ErrLost, cause)
		_, readErr := s.Get(t.Context(), key)
		_, snapshotErr := s.Snapshot(t.Context())
		for _, err := range []error{readErr, snapshotErr, s.Ping(t.Context())} {
			wantError(t, err, store.ErrLost, cause)
		}
		if now := len(server.Client().Keys(t.Context(), "*").Val()); now != keys {
			t.Errorf("a Redis that %s went from %d keys to %d", cause, keys, now)
		}
		server.Do("SWAPDB", 0, 1)
		awaitError(t, s, nil, "")
		wantMoves(t, s, key, 2)
	}
}
