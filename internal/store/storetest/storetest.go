// Package storetest is the suite that every driver of [store.Store] passes.
package storetest

import (
	"crypto/rand"
	"testing"

	"github.com/tengen-go/tengen/internal/store"
)

// Run tests a driver. Each test calls open for a store, and closes it. The
// stores may share their data, since no two tests use the same names.
func Run(t *testing.T, open func(*testing.T) store.Store) {
	RunWithoutNotices(t, open)
	run(t, open, []test{
		{"WatchersHearCommitsInOrder", watchersHearCommitsInOrder},
		{"SlowWatcherDelaysNoOne", slowWatcherDelaysNoOne},
	})
}

// RunWithoutNotices is [Run] for a store that tells of changes, but not what they were.
func RunWithoutNotices(t *testing.T, open func(*testing.T) store.Store) {
	run(t, open, []test{
		{"VersionsCountCommits", versionsCountCommits},
		{"ConflictChangesNothing", conflictChangesNothing},
		{"GuardsMakeAConflict", guardsMakeAConflict},
		{"DropEmptiesOnePart", dropEmptiesOnePart},
		{"DumpRecreatesEverything", dumpRecreatesEverything},
		{"SnapshotIgnoresLaterCommits", snapshotIgnoresLaterCommits},
		{"SnapshotIsOfOneMoment", snapshotIsOfOneMoment},
		{"SkipRaisesTheVersion", skipRaisesTheVersion},
		{"BadCommitChangesNothing", badCommitChangesNothing},
		{"DeleteTakesAllThatAnEntityOwns", deleteTakesAllThatAnEntityOwns},
		{"NamesDoNotRunTogether", namesDoNotRunTogether},
		{"LargeCommit", largeCommit},
		{"RacingUpdatesAllCount", racingUpdatesAllCount},
		{"EndedCallsAreRefused", endedCallsAreRefused},
		{"LogsAreReadFromAnyNumber", logsAreReadFromAnyNumber},
		{"ScoresAreExact", scoresAreExact},
		{"OwnIndexPagesInOrder", ownIndexPagesInOrder},
		{"SharedIndexPagesInOrder", sharedIndexPagesInOrder},
		{"LeaseTakesTheEarliestDue", leaseTakesTheEarliestDue},
		{"CommitEndsALease", commitEndsALease},
		{"RacingLeasesShareNothing", racingLeasesShareNothing},
		{"AnIndexTellsOfEntriesThatAreDue", anIndexTellsOfEntriesThatAreDue},
		{"WatchersComeAndGo", watchersComeAndGo},
	})
}

type test struct {
	name string
	run  func(subject)
}

func run(t *testing.T, open func(*testing.T) store.Store, tests []test) {
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			s := subject{t, open(t), rand.Text()[:8]}
			defer func() { s.must(s.store.Close()) }()
			test.run(s)
		})
	}
}

// subject is a store under one test.
type subject struct {
	*testing.T
	store store.Store
	// name is this test's kind of entity, and its shared index.
	name string
}

func (s subject) key(id string) store.Key { return store.Key{Kind: s.name, ID: id} }

func (s subject) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s subject) commit(c store.Commit) {
	s.Helper()
	s.must(s.store.Commit(s.Context(), c))
}
