package main

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func output(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), append([]string{}, args...), nil, &out, io.Discard); err != nil {
		t.Fatalf("%q: %v", args, err)
	}
	return out.String()
}

func TestHelpSaysWhatComesNext(t *testing.T) {
	for line, want := range map[string]string{
		"":                     "restore",
		"admin":                "webhooks",
		"admin keys --help":    "revoke",
		"admin keys create -h": "--scope",
		"help":                 "restore",
		"help admin keys":      "revoke",
		"help serve":           "TENGEN_SOME_FLAG",
	} {
		if got := output(t, strings.Fields(line)...); !strings.Contains(got, want) {
			t.Errorf("%q does not mention %s:\n%s", line, want, got)
		}
	}
}

func TestAMistakenCommandLineIsRefusedWithItsCause(t *testing.T) {
	t.Setenv("TENGEN_SEED", "many")
	for line, want := range map[string]string{
		"srve":            "serve",
		"admin kyes":      `unknown command "kyes"`,
		"help nope":       `unknown command "nope"`,
		"help admin kyes": `unknown command "kyes"`,
		"serve lobyy":     `no service "lobyy"`,
		"serve --htpp":    "--htpp",
		"restore":         "tengen restore FILE",
		"restore a b":     `unexpected argument "b"`,
		"version again":   `unexpected argument "again"`,
		"gtp":             "TENGEN_SEED",
	} {
		if err := run(t.Context(), strings.Fields(line), nil, io.Discard, io.Discard); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", line, err, want)
		}
	}
}

func TestTheShellCompletesCommandsFlagsAndValues(t *testing.T) {
	for line, want := range map[string]string{
		"res":                      "restore",
		"admin webhooks rot":       "rotate-secret",
		"admin keys create a --sc": "--scope",
		"admin keys list --ser":    "--server",
		"serve lobby tour":         "tournament",
		"gtp --level ha":           "hard",
	} {
		if got := output(t, strings.Fields("__completeNoDesc "+line)...); !strings.Contains("\n"+got, "\n"+want+"\n") {
			t.Errorf("%q is not completed with %s:\n%s", line, want, got)
		}
	}
	if script := output(t, "completion", "bash"); !strings.Contains(script, "__start_tengen") {
		t.Errorf("the script for bash is:\n%s", script)
	}
}
