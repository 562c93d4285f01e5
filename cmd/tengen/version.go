package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime"
	"runtime/debug"
	"strconv"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/store"
)

// stampedVersion is set with -ldflags by a build that has no module version or
// checkout to tell it, as in deploy/Dockerfile.
var stampedVersion string

// version returns the release's tag, or else the pseudo-version that names the commit.
func version() string {
	var built string
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		built = info.Main.Version
	}
	return cmp.Or(stampedVersion, built, "unknown")
}

func runVersion(args []string, stdout io.Writer) error {
	flags := newFlags("version\n\nSays which release this is, and which format of data it writes.", stdout)
	if err := parseFlags(flags, args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return errors.New("tengen version takes no arguments")
	}
	fmt.Fprintf(stdout, "tengen %s (data format %d, %s %s/%s)\n", version(), store.Format, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}

// reportVersion puts the version in the log and the metrics.
func reportVersion(ctx context.Context, logger *slog.Logger) {
	logger.InfoContext(ctx, "starting", "version", version(), "format", store.Format)
	metrics.BuildInfo.WithLabelValues(version(), strconv.Itoa(store.Format)).Set(1)
}
