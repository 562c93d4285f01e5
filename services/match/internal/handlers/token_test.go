package handlers

import (
	"slices"
	"testing"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/records"
)

func FuzzPageTokens(f *testing.F) {
	f.Add(logToken(records.Cursor{300, 0, 1, 1 << 30}))
	f.Add(listToken(&store.Entry{Member: "match", Score: store.MaxScore}))
	f.Fuzz(func(t *testing.T, token string) {
		cursor, logErr := readLogToken(token)
		if again, _ := readLogToken(logToken(cursor)); logErr == nil && (again != cursor || slices.Min(cursor[:]) < 0) {
			t.Errorf("%v came back as %v", cursor, again)
		}
		after, listErr := readListToken(token)
		if again, _ := readListToken(listToken(after)); after != nil && (*again != *after || after.Score < 0) {
			t.Errorf("%v came back as %v", after, again)
		}
		if token != "" && fault.ReasonOf(logErr) != apiv1.Reason_INVALID_ARGUMENT && fault.ReasonOf(listErr) != apiv1.Reason_INVALID_ARGUMENT {
			t.Errorf("neither kind of list refuses it: %v, %v", logErr, listErr)
		}
	})
}
