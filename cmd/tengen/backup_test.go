package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/backup"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// dataWithOneItem returns the directory of a stopped server.
func dataWithOneItem(t *testing.T) string {
	data := t.TempDir()
	s := must.Get(boltstore.Open(filepath.Join(data, "tengen.db")))
	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: store.Key{Kind: "note", ID: "a"}, Value: []byte("value")}))
	must.Succeed(t, backup.Claim(t.Context(), s))
	must.Succeed(t, s.Close())
	return data
}

func TestANamedStoreIsBackedUpWhateverServerTheEnvironmentNames(t *testing.T) {
	t.Setenv("TENGEN_SERVER", "http://"+testenv.FreeAddr(t))
	if said := output(t, "backup", "--data", dataWithOneItem(t), filepath.Join(t.TempDir(), "backup")); !strings.HasPrefix(said, "Copied 1 items") {
		t.Errorf("it said %q", said)
	}
}

func TestABackupGoesThroughAPipe(t *testing.T) {
	file, copied, scratch := output(t, "backup", "--data", dataWithOneItem(t), "-"), t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", scratch)
	restore := func(input string, flags ...string) string {
		var said strings.Builder
		err := run(t.Context(), append([]string{"restore", "--data", copied, "-"}, flags...), bytes.NewBufferString(input), &said, io.Discard)
		return fmt.Sprint(&said, err)
	}
	// The last would be refused if an earlier one had stored anything.
	for _, step := range [][2]string{
		{restore(file[:len(file)-1]), "standard input: the file is damaged or cut short"},
		{restore(file[:len(file)-1], "--check-only"), "cut short"},
		{restore(""), "not a Tengen backup"},
		{restore(file, "--check-only"), "A whole backup of 1 items"},
		{restore(file), "Restored 1 items from standard input"},
	} {
		if !strings.Contains(step[0], step[1]) {
			t.Errorf("got %q, want %q", step[0], step[1])
		}
	}
	if left := must.Get(os.ReadDir(scratch)); len(left) > 0 {
		t.Errorf("a copy of the backup is left: %v", left)
	}
}

// fullDisk takes so many bytes.
type fullDisk struct{ room int }

func (d *fullDisk) Write(data []byte) (int, error) {
	if d.room -= len(data); d.room < 0 {
		return 0, syscall.ENOSPC
	}
	return len(data), nil
}

func TestABackupThatItsOutputCutsShortFails(t *testing.T) {
	c := startConsole(t)
	for _, args := range [][]string{{"backup", "--data", dataWithOneItem(t), "-"}, {"backup", "--server", c.url, "--data", c.data, "-"}} {
		// A later backup of a server is longer, since each is in the audit log.
		for _, room := range []int{0, len(output(t, args...)) - 1} {
			if err := run(t.Context(), args, nil, &fullDisk{room}, io.Discard); !errors.Is(err, syscall.ENOSPC) {
				t.Errorf("%q with room for %d bytes: %v", args, room, err)
			}
		}
	}
}

func TestABackupWaitsForAServerButNeverBeginsTwice(t *testing.T) {
	c := startConsole(t)
	proxy := httputil.NewSingleHostReverseProxy(must.Get(url.Parse(c.url)))
	var calls atomic.Int32
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch calls.Add(1) {
		case 1:
			w.WriteHeader(http.StatusServiceUnavailable)
		case 3:
			// All the data, and then a broken link in place of the word that it was all.
			whole := httptest.NewRecorder()
			proxy.ServeHTTP(whole, r)
			w.Header().Set("Content-Type", whole.Header().Get("Content-Type"))
			_, _ = w.Write(whole.Body.Bytes()[:bytes.LastIndex(whole.Body.Bytes(), []byte(`"last"`))])
			_ = http.NewResponseController(w).Flush()
			panic(http.ErrAbortHandler)
		default:
			proxy.ServeHTTP(w, r)
		}
	}))
	defer front.Close()
	args := []string{"backup", "--server", front.URL, "--data", c.data, "-"}
	var file, said bytes.Buffer
	must.Succeed(t, run(t.Context(), args, nil, &file, &said))
	if _, err := backup.Check(bytes.NewReader(file.Bytes()), func(string, int, int) {}); err != nil || !strings.Contains(said.String(), "Waiting up to 1m0s for the server") {
		t.Errorf("the backup has the fault %v, and the command said:\n%s", err, &said)
	}
	if err := run(t.Context(), args, nil, io.Discard, io.Discard); !strings.Contains(fmt.Sprint(err), "standard output has no whole backup") || calls.Load() != 3 {
		t.Errorf("a backup that was cut short ended with %v, after %d calls in all", err, calls.Load())
	}
}

func TestTheWaitHasAnEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var said strings.Builder
		began, w := time.Now(), waiter{limit: time.Minute, notices: &said}
		err := w.until(t.Context(), "the store", func() (bool, error) { return true, store.ErrUnavailable })
		if !errors.Is(err, store.ErrUnavailable) || time.Since(began) != time.Minute || strings.Count(said.String(), "Waiting") != 1 {
			t.Errorf("it ended after %v with %v, and said %q", time.Since(began), err, &said)
		}
	})
	data, nowhere := dataWithOneItem(t), testenv.FreeAddr(t)
	file := filepath.Join(t.TempDir(), "backup")
	output(t, "backup", "--data", data, file)
	for _, args := range [][]string{
		{"backup", "--redis", "redis://" + nowhere + "?max_retries=-1&read_timeout=20ms", "-"},
		{"backup", "--data", data, "--archive", "postgres://" + nowhere, "-"},
		{"restore", "--data", t.TempDir(), "--archive", "postgres://" + nowhere, file},
	} {
		var out strings.Builder
		err := run(t.Context(), append(args, "--wait", "1ms"), nil, &out, io.Discard)
		if text := fmt.Sprint(err); !strings.Contains(text, "waited 1ms for the store") || !strings.Contains(text, nowhere) || out.Len() > 0 {
			t.Errorf("%q wrote %q, and ended with %v", args, &out, err)
		}
	}
}

func TestARestoreTakesTheNewestOfADirectory(t *testing.T) {
	data, dir := dataWithOneItem(t), filepath.Join(t.TempDir(), "new")
	output(t, "backup", "--data", data, dir+"/")
	for range 3 {
		output(t, "backup", "--data", data, "--keep", "2", dir)
	}
	made := output(t, "backup", "--data", data, dir)
	kept := namesIn(dir)
	if said := output(t, "restore", "--data", t.TempDir(), dir); len(kept) != 3 || !strings.Contains(made, kept[2]) || !strings.Contains(said, kept[2]) {
		t.Errorf("%q are kept, and the commands said:\n%s%s", kept, made, said)
	}
	for _, path := range []string{dir, filepath.Join(dir, kept[0])} {
		if mode := must.Get(os.Stat(path)).Mode(); mode.Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %v", path, mode)
		}
	}
}

func TestARestoreDoesNotGuessWhichBackupIsMeant(t *testing.T) {
	lost, fresh, restored, dir := dataWithOneItem(t), dataWithOneItem(t), t.TempDir(), t.TempDir()
	wantRefusal := func(cause string) {
		t.Helper()
		if err := run(t.Context(), []string{"restore", "--data", t.TempDir(), dir}, nil, io.Discard, io.Discard); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
	for _, data := range []string{lost, fresh, fresh, fresh} {
		output(t, "backup", "--data", data, "--keep", "1", dir)
	}
	kept := namesIn(dir)
	if len(kept) != 2 {
		t.Fatalf("%q are kept, want one of each store", kept)
	}
	wantRefusal(kept[1] + ", " + kept[0])

	// A restored store is the same store, so its backups take the place of the earlier ones.
	output(t, "restore", "--data", restored, filepath.Join(dir, kept[0]))
	output(t, "backup", "--data", restored, "--keep", "1", dir)
	if now := namesIn(dir); len(now) != 2 || now[0] != kept[1] {
		t.Fatalf("%q are kept after %q", now, kept)
	}
	must.Succeed(t, os.Remove(filepath.Join(dir, kept[1])))
	output(t, "backup", "--data", restored, filepath.Join(dir, time.Now().UTC().Add(day).Format(backupNameLayout)))
	wantRefusal("ahead of this machine's clock")
}

func TestABackupSaysThatItRaisesTheFormat(t *testing.T) {
	old := t.TempDir()
	file := must.Get(os.ReadFile(filepath.Join(testenv.Root(t), "e2e", "testdata", "format2", "tengen.db")))
	must.Succeed(t, os.WriteFile(filepath.Join(old, "tengen.db"), file, 0o600))
	for data, want := range map[string]bool{old: true, dataWithOneItem(t): false} {
		var said strings.Builder
		must.Succeed(t, run(t.Context(), []string{"backup", "--data", data, "-"}, nil, io.Discard, &said))
		if strings.Contains(said.String(), "cannot restore this backup") != want {
			t.Errorf("of an older store: %v, it said:\n%s", want, &said)
		}
	}
}

func TestBackupFlagsThatDoNotGoTogetherAreRefused(t *testing.T) {
	dir := t.TempDir()
	for want, args := range map[string][]string{
		"need a directory": {"backup", "--keep", "2", "-"},
		"needs --server":   {"backup", "--data", dir, "--daily-at", "03:00", dir},
		"has no backup":    {"restore", "--data", dir, dir},
	} {
		if err := run(t.Context(), args, nil, io.Discard, io.Discard); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", args, err, want)
		}
	}
}

func TestATerminalNeitherGetsNorGivesABackup(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		testenv.Missing(t, "a pseudo-terminal")
	}
	defer terminal.Close()
	for _, command := range []string{"backup", "restore"} {
		if err := run(t.Context(), []string{command, "--data", dataWithOneItem(t), "-"}, terminal, terminal, io.Discard); !strings.Contains(fmt.Sprint(err), "the flag -T") {
			t.Errorf("%s: %v", command, err)
		}
	}
}
