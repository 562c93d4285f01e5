package matchstore

import (
	"bytes"
	"context"
	"encoding/binary"
	"slices"

	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// RequestEntry returns where a match notes that it has carried a request out.
func RequestEntry(request *receipt.Receipt) store.IndexMember {
	if request == nil {
		return store.IndexMember{}
	}
	return store.IndexMember{Index: requestIndex, Member: string(request.GetKey())}
}

// Done reports whether a match has already carried a request out.
func (r *Matches) Done(ctx context.Context, m *stored.Match, request *receipt.Receipt) (bool, error) {
	if request == nil {
		return false, nil
	}
	key := string(request.GetKey())
	scores, err := r.Store.Scores(ctx, Key(m.GetId()), requestIndex, key)
	if fingerprint, done := scores[key]; done {
		return true, request.Check(&receipt.Receipt{Key: request.GetKey(), Fingerprint: new(int32(fingerprint))})
	}
	if err != nil || m.GetPhase() != game.Finished {
		return false, err
	}
	archive, err := r.archive(ctx, m.GetId())
	short := appendShortReceipt(nil, key, request.GetFingerprint())
	for kept := range slices.Chunk(archive.GetRequests(), len(short)) {
		if bytes.Equal(kept, short) {
			return true, nil
		} else if bytes.HasPrefix(kept, short[:shortKey]) {
			return true, receipt.ErrReused
		}
	}
	return false, err
}

// shortKey is how many bytes of a receipt's key a packed match keeps, beside two of its
// fingerprint. That is few, but all that they are compared with is the chat after one game.
const shortKey = 6

func appendShortReceipt(to []byte, key string, fingerprint int32) []byte {
	return binary.BigEndian.AppendUint16(append(to, key[:shortKey]...), uint16(fingerprint))
}
