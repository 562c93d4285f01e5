package archive

import (
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/internal/store/storetest"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestArchive(t *testing.T) {
	postgres := testenv.StartPostgres(t)
	for name, test := range map[string]func(*testing.T, string){
		"Conformance":                       conformance,
		"NobodyCanTellWhereAnEntityIs":      nobodyCanTellWhereAnEntityIs,
		"StaleCommitsConflict":              staleCommitsConflict,
		"OnlyWhatIsDueMoves":                onlyWhatIsDueMoves,
		"ACrashInAMoveLosesNothing":         aCrashInAMoveLosesNothing,
		"WritersRaceWithMoves":              writersRaceWithMoves,
		"RetentionCoversBothTiers":          retentionCoversBothTiers,
		"ASnapshotIsOfBothTiersAtOnce":      aSnapshotIsOfBothTiersAtOnce,
		"AFullRedisIsEmptiedIntoTheArchive": aFullRedisIsEmptiedIntoTheArchive,
	} {
		t.Run(name, func(t *testing.T) { test(t, postgres.NewDatabase(t)) })
		t.Run(name+"BehindPgBouncer", func(t *testing.T) { test(t, postgres.BehindPgBouncer(t, postgres.NewDatabase(t))) })
	}
	t.Run("AGameOutstaysAFailoverToAReplicaThatLags", func(t *testing.T) { aGameOutstaysAFailoverToAReplicaThatLags(t, postgres) })
	t.Run("AnEarlierCopyOfTheDatabaseIsNoticed", func(t *testing.T) { anEarlierCopyOfTheDatabaseIsNoticed(t, postgres) })
	t.Run("AUserWithNoRightsIsRefusedAtTheStart", func(t *testing.T) { aUserWithNoRightsIsRefusedAtTheStart(t, postgres) })
	t.Run("RowsOfEarlierFormatsAreMigrated", func(t *testing.T) { rowsOfEarlierFormatsAreMigrated(t, postgres.NewDatabase(t)) })
	t.Run("AStoreKnowsItsArchive", func(t *testing.T) { aStoreKnowsItsArchive(t, postgres) })
	t.Run("OnlyOldGamesNeedPostgreSQL", func(t *testing.T) { onlyOldGamesNeedPostgreSQL(t, postgres) })
}

func conformance(t *testing.T, url string) {
	storetest.Run(t, func(t *testing.T) store.Store { return open(t, newFirstTier(t), url) })
}

// The same commits go to a store with no archive, which is the reference.
func nobodyCanTellWhereAnEntityIs(t *testing.T, url string) {
	plain, s := newFirstTier(t), open(t, newFirstTier(t), url)
	for _, c := range []store.Commit{
		finished("a"),
		{Key: gameKey("a"), Value: []byte("chatted"), Appends: finished("a").Appends[:1], Own: []store.IndexChange{{Index: "requests", Member: "c"}, {Index: "requests", Member: "a", Remove: true}}},
		{Key: gameKey("a"), Value: []byte("annulled"), DropLogs: []string{"chat"}, DropIndexes: []string{"requests"}, Appends: finished("a").Appends[:1]},
	} {
		change(t, plain, c)
		change(t, s, c)
		for range 2 {
			wantSame(t, reads(t, s, "a"), reads(t, plain, "a"))
			wantSame(t, contents(t, s.Dump), contents(t, plain.Dump))
			wantMoved(t, s)
		}
	}
	wantResults(t, url, "a|annulled")
}

func staleCommitsConflict(t *testing.T, url string) {
	s, key := open(t, newFirstTier(t), url), gameKey("a")
	change(t, s, finished("a"))
	wantMoved(t, s)
	entity, err := s.Get(t.Context(), key)
	want(t, err, nil)
	for _, c := range []store.Commit{
		{},
		{Delete: true},
		{Version: 1},
		{Version: 1, Delete: true},
		{Version: entity.Version + 1},
		{Version: entity.Version, ExpectedValue: []byte("W+R")},
		{Version: entity.Version, FailIfMember: store.IndexMember{Index: "requests", Member: "a"}},
	} {
		c.Key = key
		want(t, s.Commit(t.Context(), c), store.ErrConflict)
	}
	changes, err := s.Watch(t.Context(), key)
	want(t, err, nil)
	next := store.Commit{Key: key, Version: entity.Version, ExpectedValue: entity.Value, Value: []byte("next"), Notice: []byte("heard")}
	want(t, s.Commit(t.Context(), next), nil)
	wantSame(t, string((<-changes).Notice), "heard")
	want(t, s.Commit(t.Context(), next), store.ErrConflict)

	// The view is true at once, though the entity stays a while.
	s.stay = time.Hour
	want(t, s.MoveDue(t.Context()), nil)
	wantResults(t, url, "a|next")
	if back, err := s.FirstTier.Get(t.Context(), key); err != nil || back.Version != entity.Version+1 {
		t.Errorf("the first tier has %v, %v", back, err)
	}
}

