package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"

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

func versionLine() string {
	return fmt.Sprintf("tengen %s (data format %d, %s %s/%s)", version(), store.Format, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func versionCommand() *cobra.Command {
	cmd := newCommand("version", "Say which release this is, and which format of data it writes", "")
	cmd.Run = func(cmd *cobra.Command, _ []string) { fmt.Fprintln(cmd.OutOrStdout(), versionLine()) }
	return cmd
}

// reportVersion puts the version in the log and the metrics.
func reportVersion(ctx context.Context, logger *slog.Logger) {
	logger.InfoContext(ctx, "starting", "version", version(), "format", store.Format)
	metrics.BuildInfo.WithLabelValues(version(), strconv.Itoa(store.Format)).Set(1)
}
