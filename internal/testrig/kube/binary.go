package kube

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// buildWithClusterDNS builds tengen with testdata/resolver.go added. That does what a pod's
// own /etc/resolv.conf would, which only root could give to a process.
func buildWithClusterDNS(tb testing.TB) string {
	root, overlay := testenv.Root(tb), filepath.Join(tb.TempDir(), "overlay.json")
	added := fields{filepath.Join(root, "cmd/tengen/resolver.go"): filepath.Join(root, "internal/testrig/kube/testdata/resolver.go")}
	must.Succeed(tb, os.WriteFile(overlay, must.Get(json.Marshal(fields{"Replace": added})), 0o600))
	return testenv.Command(tb, "cmd/tengen", "-overlay="+overlay)
}
