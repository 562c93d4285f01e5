package matchstore

import (
	"bytes"
	"cmp"
	"compress/flate"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// archiveLog has one entry, once a finished match's logs and requests are packed.
// One commit adds it and drops them, so a reader who finds them gone finds it.
const archiveLog = "archive"

// Pack returns the archive that can take the place of a finished match's logs and
// requests.
func (r *Matches) Pack(ctx context.Context, m *stored.Match) ([]byte, error) {
	var logs [game.LogCount][]*stored.Event
	for l := range game.LogCount {
		var err error
		if logs[l], err = r.storedEvents(ctx, m, l, 0, int(l.Length(m))); err != nil {
			return nil, err
		}
	}
	entries, err := r.Store.Page(ctx, store.Query{Owner: Key(m.GetId()), Index: requestIndex, Limit: math.MaxInt32})
	if err != nil {
		return nil, err
	}
	var requests []byte
	for _, e := range entries {
		requests = appendShortReceipt(requests, e.Member, int32(e.Score))
	}
	return encodeArchive(logs, requests)
}

// encodeArchive spoils the events that it is given.
func encodeArchive(events [game.LogCount][]*stored.Event, requests []byte) ([]byte, error) {
	logs := &stored.Logs{}
	for _, log := range events {
		toSteps(log)
		logs.Logs = append(logs.Logs, &stored.Log{Events: log})
	}
	deflated, err := Deflate(logs)
	if err != nil {
		return nil, err
	}
	return store.Marshal(&stored.Archive{Logs: deflated, Requests: requests})
}

func packInto(commit *store.Commit, archive []byte) {
	commit.DropLogs, commit.DropIndexes = logNames[:], []string{requestIndex, positionIndex}
	commit.Appends = append(commit.Appends, store.Append{Log: archiveLog, Entries: [][]byte{archive}})
}

// archive returns a match's archive, which is empty if it has none.
func (r *Matches) archive(ctx context.Context, id string) (*stored.Archive, error) {
	archive := &stored.Archive{}
	entries, err := r.Store.ReadLog(ctx, Key(id), archiveLog, 0, 1)
	if err != nil || len(entries) == 0 {
		return archive, err
	}
	return archive, store.Unmarshal(entries[0], archive)
}

// archivedEvents returns as much of a log as the archive has.
func (r *Matches) archivedEvents(ctx context.Context, id string, l game.Log) ([]*stored.Event, error) {
	archive, err := r.archive(ctx, id)
	if err != nil || len(archive.GetLogs()) == 0 {
		return nil, err
	}
	logs := &stored.Logs{}
	if err := Inflate(archive.GetLogs(), logs); err != nil {
		return nil, fmt.Errorf("the archive of match %s is damaged: %w", id, err)
	}
	events := logs.GetLogs()[l].GetEvents()
	fromSteps(events)
	return events, nil
}

// toSteps rewrites the numbers that rise through a log as differences, which
// repeat and so compress.
func toSteps(events []*stored.Event) {
	var time int64
	var number int32
	for _, e := range events {
		shiftClocks(e, -e.Time)
		e.Time, time = e.Time-time, e.Time
		if move := e.GetMove(); move != nil {
			move.Number, number = move.Number-number, move.Number
		}
	}
}

func fromSteps(events []*stored.Event) {
	var time int64
	var number int32
	for _, e := range events {
		time += e.Time
		e.Time = time
		shiftClocks(e, time)
		if move := e.GetMove(); move != nil {
			number += move.Number
			move.Number = number
		}
	}
}

func shiftClocks(e *stored.Event, by int64) {
	if e.Clocks != nil {
		e.Clocks.StartTime += by
		e.Clocks.Deadline += by
	}
}

// deflaters spares each match the megabyte that a new one takes.
var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.DefaultCompression) // Only a bad level is an error.
	return w
}}

// Deflate encodes and compresses a message.
func Deflate(m proto.Message) ([]byte, error) {
	data, err := proto.Marshal(m)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	w.Reset(&packed)
	_, err = w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// Inflate reads what [Deflate] made.
func Inflate(packed []byte, m proto.Message) error {
	data, err := io.ReadAll(flate.NewReader(bytes.NewReader(packed)))
	return cmp.Or(err, proto.Unmarshal(data, m))
}
