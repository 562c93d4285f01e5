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

// FirstRelease is the commit of the release that wrote format 1.
const FirstRelease = "a73ffe476b378aa6d28d65d5acff97bc489dc54d"

// LatestRelease returns the commit in .ci/released.
func LatestRelease(tb testing.TB) string {
	tb.Helper()
	named, err := os.ReadFile(filepath.Join(Root(tb), ".ci", "released"))
	if err != nil {
		tb.Fatal(err)
	}
	return strings.TrimSpace(string(named))
}

// Released returns the path of the tengen of a released commit. It is built once, and
// kept in the user's cache directory.
func Released(tb testing.TB, commit string) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("this test builds the released server and runs it")
	}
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
	archive, err := exec.Command(Program(tb, "git"), "-C", Root(tb), "archive", commit).Output()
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
