package archive

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func aGameOutstaysAFailoverToAReplicaThatLags(t *testing.T, postgres *testenv.PostgresServer) {
	url, replica := postgres.NewDatabase(t), postgres.NewDatabase(t)
	s := open(t, newFirstTier(t), url)
	s.stay = time.Hour
	upkeep := func() {
		t.Helper()
		testenv.Eventually(t, "a move", func() bool {
			_, err := s.moveSome(t.Context(), nil, s.stay)
			return err == nil
		})
	}
	postgres.CopyDatabase(t, url, replica)
	change(t, s, finished("a"))
	upkeep()
	wantResults(t, url, "a|B+R")
	// A game that only waits costs the database nothing, and one that changes is copied at once.
	upkeep()
	wantSame(t, testenv.SQL(t, url, "SELECT copies FROM identity"), []string{"1"})
	change(t, s, store.Commit{Key: gameKey("a"), Value: []byte("Void")})
	upkeep()
	wantResults(t, url, "a|Void")

	before := reads(t, s, "a")
	postgres.CopyDatabase(t, replica, url)
	testenv.Eventually(t, "a connection", func() bool { return s.db.verify(t.Context()) == nil })
	wantMoved(t, s)
	wantSame(t, reads(t, s, "a"), before)
}

func anEarlierCopyOfTheDatabaseIsNoticed(t *testing.T, postgres *testenv.PostgresServer) {
	url, earlier, later := postgres.NewDatabase(t), postgres.NewDatabase(t), postgres.NewDatabase(t)
	s := open(t, newFirstTier(t), url)
	await := func(wanted error) (err error) {
		t.Helper()
		s.db.pool.Reset()
		testenv.Eventually(t, fmt.Sprint("a check to give ", wanted), func() bool {
			err = s.db.verify(t.Context())
			return errors.Is(err, wanted)
		})
		return err
	}
	for _, step := range []struct{ game, copy string }{{"kept", earlier}, {"lost", later}} {
		change(t, s, finished(step.game))
		wantMoved(t, s)
		postgres.CopyDatabase(t, url, step.copy)
		_ = await(nil)
	}
	whole := reads(t, s, "lost")

	postgres.CopyDatabase(t, earlier, url)
	advice := await(store.ErrLost).Error()
	change(t, s, finished("new"))
	_, readErr := s.Get(t.Context(), gameKey("lost"))
	_, snapshotErr := s.Snapshot(t.Context())
	for _, err := range []error{readErr, snapshotErr, s.MoveDue(t.Context()), s.Dump(t.Context(), func(store.Commit) error { return nil })} {
		want(t, err, store.ErrLost)
	}
	_, err := s.Get(t.Context(), gameKey("kept"))
	want(t, err, nil)

	postgres.CopyDatabase(t, later, url)
	_ = await(nil)
	wantSame(t, reads(t, s, "lost"), whole)

	postgres.CopyDatabase(t, earlier, url)
	testenv.SQL(t, url, strings.Split(advice, `"`)[1])
	_ = await(nil)
	_, err = s.Get(t.Context(), gameKey("lost"))
	want(t, err, store.ErrNotFound)
	wantMoved(t, s)
}

func aUserWithNoRightsIsRefusedAtTheStart(t *testing.T, postgres *testenv.PostgresServer) {
	testenv.SQL(t, postgres.URL, "CREATE USER guest")
	for _, revoke := range []string{"CREATE", "ALL"} {
		url := postgres.NewDatabase(t)
		testenv.SQL(t, url, "REVOKE "+revoke+" ON SCHEMA public FROM PUBLIC")
		s, err := Open(t.Context(), newFirstTier(t), Config{URL: strings.Replace(url, "tengen@", "guest@", 1), Policy: policy()})
		want(t, err, nil)
		want(t, Upkeep{Store: s, Logger: slog.New(slog.DiscardHandler)}.Run(t.Context()), errNoRight)
		err = s.Check(t.Context())
		want(t, err, errNoRight)
		_, advice, _ := strings.Cut(err.Error(), "run: ")
		testenv.SQL(t, url, advice)
		want(t, s.Check(t.Context()), nil)
		change(t, s, finished("a"))
		wantMoved(t, s)
		s.db.pool.Close()
	}
}
