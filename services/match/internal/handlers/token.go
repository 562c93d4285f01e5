package handlers

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"math"

	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/records"
)

// A page token's first byte says which kind of list it belongs to.
const (
	logTokenKind  = 'L'
	listTokenKind = 'M'
)

func pageSize(req pageRequest, usual, largest int) int {
	return min(cmp.Or(int(req.GetPageSize()), usual), largest)
}

func badToken() error {
	return fault.Invalid("pageToken", "is not the nextPageToken of an earlier page of this list")
}

func tokenBody(token string, kind byte) ([]byte, bool) {
	data, err := base64.RawURLEncoding.Strict().DecodeString(token)
	if err != nil || len(data) == 0 || data[0] != kind {
		return nil, false
	}
	return data[1:], true
}

func logToken(cursor records.Cursor) string {
	data := []byte{logTokenKind}
	for _, n := range cursor {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return base64.RawURLEncoding.EncodeToString(data)
}

func readLogToken(token string) (records.Cursor, error) {
	var cursor records.Cursor
	if token == "" {
		return cursor, nil
	}
	data, _ := tokenBody(token, logTokenKind)
	for i := range cursor {
		n, width := binary.Uvarint(data)
		if width <= 0 || n > math.MaxInt32 {
			return cursor, badToken()
		}
		cursor[i], data = int32(n), data[width:]
	}
	if len(data) > 0 {
		return cursor, badToken()
	}
	return cursor, nil
}

func listToken(after *store.Entry) string {
	if after == nil {
		return ""
	}
	data := binary.BigEndian.AppendUint64([]byte{listTokenKind}, uint64(after.Score))
	return base64.RawURLEncoding.EncodeToString(append(data, after.Member...))
}

func readListToken(token string) (after *store.Entry, err error) {
	if token == "" {
		return after, nil
	}
	data, ok := tokenBody(token, listTokenKind)
	if !ok || len(data) <= 8 || len(data) > store.MaxName || binary.BigEndian.Uint64(data) > store.MaxScore {
		return nil, badToken()
	}
	return &store.Entry{Score: int64(binary.BigEndian.Uint64(data)), Member: string(data[8:])}, nil
}
