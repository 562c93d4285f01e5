package main

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/internal/version"
)

func TestTheVersionIsACommandAndAFlag(t *testing.T) {
	// Every other flag is read from its variable.
	t.Setenv("TENGEN_VERSION", "v1.2.3")
	if command, flag := output(t, "version"), output(t, "--version"); command != flag || !strings.Contains(flag, "data format") {
		t.Errorf("got %q and %q", command, flag)
	}
}

func TestAllThatNamesTheVersionAgrees(t *testing.T) {
	if got := strings.Fields(output(t, "version"))[1]; got != version.Number {
		t.Errorf("tengen version says %s, want %s", got, version.Number)
	}
	for file, pattern := range map[string]string{
		"CHANGELOG.md":                                `(?m)^## (\S+)`,
		"clients/elements/package.json":               `"version": "(.*?)"`,
		"clients/typescript/package.json":             `"version": "(.*?)"`,
		"services/gateway/internal/site/openapi.json": `(?s)"info": \{.*?"version": "(.*?)"`,
	} {
		text := must.Answer(os.ReadFile(filepath.Join(testenv.Root(t), file)))(t)
		if first := regexp.MustCompile(pattern).FindSubmatch(text); first == nil {
			t.Errorf("%s names no version", file)
		} else if got := string(first[1]); got != version.Number {
			t.Errorf("%s says %s, want %s", file, got, version.Number)
		}
	}
}

func TestABuildOfACommitWithNoTagNamesIt(t *testing.T) {
	for module, want := range map[string]string{
		"(devel)":                                  "",
		"v0.2.0":                                   "",
		"v0.0.0-20270101050408-a23169b0f40c":       "a23169b0f40c",
		"v0.2.1-0.20270101050408-a23169b0f40c":     "a23169b0f40c",
		"v0.0.0-20270101050408-a23169b0f40c+dirty": "a23169b0f40c+dirty",
	} {
		if got := commitOf(&debug.BuildInfo{Main: debug.Module{Version: module}}); got != want {
			t.Errorf("%s: got %q, want %q", module, got, want)
		}
	}
}
