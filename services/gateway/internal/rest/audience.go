package rest

import (
	"context"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/broadcast"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// audiences holds one stream for all the spectators who ask the same of a match.
// Package relay has the method.
type audiences struct {
	// match carries the service credential, so that the stream is no one's.
	match grpc.ClientConnInterface
	hub   broadcast.Hub[audience, relayed]
}

type audience struct {
	matchID, inviteCode      string
	includePrivate, keepOpen bool
}

// relayed is an event of an audience's stream, and the numbers that it follows.
// The first has no event, and tells where the stream began.
type relayed struct {
	event               *transcoded
	after, privateAfter int32
}

// join makes a spectator who is up to date one of an audience, until it hangs up.
func (a *audiences) join(u *upstream) (*broadcast.Reader[relayed], error) {
	w := u.watch
	key := audience{w.GetId(), w.GetInviteCode(), w.GetIncludePrivate(), w.GetKeepOpen()}
	request := &matchv1.WatchMatchRequest{
		Id: key.matchID, InviteCode: key.inviteCode, IncludePrivate: key.includePrivate, KeepOpen: key.keepOpen,
		After: new(w.GetAfter()), PrivateAfter: w.GetPrivateAfter(),
	}
	shared := &upstream{route: &route{method: u.route.method, conn: a.match}, request: request, watch: request, eventType: u.eventType}
	return a.hub.Join(u.opened, key, func(ctx context.Context, ready func(), publish func(relayed)) error {
		publish(relayed{after: request.GetAfter(), privateAfter: request.GetPrivateAfter()})
		ready()
		err := shared.open(ctx)
		for err == nil {
			next := relayed{after: request.GetAfter(), privateAfter: request.GetPrivateAfter()}
			if next.event, err = shared.next(ctx); err == nil {
				publish(next)
			}
		}
		return err
	})
}

// receiveShared returns the audience's next event that is new to u. If u has
// missed one, the error makes it resume on a stream of its own.
func (u *upstream) receiveShared() (*transcoded, error) {
	for w := u.watch; ; {
		switch r, err := u.shared.Next(u.opened); {
		case err != nil:
			return nil, err
		case r.after > w.GetAfter() || w.GetIncludePrivate() && r.privateAfter > w.GetPrivateAfter():
			return nil, fault.Unavailable()
		case r.event != nil && (r.event.seq > w.GetAfter() || r.event.privateSeq > w.GetPrivateAfter()):
			return r.event, nil
		}
	}
}
