package redisstore

import (
	"context"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestWatchersShareOneSubscription(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	s, client := open(t, server.URL), server.Client()
	channel := s.channel(entityKey(key))
	subscriptions := func() int64 { return client.PubSubShardNumSub(t.Context(), channel).Val()[channel] }

	many, cancelMany := context.WithCancel(t.Context())
	defer cancelMany()
	last, cancelLast := context.WithCancel(t.Context())
	defer cancelLast()
	for range 100 {
		_, err := s.Watch(many, key)
		must.Succeed(t, err)
	}
	changes, err := s.Watch(last, key)
	must.Succeed(t, err)
	if got := subscriptions(); got != 1 {
		t.Errorf("Redis has %d subscriptions, want 1", got)
	}

	cancelMany()
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	awaitNotice(t, changes, "1")
	cancelLast()
	testenv.Eventually(t, "the subscription to end", func() bool { return subscriptions() == 0 })
}

func TestSilentConnectionIsReplacedAndTheGapTold(t *testing.T) {
	p, s, direct := behindProxy(t)
	changes := watchKey(t, s, key)
	p.era.Add(1)
	must.Succeed(t, direct.Commit(t.Context(), move(key, 1)))
	awaitNotice(t, changes, "")
	must.Succeed(t, direct.Commit(t.Context(), move(key, 2)))
	awaitNotice(t, changes, "3")
}

func TestDatabasesDoNotHearEachOther(t *testing.T) {
	t.Parallel()
	url := testenv.Redis(t)
	one, two := open(t, url+"/1"), open(t, url+"/2")
	changes := watchKey(t, one, key)
	foreign := move(key, 0)
	foreign.Notice = []byte("foreign")
	must.Succeed(t, two.Commit(t.Context(), foreign))
	must.Succeed(t, one.Commit(t.Context(), move(key, 0)))
	awaitNotice(t, changes, "1")
}
