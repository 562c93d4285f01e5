package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestTheOwnLoginPageRuns(t *testing.T) {
	bash := testenv.Program(t, "bash")
	testenv.Program(t, "curl")
	testenv.Program(t, "jq")
	page, err := os.ReadFile("../docs/own-login.md")
	if err != nil {
		t.Fatal(err)
	}
	all := func(pattern string) (found []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(page), -1) {
			found = append(found, match[1])
		}
		return found
	}
	binary, address, data := testenv.Binary(t), testenv.FreeAddr(t), t.TempDir()
	args := append(strings.Fields(all("```sh\ntengen (.*)")[0]), "--http", address, "--data", filepath.Join(data, "tengen-data"))
	serving := testenv.NewProcess(t, "tengen", binary, args, nil)
	serving.Start()
	serving.Await("the server to be ready", func() bool {
		status, _ := testenv.Get("http://" + address + "/readyz")
		return status == http.StatusOK
	})

	script := strings.ReplaceAll(strings.Join(all("(?s)```bash\n(.*?)```"), "\n"), "127.0.0.1:8080", address)
	shell := exec.CommandContext(t.Context(), bash, "-euo", "pipefail", "-c", `tengen() { "$0" "$@"; }`+"\n"+script, binary)
	shell.Dir, shell.Stderr = data, t.Output()
	printed, err := shell.Output()
	if want := all(`# → (.*)`); err != nil || len(want) == 0 || string(printed) != strings.Join(want, "\n")+"\n" {
		t.Errorf("the page printed %q (%v), and says that it prints %q", printed, err, want)
	}
}
