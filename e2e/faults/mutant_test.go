//go:build linux

package faults

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testenv"
)

// mutant builds tengen with one piece of a file replaced.
func mutant(t *testing.T, file, piece, replacement string) string {
	testenv.Binary(t)
	dir, path := t.TempDir(), filepath.Join(testenv.Root(t), file)
	source := string(must(os.ReadFile(path)))
	if strings.Count(source, piece) != 1 {
		t.Fatalf("%s no longer has %q just once; take the safeguard out some other way", file, piece)
	}
	changed, overlay, binary := filepath.Join(dir, filepath.Base(file)), filepath.Join(dir, "overlay.json"), filepath.Join(dir, "tengen")
	check(os.WriteFile(changed, []byte(strings.Replace(source, piece, replacement, 1)), 0o600))
	check(os.WriteFile(overlay, must(json.Marshal(map[string]any{"Replace": map[string]string{path: changed}})), 0o600))
	check(testenv.Build(testenv.Root(t), binary, "-overlay", overlay))
	return binary
}

func TestTheHarnessNoticesAMissingSafeguard(t *testing.T) {
	for name, m := range map[string]struct {
		file, piece, replacement string
		breaks                   []string
	}{
		"VersionCheck": {
			"pkg/store/redisstore/commit.lua", "if (found[1] or '0') ~= version or (was ~= '' and found[2] ~= was) then", "if false then",
			[]string{linearizable, retriesSucceed, eventsInOrder, logReplays, noHang, noLossOnTime},
		},
		"ReplayByRequestID": {"services/match/internal/records/request.go", `if requestID == "" {`, "if true {", []string{linearizable, retriesSucceed}},
		"GapRepair": {
			"services/match/internal/handlers/watch.go", "feed.Next(ctx, news.GetMatch()); err != nil {\n\t\t\treturn err\n\t\t}",
			"feed.Next(ctx, news.GetMatch()); err != nil { return err }\n" +
				"w.cursor[0] = max(w.cursor[0], news.GetMatch().GetSeq()-int32(len(news.GetPublic())))",
			[]string{eventsInOrder},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testenv.Program(t, "redis-server")
			w := onOneRedis(t, mutant(t, m.file, m.piece, m.replacement))
			// These are the quickest, and the ones that the safeguards are for.
			w.faults = slices.DeleteFunc(w.faults, func(f injection) bool { return !strings.Contains(f.name, "drop") })
			err := w.play(t, 30, 3000)
			if broken, ok := errors.AsType[*promise](err); !ok || !slices.Contains(m.breaks, broken.name) {
				t.Errorf("got %v, want one of %q", err, m.breaks)
			}
			t.Logf("%.300v", err)
		})
	}
}
