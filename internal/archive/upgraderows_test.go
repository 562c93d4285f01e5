package archive

import (
	"bytes"
	"fmt"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/tengen-go/tengen/internal/migrate"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// matchValue returns a match with the settings of format 1, whose id has a given length.
func matchValue(format byte, idLength int) []byte {
	value := protowire.AppendBytes(protowire.AppendTag([]byte{format}, 1, protowire.BytesType), bytes.Repeat([]byte("i"), idLength))
	if format > 1 {
		return value
	}
	return protowire.AppendBytes(protowire.AppendTag(value, 3, protowire.BytesType), []byte{2 << 3, 9})
}

func rowsOfEarlierFormatsAreMigrated(t *testing.T, url string) {
	first := newFirstTier(t)
	open(t, first, url)
	insert := func(kind, id string, value []byte) {
		data := must.Get(encode(store.Commit{Value: value, Appends: finished(id).Appends}))
		testenv.SQL(t, url, fmt.Sprintf(`INSERT INTO records VALUES ('%s', '%s', 1, '\x%x', now())`, kind, id, data))
	}
	review := []byte{1, 1 << 3, 7}
	// The length of a value moves its first byte within the row.
	wanted := map[string][]byte{"format 2": matchValue(2, 5)}
	insert("match", "format 2", matchValue(2, 5))
	for id, length := range map[string]int{"short": 5, "long": 500, "very long": 50_000} {
		insert("match", id, matchValue(1, length))
		wanted[id] = must.Get(migrate.ArchivedMatch(matchValue(1, length), nil))
	}
	insert("match", "reviewed", matchValue(2, 5))
	insert("review", "reviewed", review)
	wanted["reviewed"] = must.Get(migrate.ArchivedMatch(matchValue(2, 5), review))

	testenv.SQL(t, url, "DELETE FROM goose_db_version WHERE version_id = 3")
	open(t, first, url)
	wantSame(t, testenv.SQL(t, url, "SELECT kind, count(*) FROM records GROUP BY 1"), []string{"match|5"})
	for id, value := range wanted {
		data := must.Get(encode(store.Commit{Value: value, Appends: finished(id).Appends}))
		wantSame(t, testenv.SQL(t, url, fmt.Sprintf(`SELECT id FROM records WHERE data = '\x%x'`, data)), []string{id})
	}
}
