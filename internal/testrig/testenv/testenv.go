// Package testenv finds the outside parts that some tests need: programs such
// as redis-server, and the public test data beside the checkout. A test that
// lacks one is skipped, or failed when TENGEN_TEST_STRICT is set, as it is in CI.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Missing ends a test that cannot run without what.
func Missing(tb testing.TB, what string) {
	tb.Helper()
	if os.Getenv("TENGEN_TEST_STRICT") != "" {
		tb.Fatalf("this test needs %s, and TENGEN_TEST_STRICT forbids a skip", what)
	}
	tb.Skipf("this test needs %s", what)
}

// Long reports whether the long forms of tests are wanted, as they are in CI.
func Long() bool { return os.Getenv("TENGEN_TEST_LONG") != "" }

// LongOnly skips a test that is too slow for every run.
func LongOnly(tb testing.TB) {
	tb.Helper()
	if !Long() {
		tb.Skip("this test is slow: set TENGEN_TEST_LONG=1 to run it")
	}
}

// Program returns the path of an installed program.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	// Debian installs GNU Go, nginx and PgBouncer where not every user's PATH looks.
	for _, candidate := range []string{name, filepath.Join("/usr/games", name), filepath.Join("/usr/sbin", name)} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	Missing(tb, "the program "+name)
	return ""
}

// Root returns the directory of the checkout.
func Root(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.work")); err == nil {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			tb.Fatal("no go.work above the test's directory")
		}
		dir = parent
	}
}

// Data returns the path of a file of the public test data, such as
// "scoring/seki.jsonl". TENGEN_TEST_WITHOUT_DATA allows the skip even in a strict run.
func Data(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(Root(tb), "..", "shared", "testdata", filepath.FromSlash(name))
	if os.Getenv("TENGEN_TEST_WITHOUT_DATA") != "" {
		tb.Skip("this test needs ../shared/testdata/" + name)
	}
	if _, err := os.Stat(path); err != nil {
		Missing(tb, "../shared/testdata/"+name)
	}
	return path
}
