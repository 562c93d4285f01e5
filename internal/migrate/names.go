package migrate

import (
	"bytes"
	"cmp"
	"compress/flate"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"math"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/migrate/internal/old"
	"github.com/tengen-go/tengen/internal/store"
)

// Formats 1 and 2 copied an account's name to wherever it was shown, and a tournament's
// title to its matches. This file takes those copies out.

// chatLogs has the logs of a match that may hold spectators' chat, and what upgrades an entry of each.
var chatLogs = map[string]func([]byte) ([]byte, error){
	"spectators": upgradeEvent, "spectators-late": upgradeEvent, "archive": upgradePackedLogs,
}

// stripped returns a stored value without accounts' names, and with any further change.
func stripped(value []byte, m proto.Message, change func()) ([]byte, error) {
	if err := store.Unmarshal(value, m); err != nil {
		return nil, err
	}
	if account.StripNames(m); change != nil {
		change()
	}
	return store.Marshal(m)
}

func upgradeEvent(entry []byte) ([]byte, error) { return stripped(entry, &old.Event{}, nil) }

func upgradePackedLogs(entry []byte) ([]byte, error) {
	archive, logs := &old.Archive{}, &old.Logs{}
	if err := store.Unmarshal(entry, archive); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(flate.NewReader(bytes.NewReader(archive.GetLogs())))
	if err = cmp.Or(err, proto.Unmarshal(data, logs)); err != nil || len(account.Mentioned(logs)) == 0 {
		return entry, err
	}
	account.StripNames(logs)
	if data, err = proto.Marshal(logs); err != nil {
		return nil, err
	}
	// Only a bad level is an error, and a buffer takes every write.
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	archive.Logs = packed.Bytes()
	return store.Marshal(archive)
}

// upgradeLog adds to a commit the rewriting of each entry of a log.
func upgradeLog(ctx context.Context, s store.Store, key store.Key, log string, commit *store.Commit, upgrade func([]byte) ([]byte, error)) error {
	entries, err := s.ReadLog(ctx, key, log, 0, math.MaxInt32)
	if err != nil || len(entries) == 0 {
		return err
	}
	entries, err = upgradeEach(entries, upgrade)
	commit.DropLogs, commit.Appends = append(commit.DropLogs, log), append(commit.Appends, store.Append{Log: log, Entries: entries})
	return err
}

func upgradeEach(entries [][]byte, upgrade func([]byte) ([]byte, error)) (upgraded [][]byte, err error) {
	upgraded = make([][]byte, len(entries))
	for i := 0; err == nil && i < len(entries); i++ {
		upgraded[i], err = upgrade(entries[i])
	}
	return upgraded, err
}

// dropTitle takes the title out of the labels of a tournament's match, and returns it.
// Another service's labels stay as they are.
func dropTitle(labels map[string]string) (title string) {
	if labels["tournament"] != "" && labels["tournamentRound"] == labels["tournament"]+"/"+labels["round"] {
		title = labels["tournamentName"]
		delete(labels, "tournamentName")
	}
	return title
}

func upgradeArrangement(_ context.Context, _ store.Store, _ string, value []byte) (commit *store.Commit, err error) {
	arrangement, commit := &old.Arrangement{}, &store.Commit{}
	commit.Value, err = stripped(value, arrangement, func() {
		if title := dropTitle(arrangement.GetLabels()); title != "" {
			digest := sha256.Sum256([]byte("tournamentName=" + title))
			commit.Shared = []store.IndexChange{{Index: "label " + hex.EncodeToString(digest[:16]), Remove: true}}
		}
	})
	return commit, err
}

func upgradeFeedSegment(ctx context.Context, s store.Store, id string, value []byte) (*store.Commit, error) {
	commit := &store.Commit{Value: append([]byte{store.Format}, value[1:]...)}
	return commit, upgradeLog(ctx, s, store.Key{Kind: "feed", ID: id}, "entries", commit, func(value []byte) ([]byte, error) {
		entry := &old.FeedEntry{}
		return stripped(value, entry, func() { dropTitle(entry.GetEvent().GetMatch().GetArrangement().GetLabels()) })
	})
}

func upgradeOutbox(_ context.Context, _ store.Store, _ string, value []byte) (*store.Commit, error) {
	box := &old.Outbox{}
	value, err := stripped(value, box, func() {
		for _, event := range box.GetEvents() {
			dropTitle(event.GetMatch().GetArrangement().GetLabels())
		}
	})
	return &store.Commit{Value: value}, err
}

func upgradeAct(_ context.Context, _ store.Store, _ string, value []byte) (*store.Commit, error) {
	act := &old.Act{}
	value, err := stripped(value, act, func() {
		if act.GetDone() {
			act.Request = nil
		}
		if act.GetEntry().GetAction() == "RenameAccount" {
			act.Entry.Details = ""
		}
	})
	return &store.Commit{Value: value}, err
}

// stripping returns the upgrade of a kind that only has names to lose.
func stripping(kind proto.Message) upgrade {
	return func(_ context.Context, _ store.Store, _ string, value []byte) (*store.Commit, error) {
		value, err := stripped(value, kind.ProtoReflect().New().Interface(), nil)
		return &store.Commit{Value: value}, err
	}
}
