package testenv

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var releasing sync.Mutex

// Released returns the path of the tengen of the commit in .ci/released. It is
// built once, and kept in the user's cache directory.
func Released(tb testing.TB) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("this test builds the released server and runs it")
	}
	root := Root(tb)
	named, err := os.ReadFile(filepath.Join(root, ".ci", "released"))
	if err != nil {
		tb.Fatal(err)
	}
	commit := strings.TrimSpace(string(named))
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = tb.TempDir()
	}
	path := filepath.Join(cache, "tengen", "released-"+commit)
	releasing.Lock()
	defer releasing.Unlock()
	if _, err := os.Stat(path); err == nil {
		return path
	}
	archive, err := exec.Command(Program(tb, "git"), "-C", root, "archive", commit).Output()
	if err != nil {
		Missing(tb, "a clone with the released commit, "+commit)
	}
	if err := buildArchive(Program(tb, "tar"), archive, tb.TempDir(), path); err != nil {
		tb.Fatal(err)
	}
	return path
}

func buildArchive(tar string, archive []byte, dir, path string) error {
	unpack := exec.Command(tar, "-x", "-C", dir)
	unpack.Stdin = bytes.NewReader(archive)
	if output, err := unpack.CombinedOutput(); err != nil {
		return fmt.Errorf("tar: %w\n%s", err, output)
	}
	// Another run of the tests must never find half a file.
	partial := fmt.Sprint(path, ".", os.Getpid())
	if err := Build(dir, partial); err != nil {
		return err
	}
	return os.Rename(partial, path)
}
