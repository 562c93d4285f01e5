//go:build linux

package install

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// An outsider works in a directory of their own, with their own settings for git.
type outsider struct {
	t   *testing.T
	dir string
	env []string
}

func newOutsider(t *testing.T) *outsider {
	t.Helper()
	return &outsider{t: t, dir: t.TempDir(), env: append(os.Environ(),
		"GIT_CONFIG_GLOBAL="+filepath.Join(t.TempDir(), "gitconfig"), "GIT_ALLOW_PROTOCOL=file",
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.org", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.org",
		"npm_config_prefer_offline=true", "npm_config_audit=false", "npm_config_fund=false", "npm_config_update_notifier=false",
	)}
}

// try runs a script, and returns what it wrote on both streams.
func (o *outsider) try(script string, args ...string) (string, error) {
	// With an empty build cache, a script compiles the whole server.
	ctx, cancel := context.WithTimeout(o.t.Context(), 10*time.Minute)
	defer cancel()
	shell := exec.CommandContext(ctx, testenv.Program(o.t, "bash"), append([]string{"-e", "-o", "pipefail", "-c", script, "bash"}, args...)...)
	shell.Dir, shell.Env, shell.WaitDelay = o.dir, o.env, time.Second
	output, err := shell.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}

func (o *outsider) run(script string, args ...string) string {
	o.t.Helper()
	output, err := o.try(script, args...)
	if err != nil {
		o.t.Fatalf("%s\nended with %v:\n%s", script, err, output)
	}
	return output
}

func (o *outsider) write(name, content string) {
	o.t.Helper()
	must.Succeed(o.t, os.WriteFile(filepath.Join(o.dir, name), []byte(content), 0o600))
}

func needs(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		testenv.Program(t, program)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	return string(must.Answer(os.ReadFile(filepath.Join(path...)))(t))
}

// sources returns the checkout's files, committed or not. It looks at each, since go test
// keeps a result until a file that the test itself looked at changes.
func sources(t *testing.T) (names []string) {
	t.Helper()
	root := testenv.Root(t)
	listed, err := exec.Command(testenv.Program(t, "git"), "-C", root, "ls-files", "-z", "--cached", "--others", "--exclude-standard").Output()
	if err != nil {
		testenv.Missing(t, "the checkout to be a git repository")
	}
	for name := range strings.SplitSeq(string(listed), "\x00") {
		if info, err := os.Lstat(filepath.Join(root, name)); err == nil && info.Mode().IsRegular() {
			names = append(names, name)
		}
	}
	return names
}

// repository commits the checkout's files to a new repository, and returns its URL.
func repository(t *testing.T, tag string) string {
	t.Helper()
	o := newOutsider(t)
	o.write("files", strings.Join(sources(t), "\n"))
	o.run(`export GIT_DIR=$PWD/tengen.git
		git init --quiet --bare --initial-branch=main
		git config core.compression 0
		git -C "$1" --work-tree=. update-index --add --stdin <files
		git update-ref HEAD "$(git commit-tree -m Tengen "$(git write-tree)")"
		git tag "$2"`, testenv.Root(t), tag)
	return "file://" + filepath.Join(o.dir, "tengen.git")
}

// serve starts a server with no setting but these, and returns it with its address.
func serve(t *testing.T, command []string, env ...string) (server *testenv.Process, url string) {
	t.Helper()
	server = testenv.NewProcess(t, "tengen", command[0], command[1:], append(env, "TENGEN_HTTP=127.0.0.1:0"))
	server.Start()
	server.Await("its address", func() bool {
		if found := regexp.MustCompile(`HTTP +(http://\S+)\s`).FindStringSubmatch(server.Output()); found != nil {
			url = found[1]
		}
		return url != ""
	})
	return server, url
}

// playAGame plays the README's.
func playAGame(t *testing.T, url string) {
	t.Helper()
	output := newOutsider(t).run("TENGEN=$1\n"+testenv.Example(t, "README.md", "Play a game with curl", "sh"), url)
	if !regexp.MustCompile(`\b[BW]\+\d+\.5\b`).MatchString(output) {
		t.Errorf("the game ended without a score:\n%s", output)
	}
}