func onlyWhatIsDueMoves(t *testing.T, url string) {
	s := open(t, newFirstTier(t), url)
	s.after = time.Hour
	var games sync.WaitGroup
	for i := range moveBatch + 1 {
		c := finished("busy" + strconv.Itoa(i))
		c.Value = []byte("busy")
		games.Go(func() { change(t, s, c) })
	}
	games.Wait()
	recent := finished("recent")
	recent.Shared[0].Score = time.Now().UnixMilli()
	change(t, s, recent)
	change(t, s, finished("old"))
	want(t, s.MoveDue(t.Context()), nil)
	wantResults(t, url, "old|B+R")
}

func aCrashInAMoveLosesNothing(t *testing.T, url string) {
	first := &hooked{FirstTier: newFirstTier(t)}
	s := open(t, first, url)
	// Each commit to the first tier fails in turn, once before it lands and once after.
	for step, crashed := 0, true; crashed; step++ {
		id := strconv.Itoa(step)
		change(t, s, finished(id))
		before, left := reads(t, s, id), step/2
		first.hook.Store(new(func(_ store.Commit, commit func() error) error {
			if left--; left >= 0 {
				return commit()
			} else if left == -1 && step%2 == 1 {
				_ = commit()
			}
			return store.ErrUnavailable
		}))
		crashed = s.MoveDue(t.Context()) != nil
		first.hook.Store(nil)
		wantSame(t, reads(t, s, id), before)
		wantMoved(t, s)
		wantSame(t, reads(t, s, id), before)
		if !crashed && step < 4 {
			t.Fatalf("a move has only %d commits", step/2)
		}
	}

	// A change between the copy and the deletion is kept.
	change(t, s, finished("late"))
	first.hook.Store(new(func(c store.Commit, commit func() error) error {
		if c.Delete && first.hook.Swap(nil) != nil {
			change(t, s, store.Commit{Key: gameKey("late"), Value: []byte("changed")})
		}
		return commit()
	}))
	want(t, s.MoveDue(t.Context()), nil)
	wantMoved(t, s)
	wantSame(t, reads(t, s, "late")[0], []byte("changed"))
}

func writersRaceWithMoves(t *testing.T, url string) {
	const writers, each = 3, 8
	first := newFirstTier(t)
	s := open(t, first, url)
	change(t, s, store.Commit{Key: gameKey("a"), Shared: finished("a").Shared})
	for round := range each {
		// All start from the archive, while another replica is moving the game.
		wantMoved(t, s)
		var racing sync.WaitGroup
		mover := open(t, first, url)
		mover.stay = time.Hour
		racing.Go(func() { want(t, mover.MoveDue(t.Context()), nil) })
		for range writers {
			racing.Go(func() { change(t, s, store.Commit{Key: gameKey("a"), Appends: finished("a").Appends[:1]}) })
		}
		racing.Wait()
		if lines, err := s.ReadLog(t.Context(), gameKey("a"), "chat", 0, 99); err != nil || len(lines) != writers*(round+1) {
			t.Fatalf("after round %d the log has %d lines (%v)", round, len(lines), err)
		}
		testenv.SQL(t, url, "UPDATE records SET evict_time = now()")
	}
}

func retentionCoversBothTiers(t *testing.T, url string) {
	s := open(t, newFirstTier(t), url)
	for _, id := range []string{"away", "back"} {
		change(t, s, finished(id))
	}
	wantMoved(t, s)
	change(t, s, store.Commit{Key: gameKey("back"), Value: []byte("chatted")})
	for _, retention := range []time.Duration{0, time.Since(time.UnixMilli(0)) + time.Hour, time.Hour} {
		wantResults(t, url, "away|B+R", "back|B+R")
		_, err := s.deleteOld(t.Context(), retention)
		want(t, err, nil)
	}
	if left := contents(t, s.Dump); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
	want(t, s.Commit(t.Context(), finished("away")), nil)
}

