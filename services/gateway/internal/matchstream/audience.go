package matchstream

import (
	"context"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/broadcast"
	"github.com/tengen-go/tengen/internal/rpc"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/gateway/internal/stream"
)

// audiences holds one stream for all the spectators who ask the same of a match.
// Package relay has the method.
type audiences struct {
	match    grpc.ClientConnInterface
	visitors rpc.Visitors
	hub      broadcast.Hub[audience, relayed]
}

type audience struct {
	matchID, inviteCode      string
	includePrivate, keepOpen bool
}

// relayed is an event of an audience's stream, and the numbers that it follows.
// The first has no event, and tells where the stream began.
type relayed struct {
	event               *stream.Encoded
	after, privateAfter int32
}

// joinAudience makes a spectator who is up to date one of an audience, until it hangs up.
func (w *watch) joinAudience(handOver *matchv1.Event) (err error) {
	// An audience goes by the service's numbers, whatever its first member asked for.
	w.request.After, w.request.PrivateAfter = new(handOver.GetSeq()), handOver.GetPrivateSeq()
	key := audience{w.request.GetId(), w.request.GetInviteCode(), w.request.GetIncludePrivate(), w.request.GetKeepOpen()}
	request := &matchv1.WatchMatchRequest{
		Id: key.matchID, InviteCode: key.inviteCode, IncludePrivate: key.includePrivate, KeepOpen: key.keepOpen,
		After: new(handOver.GetSeq()), PrivateAfter: handOver.GetPrivateSeq(),
	}
	call := stream.Call{Conn: w.audiences.match, Method: w.call.Method, Request: request, EventType: w.call.EventType, Options: w.call.Options}
	if w.pace == nil {
		w.pace = w.call.Pace()
	}
	if w.loggedIn {
		// The spectator's own stream is silent now, but it ends when the login does, or
		// when they block someone.
		go func(own *stream.Upstream, hangUp context.CancelCauseFunc) {
			_, err := own.Receive()
			hangUp(err)
		}(w.upstream, w.hangUp)
	} else if w.audiences.visitors != nil {
		w.audiences.visitors.Watch(w.opened, w.hangUp)
	}
	w.shared, err = w.audiences.hub.Join(w.opened, key, func(ctx context.Context, ready func(), publish func(relayed)) error {
		publish(relayed{after: request.GetAfter(), privateAfter: request.GetPrivateAfter()})
		ready()
		shared := &watch{ctx: ctx, call: call, request: request}
		err := shared.open()
		for err == nil {
			next := relayed{after: request.GetAfter(), privateAfter: request.GetPrivateAfter()}
			if next.event, err = shared.next(); err == nil {
				publish(next)
			}
		}
		return err
	})
	return err
}

// receiveShared returns the audience's next event that is new to w. If w has
// missed one, the error makes it resume on a stream of its own.
func (w *watch) receiveShared() (*stream.Encoded, error) {
	for after, privateAfter := w.request.GetAfter(), w.request.GetPrivateAfter(); ; {
		switch r, err := w.shared.Next(w.opened); {
		case w.opened.Err() != nil:
			return nil, context.Cause(w.opened)
		case err != nil:
			return nil, err
		case r.after > after || w.request.GetIncludePrivate() && r.privateAfter > privateAfter:
			return nil, fault.Unavailable()
		case r.event != nil && (matchEvent(r.event).GetSeq() > after || matchEvent(r.event).GetPrivateSeq() > privateAfter):
			return r.event, nil
		}
	}
}
