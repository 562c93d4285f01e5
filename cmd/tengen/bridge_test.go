package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func TestBridgeTakesItsEngineAndTokenEitherWay(t *testing.T) {
	file := filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(file, []byte("secret\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TENGEN_TOKEN_FILE", file)
	t.Setenv("TENGEN_ENGINE", "gnugo --mode gtp")
	t.Setenv("TENGEN_SPEEDS", "Live, untimed")
	for args, want := range map[string]string{
		"":                             "secret [gnugo --mode gtp] [5 6 7 8 9 10 11 12 13 14 15 16 17 18 19] [SPEED_LIVE SPEED_UNTIMED]",
		"--sizes 9 -- katago gtp":      "secret [katago gtp] [9] [SPEED_LIVE SPEED_UNTIMED]",
		"--token other pachi --sizes ": "other [pachi --sizes] [5 6 7 8 9 10 11 12 13 14 15 16 17 18 19] [SPEED_LIVE SPEED_UNTIMED]",
	} {
		o, flags := &bridgeOptions{}, pflag.NewFlagSet("bridge", pflag.ContinueOnError)
		o.declare(flags)
		if err := errors.Join(flags.Parse(strings.Fields(args)), readVariables(flags), o.resolve(flags.Args())); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(o.token, " ", o.Engine, o.Policy.Sizes, o.Policy.Speeds); got != want {
			t.Errorf("%q: got %s, want %s", args, got, want)
		}
	}
}

func TestBridgeNamesWhatIsWrongWithItsFlags(t *testing.T) {
	for args, want := range map[string]string{
		"--token t":                          "name an engine",
		"gnugo":                              "TENGEN_TOKEN",
		"--token t --speeds fast gnugo":      `"fast" is not blitz`,
		"--token t --sizes 9,4 gnugo":        "--sizes",
		"--token t --max-games 0 gnugo":      "--max-games",
		"--token t --server ftp://x gnugo":   "--server",
		"--token t --server localhost gnugo": "host:port",
	} {
		if err := run(t.Context(), strings.Fields("bridge "+args), nil, io.Discard, io.Discard); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", args, err, want)
		}
	}
}
