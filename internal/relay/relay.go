// Package relay is how a gateway and the match service agree to send a match's
// events between them once, however many spectators the gateway has.
//
// Each spectator has a stream of its own, which admits it, counts against its
// limits and brings it up to date. If the gateway made an offer and the viewer
// will see no more and no less than any other spectator, that stream then sends
// a [HandOver] and stays silent, and the gateway passes on the events of one that
// it holds for them all.
package relay

import (
	"context"

	"google.golang.org/grpc/metadata"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

const header = "tengen-hand-over"

// Offer adds to a stream's metadata that its caller can do without its live events.
func Offer(md metadata.MD) metadata.MD {
	md.Set(header, "offered")
	return md
}

// Offered reports whether the caller of a stream made an offer.
func Offered(ctx context.Context) bool {
	return len(metadata.ValueFromIncomingContext(ctx, header)) > 0
}

// HandOver returns the last message of a stream that takes the offer, with the
// numbers that the stream has reached.
func HandOver(seq, privateSeq int32) *matchv1.Event {
	return &matchv1.Event{Seq: seq, PrivateSeq: privateSeq, Kind: &matchv1.Event_HandOver{HandOver: &matchv1.HandOver{}}}
}
