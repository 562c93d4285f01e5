package testenv

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
)

var built struct {
	once sync.Once
	dir  string
	err  error
}

// Main is the TestMain of a package whose tests call [Binary].
func Main(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(built.dir)
}

// Binary builds tengen the first time, and returns its path.
func Binary(tb testing.TB) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("this test builds the server and runs it")
	}
	root := Root(tb)
	built.once.Do(func() {
		// go test caches a result until a file that the test itself looked at changes.
		for _, source := range []string{"go.mod", "clients", "cmd", "internal", "pkg", "services", "web"} {
			_ = filepath.WalkDir(filepath.Join(root, source), func(string, fs.DirEntry, error) error { return nil })
		}
		if built.dir, built.err = os.MkdirTemp("", "tengen-test"); built.err == nil { //nolint:usetesting // it outlasts this test
			built.err = Build(root, filepath.Join(built.dir, "tengen"))
		}
	})
	if built.err != nil {
		tb.Fatal(built.err)
	}
	return filepath.Join(built.dir, "tengen")
}

// Build builds the tengen of a checkout, with any further flags of go build.
func Build(root, path string, flags ...string) error {
	build := exec.Command("go", slices.Concat([]string{"build", "-buildvcs=false", "-o", path}, flags, []string{"./cmd/tengen"})...)
	build.Dir = root
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	return nil
}
