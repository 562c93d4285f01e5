package migrate

import (
	"bytes"
	"compress/flate"
	"io"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/migrate/internal/old"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// copiesOfNames returns the kind of each entity that holds the name of an account other than itself.
func copiesOfNames(t *testing.T, s store.Store) (kinds []string) {
	all := contents(t, s)
	for _, owner := range all {
		a := &stored.Account{}
		if owner.Key.Kind != account.Kind || store.Unmarshal(owner.Value, a) != nil || !a.Live() {
			continue
		}
		encoded := append([]byte{byte(len(a.GetName()))}, a.GetName()...)
		for _, c := range all {
			values := [][]byte{c.Value}
			for _, log := range c.Appends {
				values = append(values, log.Entries...)
			}
			if c.Key != owner.Key && bytes.Contains(slices.Concat(values...), encoded) {
				kinds = append(kinds, c.Key.Kind)
			}
		}
	}
	return kinds
}

func TestANameIsLeftOnlyWithItsAccount(t *testing.T) {
	for format := 1; format < store.Format; format++ {
		s := open(t, format)
		before := copiesOfNames(t, s)
		must.Succeed(t, run(t, s))
		if after := copiesOfNames(t, s); len(before) == 0 || len(after) > 0 {
			t.Errorf("format %d had copies in %v, and now has in %v", format, before, after)
		}
	}
}

func TestSpectatorsNamesLeaveLooseAndPackedLogs(t *testing.T) {
	line := &old.Event{Chat: &old.Chat{SenderId: "id", SenderName: "Ann"}}
	var packed bytes.Buffer
	w := must.Get(flate.NewWriter(&packed, flate.BestSpeed))
	must.Get(w.Write(must.Get(proto.Marshal(&old.Logs{Logs: []*old.Log{{}, {Events: []*old.Event{line}}}}))))
	must.Succeed(t, w.Close())
	value := must.Get(store.Marshal(&old.Match{SpectatorSeq: 2, Phase: matchv1.Phase_PHASE_FINISHED}))
	value[0] = 2
	match := store.Commit{Key: store.Key{Kind: matchKind, ID: "m"}, Value: value, Appends: []store.Append{
		{Log: "archive", Entries: [][]byte{must.Get(store.Marshal(&old.Archive{Logs: packed.Bytes()}))}},
		{Log: "spectators-late", Entries: [][]byte{must.Get(store.Marshal(line))}},
	}}
	s := open(t, 0)
	must.Succeed(t, s.Commit(t.Context(), match))
	must.Succeed(t, run(t, s))
	for _, c := range []store.Commit{contents(t, s)[0], must.Get(Restoring(match))} {
		archive, logs, late := &old.Archive{}, &old.Logs{}, &old.Event{}
		must.Succeed(t, store.Unmarshal(c.Appends[0].Entries[0], archive))
		must.Succeed(t, store.Unmarshal(c.Appends[1].Entries[0], late))
		must.Succeed(t, proto.Unmarshal(must.Get(io.ReadAll(flate.NewReader(bytes.NewReader(archive.GetLogs())))), logs))
		for _, got := range []*old.Event{late, logs.GetLogs()[1].GetEvents()[0]} {
			if !proto.Equal(got.GetChat(), &old.Chat{SenderId: "id"}) {
				t.Errorf("a line is now %v", got)
			}
		}
	}
}

func TestOnlyATournamentsMatchLosesItsTitle(t *testing.T) {
	ours := map[string]string{"tournament": "t", "round": "1", "tournamentRound": "t/1", "tournamentName": "Open"}
	theirs := map[string]string{"tournament": "t", "tournamentName": "League"}
	if dropTitle(ours) != "Open" || dropTitle(theirs) != "" || len(ours) != 3 || len(theirs) != 2 {
		t.Errorf("the labels are now %v and %v", ours, theirs)
	}
}
