package e2e

import (
	"context"
	"os"
	"os/exec"
	"regexp"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestReadmeExampleReachesAScore(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "curl")
	testenv.Program(t, "jq")
	example := testenv.Example(t, "README.md", "Play a game with curl", "sh")

	// As a newcomer runs it: rate limits on, and no flag but for a free port.
	server := testenv.NewProcess(t, "tengen", testenv.Binary(t), []string{"serve", "--http", "127.0.0.1:0"}, []string{"HOME=" + t.TempDir()})
	server.Start()
	var url []string
	server.Await("its address", func() bool {
		url = regexp.MustCompile(`HTTP +(http://\S+)\s`).FindStringSubmatch(server.Output())
		return url != nil
	})

	ctx, cancel := context.WithTimeout(t.Context(), 3*testenv.Patience)
	defer cancel()
	shell := exec.CommandContext(ctx, testenv.Program(t, "sh"), "-e", "-c", example)
	shell.Env, shell.Dir, shell.WaitDelay = []string{"TENGEN=" + url[1], "PATH=" + os.Getenv("PATH")}, t.TempDir(), time.Second
	output, err := shell.CombinedOutput()
	if err != nil || !regexp.MustCompile(`\b[BW]\+\d+\.5\b`).Match(output) {
		t.Fatalf("the example ended (%v) without a score:\n%s", err, output)
	}
}
