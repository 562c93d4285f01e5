//go:build linux

package install

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/internal/version"
)

const (
	module = "github.com/tengen-go/tengen"
	// testTag is no release's. It is the same in every run, because Go's build cache
	// goes by a package's directory, and that is named for the version.
	testTag = "v0.0.0-test"
)

const guest = `package main

import (
	"context"
	"fmt"
	"os"

	"` + module + `/pkg/client"
)

func main() {
	c, err := client.New(client.Config{Address: os.Args[1]})
	if err == nil {
		_, err = c.LogInAsGuest(context.Background())
	}
	fmt.Println("logged in:", err == nil)
}`

func TestGoInstallsAndGetsFromAGitURL(t *testing.T) {
	testenv.LongOnly(t)
	needs(t, "curl", "jq")
	o := newOutsider(t)
	cache := borrowModuleCache(o)
	// The other modules come from the cache alone, so nothing is asked of the network.
	o.env = append(o.env, "TENGEN_GIT="+repository(t, testTag), "GOBIN="+o.dir, "GOPROXY=file://"+cache+"/cache/download", "GOSUMDB=off",
		"GOFLAGS=-modcacherw -ldflags=-w")
	// Go's index of a module's files assumes that a version never changes, and the test's does.
	o.env = append(o.env, "GODEBUG=goindex=0")
	fromGit := testenv.Example(t, "docs/installing.md", "From another git URL", "sh")

	o.run(fromGit + testenv.Example(t, "docs/installing.md", "With Go", "sh"))
	if got := o.run("./tengen version; go version -m tengen"); !strings.HasPrefix(got, "tengen "+version.Number+" ") || !strings.Contains(got, module+"\t"+testTag) {
		t.Errorf("the installed binary is\n%s", got)
	}
	_, url := serve(t, []string{filepath.Join(o.dir, "tengen"), "serve"})
	playAGame(t, url)

	o.write("main.go", guest)
	o.run(fromGit + "go mod init example.org/guest\n" + testenv.Example(t, "docs/libraries.md", "Go libraries", "sh"))
	if got := o.run(`go run . "$1"`, url); got != "logged in: true" {
		t.Errorf("the program printed %q", got)
	}
}

// borrowModuleCache returns the user's module cache, and takes the test's version out of it
// before and after the test. With a cache of its own, the test would compile every dependency.
func borrowModuleCache(o *outsider) (cache string) {
	t := o.t
	o.run(`GOWORK=off go -C "$1" mod download`, testenv.Root(t))
	cache = o.run("go env GOMODCACHE")
	// Another checkout may be running this test.
	lock := must.Answer(os.Open(cache))(t)
	t.Cleanup(func() { _ = lock.Close() })
	must.Succeed(t, syscall.Flock(int(lock.Fd()), syscall.LOCK_EX))

	tidy := func() {
		made := must.Answer(filepath.Glob(filepath.Join(cache, "cache/download", module, "@v", testTag+".*")))(t)
		made = append(made, filepath.Join(cache, module+"@"+testTag))
		// Go keeps a clone of each repository, and would believe the tag in it.
		for _, info := range must.Answer(filepath.Glob(filepath.Join(cache, "cache/vcs/*.info")))(t) {
			if strings.HasSuffix(read(t, info), ":https://"+module) {
				clone := strings.TrimSuffix(info, ".info")
				made = append(made, info, clone, clone+".lock")
			}
		}
		for _, path := range made {
			must.Succeed(t, os.RemoveAll(path))
		}
		if list := filepath.Join(cache, "cache/download", module, "@v/list"); exists(list) {
			must.Succeed(t, os.WriteFile(list, []byte(strings.ReplaceAll(read(t, list), testTag+"\n", "")), 0o600))
		}
	}
	tidy()
	t.Cleanup(tidy)
	return cache
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