func aSnapshotIsOfBothTiersAtOnce(t *testing.T, url string) {
	s := open(t, newFirstTier(t), url)
	change(t, s, finished("returns"))
	change(t, s, finished("is deleted"))
	wantMoved(t, s)
	change(t, s, finished("leaves"))
	before := contents(t, s.Dump)
	snapshot, err := s.Snapshot(t.Context())
	want(t, err, nil)
	change(t, s, store.Commit{Key: gameKey("returns"), Value: []byte("annulled")})
	change(t, s, finished("is new"))
	want(t, policy().Delete(t.Context(), s, "is deleted"), nil)
	wantMoved(t, s)
	wantSame(t, contents(t, snapshot.Dump), before)
	want(t, snapshot.Close(), nil)
}

func aFullRedisIsEmptiedIntoTheArchive(t *testing.T, url string) {
	redis := testenv.StartRedis(t, "")
	first, err := redisstore.Open(t.Context(), redis.URL)
	want(t, err, nil)
	defer first.Close()
	s := open(t, first, url)
	change(t, s, finished("a"))
	before := reads(t, s, "a")
	redis.Do("CONFIG", "SET", "maxmemory", "1")
	wantMoved(t, s)
	wantSame(t, reads(t, s, "a"), before)
}

func aStoreKnowsItsArchive(t *testing.T, postgres *testenv.PostgresServer) {
	first, url := newFirstTier(t), postgres.NewDatabase(t)
	s := open(t, first, url)
	change(t, s, finished("a"))
	want(t, CheckNone(t.Context(), first), nil)
	wantMoved(t, s)
	want(t, Upkeep{Store: first, Logger: slog.Default()}.Run(t.Context()), ErrMissing)

	refuses := func(s *Store, cause string) {
		t.Helper()
		if err := s.db.prepare(t.Context()); !errors.Is(err, store.ErrUnavailable) || !strings.Contains(err.Error(), cause) {
			t.Errorf("got the error %v, want one that says %q", err, cause)
		}
	}
	for cause, wrong := range map[string]*Store{
		"moved its games to another": open(t, first, postgres.NewDatabase(t)), "another store": open(t, newFirstTier(t), url),
	} {
		refuses(wrong, cause)
		want(t, Upkeep{Store: wrong, Logger: slog.Default()}.Run(t.Context()), errMismatch)
	}
	testenv.SQL(t, url, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)")
	refuses(open(t, first, url), "upgrade Tengen")
}

func onlyOldGamesNeedPostgreSQL(t *testing.T, postgres *testenv.PostgresServer) {
	s := open(t, newFirstTier(t), postgres.URL)
	change(t, s, finished("old"))
	before := reads(t, s, "old")
	wantMoved(t, s)
	postgres.Kill()

	want(t, s.Ping(t.Context()), nil)
	change(t, s, finished("new"))
	change(t, s, store.Commit{Key: gameKey("new"), Value: []byte("W+R")})
	reads(t, s, "new")
	reads(t, s, "none")
	_, err := s.Get(t.Context(), gameKey("old"))
	want(t, err, store.ErrUnavailable)
	want(t, s.Commit(t.Context(), finished("old")), store.ErrUnavailable)
	want(t, s.MoveDue(t.Context()), store.ErrUnavailable)

	postgres.Start()
	testenv.Eventually(t, "the archive", func() bool { return s.MoveDue(t.Context()) == nil })
	wantSame(t, reads(t, s, "old"), before)
	wantResults(t, postgres.URL, "new|W+R", "old|B+R")
}

func TestABadURLIsRefusedWithoutItsPassword(t *testing.T) {
	for _, url := range []string{"redis://:hunter2@localhost", "postgres://ann:hunter2%@localhost", "postgres://ann:hunter2@localhost?sslmode=hunter2"} {
		if _, err := Open(t.Context(), newFirstTier(t), Config{URL: url}); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got the error %v", url, err)
		}
	}
}
