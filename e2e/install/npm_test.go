//go:build linux

package install

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/internal/version"
)

func newNodeProject(t *testing.T) *outsider {
	t.Helper()
	testenv.LongOnly(t)
	needs(t, "node", "npm", "curl")
	o := newOutsider(t)
	o.write("package.json", "{}")
	return o
}

// wantBothPackages only looks for the elements, which need a browser. Package webtest plays with both.
func wantBothPackages(o *outsider) {
	o.t.Helper()
	o.write("check.mjs", `import { readFileSync, statSync } from 'node:fs';
		import { pointAt } from '@tengen/client';
		statSync(new URL(import.meta.resolve('@tengen/elements/react')));
		const versions = ['client', 'elements'].map((name) => JSON.parse(readFileSync('node_modules/@tengen/' + name + '/package.json')).version);
		console.log(pointAt(4, 4, 9), ...versions);`)
	if got, want := o.run("node check.mjs"), "E5 "+version.Number+" "+version.Number; got != want {
		o.t.Errorf("got %q, want %q", got, want)
	}
}

func TestNpmRefusesTheGitURLAndInstallsFromAClone(t *testing.T) {
	o := newNodeProject(t)
	o.env = append(o.env, "TENGEN_GIT="+repository(t, testTag))
	output, err := o.try(`npm install "git+$TENGEN_GIT"`)
	if err == nil || !strings.Contains(output, "/downloads/tengen-client.tgz") || exists(filepath.Join(o.dir, "node_modules/tengen-checks")) {
		t.Errorf("npm install ended with %v, and said:\n%s", err, output)
	}

	o.run(testenv.Example(t, "docs/clients.md", "From git", "sh"))
	wantBothPackages(o)
}

func TestNpmInstallsWhatAServerOffers(t *testing.T) {
	o := newNodeProject(t)
	_, url := serve(t, []string{testenv.Binary(t), "serve"})
	o.run(strings.ReplaceAll(testenv.Example(t, "docs/clients.md", "The npm packages", "sh"), "http://127.0.0.1:8080", url))
	wantBothPackages(o)
}
