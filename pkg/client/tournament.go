package client

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
)

// WatchTournament yields a snapshot of a tournament as it stands, and again after
// each change. Only the changes cross the network. It ends only with an error.
func (c *Client) WatchTournament(ctx context.Context, id string) iter.Seq2[*tournamentv1.TournamentEvent, error] {
	w := watch[tournamentv1.TournamentEvent]{client: c, name: "WatchTournament"}
	w.open = func(ctx context.Context) (grpc.ServerStreamingClient[tournamentv1.TournamentEvent], error) {
		return c.Tournaments.WatchTournament(ctx, &tournamentv1.WatchTournamentRequest{Id: id, Changes: true})
	}
	return func(yield func(*tournamentv1.TournamentEvent, error) bool) {
		var known *tournamentv1.Tournament
		w.run(ctx, func(event *tournamentv1.TournamentEvent, err error) bool {
			if event.GetSnapshot() == nil && event.GetChanges() == nil {
				return yield(event, err)
			}
			known = ApplyTournamentEvent(known, event)
			event.Kind = &tournamentv1.TournamentEvent_Snapshot{Snapshot: proto.CloneOf(known)}
			return yield(event, nil)
		})
	}
}

// ApplyTournamentEvent returns a tournament after the next event of its stream. It
// changes neither, and the result shares rows with both.
func ApplyTournamentEvent(before *tournamentv1.Tournament, event *tournamentv1.TournamentEvent) *tournamentv1.Tournament {
	changes := event.GetChanges()
	if changes == nil {
		return cmp.Or(event.GetSnapshot(), before)
	}
	t, whole := proto.CloneOf(changes.GetTournament()), func(list string) bool { return slices.Contains(changes.GetWhole(), list) }
	board := func(p *tournamentv1.Pairing) [2]int32 { return [2]int32{p.GetRound(), p.GetBoard()} }
	t.Players = merge(before.GetPlayers(), t.Players, whole("players"), (*tournamentv1.Entry).GetAccountId)
	t.Invited = merge(before.GetInvited(), t.Invited, whole("invited"), (*tournamentv1.Invitation).GetAccountId)
	t.Pairings = merge(before.GetPairings(), t.Pairings, whole("pairings"), board)
	t.NextPairings = merge(before.GetNextPairings(), t.NextPairings, whole("nextPairings"), board)
	t.Byes = merge(before.GetByes(), t.Byes, whole("byes"), func(b *tournamentv1.Bye) [2]any { return [2]any{b.GetRound(), b.GetAccountId()} })
	t.Messages = merge(before.GetMessages(), t.Messages, whole("messages"), (*tournamentv1.TournamentMessage).GetNumber)

	figures := map[string]*tournamentv1.Standing{}
	for _, s := range slices.Concat(before.GetStandings(), t.Standings) {
		figures[s.GetAccountId()] = s
	}
	t.Standings = make([]*tournamentv1.Standing, len(t.Players))
	for i := range t.Standings {
		var id string
		var place int32
		if len(changes.GetOrder()) > 0 {
			id, place = t.Players[changes.GetOrder()[i]].GetAccountId(), changes.GetPlaces()[i]
		} else {
			id, place = before.GetStandings()[i].GetAccountId(), before.GetStandings()[i].GetPlace()
		}
		t.Standings[i] = proto.CloneOf(figures[id])
		t.Standings[i].Place = place
	}
	return t
}

// merge puts each changed row in the place of the one with its key, or else at the end.
func merge[R any, K comparable](before, changed []R, whole bool, key func(R) K) []R {
	if whole {
		return changed
	}
	rows, positions := slices.Clone(before), make(map[K]int, len(before))
	for i, row := range before {
		positions[key(row)] = i
	}
	for _, row := range changed {
		if i, known := positions[key(row)]; known {
			rows[i] = row
		} else {
			rows = append(rows, row)
		}
	}
	return rows
}
