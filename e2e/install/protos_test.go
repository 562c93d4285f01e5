//go:build linux

package install

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestNodeCallsOverGRPCWithTheServersProtos(t *testing.T) {
	o := newNodeProject(t)
	needs(t, "protoc", "tar")
	grpc := testenv.FreeAddr(t)
	_, url := serve(t, []string{testenv.Binary(t), "serve", "--grpc", grpc})
	addresses := strings.NewReplacer("http://127.0.0.1:8080", url, "127.0.0.1:9090", grpc)
	documented := func(heading, language string) string {
		return addresses.Replace(testenv.Example(t, "docs/clients.md", heading, language))
	}

	if complaints := o.run(documented("The protos", "sh")); complaints != "" {
		t.Errorf("tar or protoc said:\n%s", complaints)
	}
	for _, heading := range []string{"From Node.js, with Connect", "From Node.js, with grpc-js"} {
		o.run(documented(heading, "sh"))
		program := documented(heading, "js")
		var want []string
		for _, comment := range regexp.MustCompile(`// → (.*)`).FindAllStringSubmatch(program, -1) {
			want = append(want, comment[1])
		}
		o.write("main.js", program)
		if got := o.run("node main.js"); got == "" || got != strings.Join(want, "\n") {
			t.Errorf("%s: the example printed %q, and says that it prints %q", heading, got, want)
		}
	}

	output, _ := o.try(`node -e "require('@grpc/proto-loader').loadSync('buf/validate/validate.proto', {includeDirs: ['tengen-protos']})"`)
	if !strings.Contains(output, "illegal value '{'") {
		t.Errorf("proto-loader no longer fails as the page says:\n%s", output)
	}
}
