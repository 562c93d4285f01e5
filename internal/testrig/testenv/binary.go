package testenv

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

var built struct {
	sync.Mutex
	dir string
	// outcomes has an entry for each command that has been built.
	outcomes map[string]error
}

// Main is the TestMain of a package whose tests call [Binary].
func Main(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(built.dir)
}

// Binary builds tengen the first time, and returns its path.
func Binary(tb testing.TB) string {
	tb.Helper()
	return Command(tb, "cmd/tengen")
}

// Command builds the program in a directory of the checkout the first time, with any
// further flags of go build, and returns its path.
func Command(tb testing.TB, dir string, flags ...string) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("this test builds " + dir + " and runs it")
	}
	root := Root(tb)
	built.Lock()
	defer built.Unlock()
	if built.dir == "" {
		// go test caches a result until a file that the test itself looked at changes.
		for _, source := range []string{"go.mod", "clients", "cmd", "examples", "internal", "pkg", "proto", "services", "web"} {
			_ = filepath.WalkDir(filepath.Join(root, source), func(string, fs.DirEntry, error) error { return nil })
		}
		made, err := os.MkdirTemp("", "tengen-test") //nolint:usetesting // it outlasts this test
		if err != nil {
			tb.Fatal(err)
		}
		built.dir, built.outcomes = made, map[string]error{}
	}
	path := filepath.Join(built.dir, url.PathEscape(strings.Join(flags, " ")), filepath.Base(dir))
	if _, tried := built.outcomes[path]; !tried {
		built.outcomes[path] = build(root, dir, path, flags...)
	}
	if err := built.outcomes[path]; err != nil {
		tb.Fatal(err)
	}
	return path
}

// Build builds the tengen of a checkout, with any further flags of go build.
func Build(root, path string, flags ...string) error {
	return build(root, "cmd/tengen", path, flags...)
}

func build(root, dir, path string, flags ...string) error {
	// Leaving out a debugger's tables makes linking quicker.
	command := exec.Command("go", slices.Concat([]string{"build", "-buildvcs=false", "-ldflags=-w", "-o", path}, flags, []string{"./" + dir})...)
	command.Dir = root
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	return nil
}
