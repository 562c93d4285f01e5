package e2e

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestThePageForServicesRuns(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "curl")
	testenv.Program(t, "jq")
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "services.md"))
	must.Succeed(t, err)
	var script strings.Builder
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllSubmatch(page, -1) {
		script.Write(block[1])
	}
	type post struct {
		header http.Header
		body   []byte
	}
	posts := make(chan post, 10)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		data, _ := io.ReadAll(r.Body)
		posts <- post{r.Header, data}
	}))
	t.Cleanup(receiver.Close)
	d := startEmbedded(t)

	ctx, cancel := context.WithTimeout(t.Context(), 2*testenv.Patience)
	defer cancel()
	shell := exec.CommandContext(ctx, testenv.Program(t, "sh"), "-e", "-c", script.String()+`echo "$SECRET"`)
	shell.Dir, shell.WaitDelay = t.TempDir(), time.Second
	shell.Env = []string{
		"PATH=" + filepath.Dir(testenv.Binary(t)) + string(filepath.ListSeparator) + os.Getenv("PATH"),
		"TENGEN_SERVER=" + d.URLs[0], "TENGEN_SECRET=" + testenv.Secret, "RECEIVER=" + receiver.URL,
		"BLACK=" + d.account(t, "ann").id, "WHITE=" + d.account(t, "bo").id,
	}
	output, err := shell.CombinedOutput()
	said := regexp.MustCompile(`(?s)"phase":"PHASE_OPEN".*PHASE_FINISHED\nThe result is Void.\n(whsec_\S+)`).FindSubmatch(output)
	if err != nil || said == nil {
		t.Fatalf("the page's commands ended (%v) with:\n%s", err, output)
	}
	signer, err := standardwebhooks.NewWebhook(string(said[1]))
	must.Succeed(t, err)
	for {
		select {
		case p := <-posts:
			if must.Succeed(t, signer.Verify(p.body, p.header)); strings.Contains(string(p.body), `"type":"match.finished"`) {
				return
			}
		case <-ctx.Done():
			t.Fatal("the webhook was never sent the match's end")
		}
	}
}
