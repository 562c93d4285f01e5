package handlers

import (
	"slices"
	"testing"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
)

func FuzzPageTokens(f *testing.F) {
	f.Add(logToken(matchstore.Cursor{300, 0, 1, 1 << 30}))
	f.Fuzz(func(t *testing.T, token string) {
		cursor, err := readLogToken(token)
		if again, _ := readLogToken(logToken(cursor)); err == nil && (again != cursor || slices.Min(cursor[:]) < 0) {
			t.Errorf("%v came back as %v", cursor, again)
		}
		if err != nil && fault.ReasonOf(err) != apiv1.Reason_INVALID_ARGUMENT {
			t.Errorf("it is refused as %v", err)
		}
	})
}
