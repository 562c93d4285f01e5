package archive

import (
	"fmt"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/tengen-go/tengen/internal/migrate"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// matchValue returns a match, which in format 1 has the settings of that format.
func matchValue(format byte) []byte {
	value := protowire.AppendString(protowire.AppendTag([]byte{format}, 1, protowire.BytesType), "id")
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
		data[0] = 2
		testenv.SQL(t, url, fmt.Sprintf(`INSERT INTO records VALUES ('%s', '%s', 1, '\x%x', now())`, kind, id, data))
	}
	review := []byte{1, 1 << 3, 7}
	wanted := map[string][]byte{}
	for id, format := range map[string]byte{"format 1": 1, "format 2": 2, "reviewed": 2} {
		var kept []byte
		if insert("match", id, matchValue(format)); id == "reviewed" {
			kept = review
			insert("review", id, review)
		}
		wanted[id] = must.Get(migrate.ArchivedMatch(store.Commit{Value: matchValue(format)}, kept)).Value
	}
	testenv.SQL(t, url, `UPDATE records SET result = '{"black_id": "a", "black_name": "Ann", "white_name": "CPU"}' WHERE id = 'format 2'`)

	testenv.SQL(t, url, "DELETE FROM goose_db_version WHERE version_id >= 3")
	testenv.SQL(t, url, "DROP TABLE names CASCADE")
	testenv.SQL(t, url, "ALTER TABLE identity DROP names_ms")
	open(t, first, url)
	wantSame(t, testenv.SQL(t, url, "SELECT kind, count(*) FROM records GROUP BY 1"), []string{"match|3"})
	wantSame(t, testenv.SQL(t, url, "SELECT black_id, black_name, white_name FROM results"), []string{"a|Ann|CPU"})
	wantSame(t, testenv.SQL(t, url, "SELECT count(*) FROM records WHERE result::text LIKE '%Ann%'"), []string{"0"})
	for id, value := range wanted {
		data := must.Get(encode(store.Commit{Value: value, Appends: finished(id).Appends}))
		wantSame(t, testenv.SQL(t, url, fmt.Sprintf(`SELECT id FROM records WHERE data = '\x%x'`, data)), []string{id})
	}
}
