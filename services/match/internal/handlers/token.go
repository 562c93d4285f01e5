package handlers

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"math"

	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
)

// logTokenKind is the first byte of a log's page token.
const logTokenKind = 'L'

func pageSize(req pageRequest, usual, largest int) int {
	return min(cmp.Or(int(req.GetPageSize()), usual), largest)
}

func badToken() error {
	return fault.BadField("pageToken", "request.pageToken", "must be the nextPageToken of an earlier page of this list")
}

func logToken(cursor matchstore.Cursor) string {
	data := []byte{logTokenKind}
	for _, n := range cursor {
		data = binary.AppendUvarint(data, uint64(n))
	}
	return base64.RawURLEncoding.EncodeToString(data)
}

func readLogToken(token string) (matchstore.Cursor, error) {
	var cursor matchstore.Cursor
	if token == "" {
		return cursor, nil
	}
	data, err := base64.RawURLEncoding.Strict().DecodeString(token)
	data, isLogs := bytes.CutPrefix(data, []byte{logTokenKind})
	if err != nil || !isLogs {
		return cursor, badToken()
	}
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
