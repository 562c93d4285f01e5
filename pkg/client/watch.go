package client

import (
	"context"
	"errors"
	"io"
	"iter"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// WatchMatch yields each event of a match once and in order, through lost
// connections and restarts of the server. It ends when the match has finished,
// unless the request keeps it open, or else with one error.
func (c *Client) WatchMatch(ctx context.Context, request *matchv1.WatchMatchRequest) iter.Seq2[*matchv1.Event, error] {
	return func(yield func(*matchv1.Event, error) bool) {
		next := &matchv1.WatchMatchRequest{}
		proto.Merge(next, request)
		finished := false
		w := watch[matchv1.Event]{
			client: c,
			name:   "WatchMatch",
			open: func(ctx context.Context) (grpc.ServerStreamingClient[matchv1.Event], error) {
				return c.Matches.WatchMatch(ctx, proto.CloneOf(next))
			},
			complete: func() bool { return !next.GetKeepOpen() && (finished || c.endedBy(ctx, next)) },
		}
		w.run(ctx, func(event *matchv1.Event, err error) bool {
			if event.GetSeq() > 0 {
				next.After = new(event.GetSeq())
			}
			next.PrivateAfter = max(next.GetPrivateAfter(), event.GetPrivateSeq())
			finished = finished || event.GetFinished() != nil || event.GetSnapshot().GetPhase() == matchv1.Phase_PHASE_FINISHED
			return yield(event, err)
		})
	}
}

// endedBy tells a stream that was resumed after the match's end from one that a
// proxy closed.
func (c *Client) endedBy(ctx context.Context, resume *matchv1.WatchMatchRequest) bool {
	answer, err := c.Matches.GetMatch(ctx, &matchv1.GetMatchRequest{Id: resume.GetId(), InviteCode: resume.GetInviteCode()})
	match := answer.GetMatch()
	return err == nil && match.GetPhase() == matchv1.Phase_PHASE_FINISHED && match.GetVersion() <= resume.GetAfter()
}

// WatchPlayer yields all that concerns the player who is logged in. After a lost
// connection it goes on with a new snapshot. It ends only with an error.
func (c *Client) WatchPlayer(ctx context.Context) iter.Seq2[*lobbyv1.PlayerEvent, error] {
	w := watch[lobbyv1.PlayerEvent]{client: c, name: "WatchPlayer"}
	w.open = func(ctx context.Context) (grpc.ServerStreamingClient[lobbyv1.PlayerEvent], error) {
		return c.Players.WatchPlayer(ctx, &lobbyv1.WatchPlayerRequest{})
	}
	return func(yield func(*lobbyv1.PlayerEvent, error) bool) { w.run(ctx, yield) }
}

// WatchLobby yields matches as they open and close. After a lost connection it
// goes on with a new snapshot. It ends only with an error.
func (c *Client) WatchLobby(ctx context.Context) iter.Seq2[*lobbyv1.LobbyEvent, error] {
	w := watch[lobbyv1.LobbyEvent]{client: c, name: "WatchLobby"}
	w.open = func(ctx context.Context) (grpc.ServerStreamingClient[lobbyv1.LobbyEvent], error) {
		return c.Lobby.WatchLobby(ctx, &lobbyv1.WatchLobbyRequest{})
	}
	return func(yield func(*lobbyv1.LobbyEvent, error) bool) { w.run(ctx, yield) }
}

// watch is a stream that opens itself again.
type watch[E any] struct {
	client *Client
	name   string
	open   func(context.Context) (grpc.ServerStreamingClient[E], error)
	// complete says whether a stream that has closed had no more to tell. Nil
	// means that there is always more.
	complete func() bool
}

func (w watch[E]) run(ctx context.Context, yield func(*E, error) bool) {
	var pauses backoff
	for {
		heard := false
		err := w.client.withLogin(ctx, func(ctx context.Context) error {
			heard = false
			return w.read(ctx, func(event *E) bool {
				heard, pauses = true, backoff{}
				return yield(event, nil)
			})
		})
		closed := errors.Is(err, io.EOF)
		if err == nil || closed && w.complete != nil && w.complete() {
			return
		}
		// A login that ran out while it was in use can be renewed once more.
		again := closed || retryable(err) || heard && stale(err)
		if ctx.Err() != nil || again && !w.client.wait(ctx, pauses.after(err), w.name, err) {
			again, err = false, ctx.Err()
		}
		if !again {
			yield(nil, err)
			return
		}
	}
}

// read returns nil if take has had enough, and otherwise what ended the stream.
func (w watch[E]) read(ctx context.Context, take func(*E) bool) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stream, err := w.open(ctx)
	for err == nil {
		var event *E
		if event, err = stream.Recv(); err == nil && !take(event) {
			break
		}
	}
	return err
}
