package main

import (
	"context"
	"fmt"
	"log/slog"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/version"
)

// versionLine also names the commit where Go knows it, since all the commits on the way
// to a release have its number.
func versionLine() string {
	var commit string
	if info, ok := debug.ReadBuildInfo(); ok {
		commit = commitOf(info)
	}
	if commit != "" {
		commit = ", commit " + commit
	}
	return fmt.Sprintf("tengen %s (data format %d, %s %s/%s%s)", version.Number, store.Format, runtime.Version(), runtime.GOOS, runtime.GOARCH, commit)
}

// pseudoVersion matches what Go calls a commit that has no tag, built from a clone or by go install.
var pseudoVersion = regexp.MustCompile(`\d{14}-([0-9a-f]{12}(?:\+dirty)?)$`)

func commitOf(info *debug.BuildInfo) string {
	if found := pseudoVersion.FindStringSubmatch(info.Main.Version); found != nil {
		return found[1]
	}
	return ""
}

func versionCommand() *cobra.Command {
	cmd := newCommand("version", "Say which release this is, and which format of data it writes", "")
	cmd.Run = func(cmd *cobra.Command, _ []string) { fmt.Fprintln(cmd.OutOrStdout(), versionLine()) }
	return cmd
}

// reportVersion puts the version in the log and the metrics.
func reportVersion(ctx context.Context, logger *slog.Logger) {
	logger.InfoContext(ctx, "starting", "version", version.Number, "format", store.Format)
	metrics.BuildInfo.WithLabelValues(version.Number, strconv.Itoa(store.Format)).Set(1)
}
