package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestTheCheckNamesAWrongSetting(t *testing.T) {
	for setting, want := range map[string]string{
		"TENGEN_ARCHIVE_AFTER=1d":          `TENGEN_ARCHIVE_AFTER: invalid argument "1d"`,
		"TENGEN_ARCHIVE_AFTER=-1h":         "--archive-after cannot be negative, and is -1h",
		"TENGEN_ARCHIVE=postgres://a:%z@b": "archive: bad URL",
		"TENGEN_REDIS=reddis://a":          "redisstore: bad URL",
		"TENGEN_TRUSTED_PROXY=proxy":       `"proxy" is not an address`,
		"TENGEN_LOG_LEVEL=loud":            `"loud"`,
		"TENGEN_HTTP=8080":                 "--http: address 8080",
		"TENGEN_LOBBY=lobby":               "--lobby",
		"TENGEN_HTTP_CERT=site.pem":        "--http-key",
		"TENGEN_SECRET=short":              "TENGEN_SECRET",
		"TENGEN_BOT_WORKERS=-2":            "(-2)",
		"TENGEN_HARD_ENGINE=/no/such --go": `--hard-engine: exec: "/no/such"`,
		"TENGEN_DAILY_AT=25:00":            `"25:00"`,
		"TENGEN_KEEP=-1":                   `"-1"`,
	} {
		t.Run(setting, func(t *testing.T) {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
			if err := run(t.Context(), []string{"check"}, nil, io.Discard, io.Discard); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}

func TestTheCheckTouchesNoStoreAndWarnsOfAMisspeltName(t *testing.T) {
	t.Setenv("TENGEN_SIGNUP", "false")
	t.Setenv("TENGEN_GUESTS", "false")
	t.Setenv("TENGEN_SERVER", "for other commands")
	data, nowhere := filepath.Join(t.TempDir(), "data"), testenv.FreeAddr(t)
	for _, redis := range []string{"", "redis://" + nowhere} {
		var said strings.Builder
		err := run(t.Context(), []string{"check", "--data", data, "--redis", redis, "--archive", "postgres://" + nowhere}, nil, &said, &said)
		if text := said.String(); err != nil || !strings.Contains(text, "TENGEN_SIGNUP") || strings.Contains(text, "TENGEN_GUESTS") || strings.Contains(text, "TENGEN_SERVER") {
			t.Errorf("it ended with %v, and said:\n%s", err, text)
		}
	}
	if _, err := os.Stat(data); err == nil {
		t.Error("it made the data directory")
	}
}
