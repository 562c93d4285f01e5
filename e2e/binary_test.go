package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/tengen-go/tengen/internal/testenv"
)

var built struct {
	once      sync.Once
	dir, path string
	err       error
}

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(built.dir)
}

// binary builds tengen the first time, and returns its path.
func binary(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("this test builds the server and runs it")
	}
	root := testenv.Root(t)
	built.once.Do(func() {
		// go test caches a result until a file that the test itself looked at changes.
		for _, source := range []string{"go.mod", "clients", "cmd", "internal", "pkg", "services"} {
			_ = filepath.WalkDir(filepath.Join(root, source), func(string, fs.DirEntry, error) error { return nil })
		}
		if built.dir, built.err = os.MkdirTemp("", "tengen-e2e"); built.err != nil {
			return
		}
		built.path = filepath.Join(built.dir, "tengen")
		build := exec.Command("go", "build", "-buildvcs=false", "-o", built.path, "./cmd/tengen")
		build.Dir = root
		if output, err := build.CombinedOutput(); err != nil {
			built.err = fmt.Errorf("go build: %w\n%s", err, output)
		}
	})
	must(t, built.err)
	return built.path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
