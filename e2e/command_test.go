package e2e

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// run runs a command that must succeed, and returns its output.
func run(t *testing.T, binary string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), binary, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", binary, args, err, output)
	}
	return string(output)
}

// admin runs "tengen admin" with the deployment's secret, and returns its standard
// output without the last line break.
func (d *deployment) admin(t *testing.T, args ...string) string {
	t.Helper()
	return d.adminWith(t, "TENGEN_SECRET="+testenv.Secret, args...)
}

func (d *deployment) adminWith(t *testing.T, variable string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), testenv.Binary(t), append(append([]string{"admin"}, args...), "--server", d.URLs[0])...)
	var notes strings.Builder
	command.Env, command.Stderr = []string{variable}, &notes
	output, err := command.Output()
	if err != nil {
		t.Fatalf("tengen admin %q: %v\n%s", args, err, &notes)
	}
	return strings.TrimSuffix(string(output), "\n")
}

// wantRefusalBy runs a command that must fail, and name a cause.
func wantRefusalBy(t *testing.T, binary, cause string, args ...string) {
	t.Helper()
	p := testenv.NewProcess(t, args[0], binary, args, []string{})
	if p.Start(); p.Wait() != 1 || !strings.Contains(p.Output(), cause) {
		t.Errorf("tengen %q said %q, want a refusal with %q", args, p.Output(), cause)
	}
}
