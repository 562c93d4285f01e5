package webtest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestAGeneratedClientPlaysAndReadsItsRecordBack(t *testing.T) {
	const workspace = "webtest/testdata/generated"
	node, generate, tsc := testenv.Program(t, "node"), npmProgram(t, workspace, "openapi-typescript"), npmProgram(t, workspace, "tsc")
	s, app := startServer(t), newApp(t)
	must.Succeed(t, os.Symlink(filepath.Join(testenv.Root(t), "node_modules"), filepath.Join(app.dir, "node_modules")))
	_, document := testenv.Get(s.url + "/openapi.json")
	app.write("openapi.json", document)
	app.copy("testdata/generated/game.ts")

	app.run(generate, "openapi.json", "--output", "api.d.ts")
	app.run(tsc, "--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023", "game.ts")
	if got := app.run(node, "game.js", s.url); got != "WRONG_PHASE E5" {
		t.Errorf("the game printed %q", got)
	}
}
