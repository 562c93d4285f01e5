package main

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

func TestTheLedgerCountsEachGameOnceThroughRepeatsAndACrash(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ledger")
	torn := `{"cursor":"1","match":"a","winner":"ann"}` + "\n" + `{"cursor":"2","match":"b","win`
	if err := os.WriteFile(path, []byte(torn), 0o600); err != nil {
		t.Fatal(err)
	}
	var l *ledger
	for _, step := range []struct {
		after string
		entry
	}{
		{"1", entry{Cursor: "2", Match: "b", Winner: "bo"}},
		{"2", entry{Cursor: "3", Match: "a", Winner: "ann"}},
		{"3", entry{Cursor: "4", Match: "b", Annulled: true}},
		{"4", entry{Cursor: "5", Match: "b", Winner: "bo"}},
		{"5", entry{Cursor: "6"}},
	} {
		var err error
		if l, err = openLedger(path); err != nil || l.cursor != step.after {
			t.Fatalf("the ledger opened as %+v (%v), want it at %s", l, err, step.after)
		}
		if err := l.add(step.entry); err != nil {
			t.Fatal(err)
		}
		_ = l.file.Close()
	}
	answer := httptest.NewRecorder()
	if l.ServeHTTP(answer, nil); answer.Body.String() != `{"games":2,"wins":{"ann":1}}`+"\n" {
		t.Errorf("the counts are %s", answer.Body)
	}
}
