package webtest

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testenv"
)

func TestThePackedClientPlaysFromNode(t *testing.T) {
	node, npm := testenv.Program(t, "node"), testenv.Program(t, "npm")
	tsc := filepath.Join(testenv.Root(t), "node_modules", ".bin", "tsc")
	if _, err := os.Stat(tsc); err != nil {
		testenv.Missing(t, "`npm ci` to have been run in the checkout")
	}
	s := startServer(t, "--rate-limit=false")
	app := t.TempDir()
	run := func(dir, program string, args ...string) string {
		t.Helper()
		ctx, cancel := context.WithTimeout(t.Context(), 2*testenv.Patience)
		defer cancel()
		var complaints strings.Builder
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Dir, cmd.Stderr = dir, &complaints
		output, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v\n%s%s", cmd, err, output, &complaints)
		}
		return strings.TrimSpace(string(output))
	}
	write := func(name, content string) { must(t, os.WriteFile(filepath.Join(app, name), []byte(content), 0o600)) }

	packed := run("../clients/typescript", npm, "pack", "--silent", "--pack-destination", app)
	write("package.json", `{"type": "module"}`)
	run(app, npm, "install", "--offline", "--no-audit", "--no-fund", "./"+packed)

	// The README's example is compiled against the package's own types, then run.
	example, want := snippets(t, "../clients/typescript/README.md", "ts")
	write("example.ts", strings.ReplaceAll(example, guideAddress, s.url))
	write("misuse.ts", `import { createClient } from '@tengen/client';
		// @ts-expect-error The types know the enum's values.
		createClient({ baseUrl: '' }).createMatch({ rules: 'korean' });`)
	run(app, tsc, "--strict", "--module", "nodenext", "--target", "es2023", "example.ts", "misuse.ts")
	if got := run(app, node, "example.js"); got != strings.Join(want, "\n") {
		t.Errorf("the example printed %q, and says that it prints %q", got, want)
	}

	game, err := os.ReadFile("testdata/flaky-game.js")
	must(t, err)
	write("game.js", string(game))
	if got := run(app, node, "game.js", s.url); got != "B+1.5" {
		t.Errorf("the game over a bad network ended with %q", got)
	}
}
