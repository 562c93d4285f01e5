package webtest

import (
	"context"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// An app is a directory that holds a Node project.
type app struct {
	t   *testing.T
	dir string
}

func newApp(t *testing.T) app {
	t.Helper()
	a := app{t, t.TempDir()}
	a.write("package.json", `{"type": "module"}`)
	return a
}

func (a app) write(name, content string) {
	a.t.Helper()
	must.Succeed(a.t, os.WriteFile(filepath.Join(a.dir, name), []byte(content), 0o600))
}

func (a app) copy(path string) {
	a.t.Helper()
	content, err := os.ReadFile(path)
	must.Succeed(a.t, err)
	a.write(filepath.Base(path), string(content))
}

// download saves one of a server's npm packages, and returns its path for npm install.
func (a app) download(server, name string) string {
	a.t.Helper()
	status, content := testenv.Get(server + "/downloads/" + name)
	if status != http.StatusOK {
		a.t.Fatalf("%s answers %d", name, status)
	}
	a.write(name, content)
	return "./" + name
}

func (a app) run(program string, args ...string) string {
	a.t.Helper()
	ctx, cancel := context.WithTimeout(a.t.Context(), 2*testenv.Patience)
	defer cancel()
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stderr = a.dir, &complaints
	output, err := cmd.Output()
	if err != nil {
		a.t.Fatalf("%s: %v\n%s%s", cmd, err, output, &complaints)
	}
	return strings.TrimSpace(string(output))
}

// npmProgram returns a program that npm has installed in a directory of the checkout.
func npmProgram(t *testing.T, dir, name string) string {
	t.Helper()
	path := filepath.Join(testenv.Root(t), dir, "node_modules", ".bin", name)
	if _, err := os.Stat(path); err != nil {
		testenv.Missing(t, "`npm ci` to have been run in the checkout")
	}
	return path
}

func TestThePackedClientPlaysFromNode(t *testing.T) {
	testenv.LongOnly(t)
	node, npm, tsc := testenv.Program(t, "node"), testenv.Program(t, "npm"), npmProgram(t, ".", "tsc")
	s, a := startServer(t, "--rate-limit=false"), newApp(t)
	a.run(npm, "install", "--offline", "--no-audit", "--no-fund", a.download(s.url, "tengen-client.tgz"))

	// The README's example is compiled against the package's own types, then run.
	example, want := snippets(t, "../clients/typescript/README.md", "ts")
	a.write("example.ts", strings.ReplaceAll(example, guideAddress, s.url))
	a.write("misuse.ts", `import { createClient } from '@tengen/client';
		// @ts-expect-error The types know the enum's values.
		createClient({ baseUrl: '' }).createMatch({ rules: 'korean' });`)
	a.run(tsc, "--strict", "--module", "nodenext", "--target", "es2023", "example.ts", "misuse.ts")
	// It must end by itself, over a socket too. Node 20 has WebSocket behind a flag.
	for _, flag := range []string{"--experimental-websocket", "--no-experimental-websocket"} {
		if got := a.run(node, flag, "example.js"); got != strings.Join(want, "\n") {
			t.Errorf("with %s the example printed %q, and says that it prints %q", flag, got, want)
		}
	}

	a.copy("testdata/flaky-game.js")
	if got := a.run(node, "flaky-game.js", s.url, serviceToken(t)); got != "B+1.5" {
		t.Errorf("the game over a bad network ended with %q", got)
	}
}

func TestEveryReleasedMethodIsStillThere(t *testing.T) {
	tsc, a := npmProgram(t, ".", "tsc"), newApp(t)
	released, err := exec.CommandContext(t.Context(), testenv.Program(t, "git"), "show", testenv.LatestRelease(t)+":clients/typescript/src/api.ts").Output()
	if err != nil {
		testenv.Missing(t, "the released commit in the checkout's history")
	}
	a.write("released.ts", string(released))
	a.copy("../clients/typescript/src/api.ts")
	a.copy("../clients/typescript/src/options.ts")

	a.write("check.ts", `import type * as now from './api.js';
		import type * as then from './released.js';
		(name: keyof then.Calls): keyof now.Calls => name;`)
	a.run(tsc, "--strict", "--noEmit", "--module", "nodenext", "--target", "es2023", "check.ts")
}

// serviceToken returns the credential with which a test makes its first key.
func serviceToken(t *testing.T) string {
	t.Helper()
	authority, err := auth.New(testenv.Secret)
	must.Succeed(t, err)
	return authority.ServiceToken()
}
