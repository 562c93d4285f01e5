//go:build linux

package faults

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// buildMutant builds a tengen whose store is wrapped by testdata/mutant.go, which
// takes away the safeguard that TENGEN_MUTANT names. So a mutant depends on the
// store's interface, and not on how any service is written.
func buildMutant(t *testing.T) string {
	testenv.Binary(t)
	dir, command := t.TempDir(), filepath.Join(testenv.Root(t), "cmd", "tengen")
	renamed, overlay, binary := filepath.Join(dir, "store.go"), filepath.Join(dir, "overlay.json"), filepath.Join(dir, "tengen")
	// If this finds nothing, the method is declared twice and the build fails.
	must.Do(os.WriteFile(renamed, bytes.Replace(must.Get(os.ReadFile(filepath.Join(command, "store.go"))), []byte(" openStore("), []byte(" openSoundStore("), 1), 0o600))
	must.Do(os.WriteFile(overlay, must.Get(json.Marshal(map[string]any{"Replace": map[string]string{
		filepath.Join(command, "store.go"):  renamed,
		filepath.Join(command, "mutant.go"): must.Get(filepath.Abs(filepath.Join("testdata", "mutant.go"))),
	}})), 0o600))
	must.Do(testenv.Build(testenv.Root(t), binary, "-overlay", overlay))
	return binary
}

func TestTheHarnessNoticesAMissingSafeguard(t *testing.T) {
	testenv.LongOnly(t)
	testenv.Program(t, "redis-server")
	binary := buildMutant(t)
	for mutant, breaks := range map[string][]string{
		"VersionCheck":      {linearizable, retriesSucceed, eventsInOrder, logReplays, noHang, noLossOnTime},
		"ReplayByRequestID": {linearizable, retriesSucceed},
		"GapRepair":         {eventsInOrder},
	} {
		t.Run(mutant, func(t *testing.T) {
			t.Parallel()
			w := onOneRedis(t, testenv.Plan{Binary: binary, Env: []string{"TENGEN_MUTANT=" + mutant}})
			// These are the quickest, and the ones that the safeguards are for.
			w.only = "drop"
			err := w.play(t, 30, 3000)
			if broken, ok := errors.AsType[*promise](err); !ok || !slices.Contains(breaks, broken.name) {
				t.Errorf("got %v, want one of %q", err, breaks)
			}
			t.Logf("%.300v", err)
		})
	}
}
