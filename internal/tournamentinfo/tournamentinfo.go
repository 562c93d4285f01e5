// Package tournamentinfo is what other services read of a tournament: its title, what
// its directors wrote, and the results that they set. An inbox or an SGF file looks these
// up and keeps no copy, so a text that is changed or erased is so everywhere. They are in
// a log and an index of the tournament's entity, which are stored in its commits and read
// without its large value.
package tournamentinfo

import (
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
)

const (
	// infoLog has two entries: the [Heading] and the [Texts].
	infoLog = "info"
	// correctedIndex has the outcome that a director gave each match, by its id.
	correctedIndex = "corrected"
)

// Key names a tournament's entity.
func Key(id string) store.Key { return store.Key{Kind: "tournament", ID: id} }

// Info is all of it.
type Info struct {
	Heading *Heading
	Texts   *Texts
	// Corrected has the outcomes that directors gave matches, by the match's id.
	Corrected map[string]tournamentv1.Outcome
}

// AddChanges makes a commit of the tournament store what differs from before.
func (i Info) AddChanges(commit *store.Commit, before Info) error {
	for id := range before.Corrected {
		if _, still := i.Corrected[id]; !still {
			commit.Own = append(commit.Own, store.IndexChange{Index: correctedIndex, Member: id, Remove: true})
		}
	}
	for id, outcome := range i.Corrected {
		if before.Corrected[id] != outcome {
			commit.Own = append(commit.Own, store.IndexChange{Index: correctedIndex, Member: id, Score: int64(outcome)})
		}
	}
	if proto.Equal(i.Heading, before.Heading) && proto.Equal(i.Texts, before.Texts) {
		return nil
	}
	heading, err := store.Marshal(i.Heading)
	if err != nil {
		return err
	}
	texts, err := store.Marshal(i.Texts)
	commit.DropLogs = append(commit.DropLogs, infoLog)
	commit.Appends = append(commit.Appends, store.Append{Log: infoLog, Entries: [][]byte{heading, texts}})
	return err
}

// ReadHeading returns a tournament's heading, which has no title if there is no such tournament.
func ReadHeading(ctx context.Context, s store.Store, id string) (*Heading, error) {
	heading := &Heading{}
	return heading, read(ctx, s, id, 0, heading)
}

// ReadTexts returns a tournament's texts.
func ReadTexts(ctx context.Context, s store.Store, id string) (*Texts, error) {
	texts := &Texts{}
	return texts, read(ctx, s, id, 1, texts)
}

func read(ctx context.Context, s store.Store, id string, after int, into proto.Message) error {
	entries, err := s.ReadLog(ctx, Key(id), infoLog, after, 1)
	if err != nil || len(entries) == 0 {
		return err
	}
	return store.Unmarshal(entries[0], into)
}

// ReadCorrection returns the outcome that a director gave a match, if one did.
func ReadCorrection(ctx context.Context, s store.Store, id, matchID string) (tournamentv1.Outcome, error) {
	scores, err := s.Scores(ctx, Key(id), correctedIndex, matchID)
	return tournamentv1.Outcome(scores[matchID]), err
}

// RoundItem is the id, among a tournament's notices, of the one about a player's next game.
const RoundItem = "round"

// ItemID returns the id in an inbox of one of a tournament's notices.
func ItemID(id, notice string) string { return "tournament-" + id + "-" + notice }
