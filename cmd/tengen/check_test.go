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

// clearVariables hides those that steer the tests, which the check would refuse.
func clearVariables(t *testing.T) {
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "TENGEN_") {
			t.Setenv(name, "")
		}
	}
}

func TestTheCheckNamesAWrongSetting(t *testing.T) {
	clearVariables(t)
	for setting, want := range map[string]string{
		"TENGEN_ARCHIVE_AFTER=1d":             `TENGEN_ARCHIVE_AFTER: invalid argument "1d"`,
		"TENGEN_ARCHIVE_AFTER=-1h":            "--archive-after cannot be negative, and is -1h",
		"TENGEN_ARCHIVE=postgres://a:%z@b":    "archive: bad URL",
		"TENGEN_REDIS=reddis://a":             "redisstore: bad URL",
		"TENGEN_TRUSTED_PROXY=proxy":          `"proxy" is not an address`,
		"TENGEN_LOG_LEVEL=loud":               `"loud"`,
		"TENGEN_HTTP=8080":                    "--http: address 8080",
		"TENGEN_LOBBY=lobby":                  "--lobby",
		"TENGEN_HTTP_CERT=site.pem":           "--http-key",
		"TENGEN_SECRET=short":                 "TENGEN_SECRET",
		"TENGEN_BOT_WORKERS=-2":               "(-2)",
		"TENGEN_HARD_ENGINE=/no/such --go":    `--hard-engine: exec: "/no/such"`,
		"TENGEN_DAILY_AT=25:00":               `"25:00"`,
		"TENGEN_SIGNUP=false":                 "TENGEN_SIGNUP is not a setting",
		"TENGEN_DOMAIN=go.example.org":        "TENGEN_DOMAIN is not a setting",
		"TENGEN_CORS_ORIGIN=example.org":      `"example.org" is not an origin`,
		"TENGEN_CORS_ORIGIN=https://a.org/go": "is not an origin",
		"TENGEN_GAME_RETENTION=6m":            "m is minutes",
		"TENGEN_GAME_RETENTION=30d":           "720h for 30 days",
		"TENGEN_KEEP=-1":                      `"-1"`,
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

func TestTheCheckKnowsWhatComposeMakesOfAVariable(t *testing.T) {
	clearVariables(t)
	for setting, want := range map[string]string{
		"TENGEN_DOMAIN=https://go.example.org/": "a bare name",
		"TENGEN_DOMAIN=go.example.org/":         "a bare name",
		"TENGEN_DOMAIN=a.org,www.a.org":         "a bare name",
		"TENGEN_DOMAIN=a.org, www.a.org b.org":  "<nil>",
		"TENGEN_REDIS=redis://elsewhere":        "no effect in .env",
		"TENGEN_MATCH=elsewhere:9000":           "no effect in .env",
		"TENGEN_MATCH_REPLICAS=0":               "1 or more",
		"TENGEN_BACKUP_REPLICAS=0":              "<nil>",
		"TENGEN_GATEWAY_REPLICAS=2":             "not a setting",
	} {
		t.Run(setting, func(t *testing.T) {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
			if err := run(t.Context(), []string{"check", "--compose"}, nil, io.Discard, io.Discard); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}

func TestTheCheckTouchesNoStore(t *testing.T) {
	clearVariables(t)
	t.Setenv("TENGEN_GAME_RETENTION", "4320h")
	t.Setenv("TENGEN_GUESTS", "false")
	t.Setenv("TENGEN_SERVER", "for other commands")
	data, nowhere := filepath.Join(t.TempDir(), "data"), testenv.FreeAddr(t)
	for _, redis := range []string{"", "redis://" + nowhere} {
		var said strings.Builder
		err := run(t.Context(), []string{"check", "--data", data, "--redis", redis, "--archive", "postgres://" + nowhere}, nil, &said, &said)
		if err != nil {
			t.Errorf("it ended with %v, and said:\n%s", err, &said)
		}
	}
	if _, err := os.Stat(data); err == nil {
		t.Error("it made the data directory")
	}
}
