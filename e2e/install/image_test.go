//go:build linux

package install

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// No test can build an image, so these compare what goes into the two.

func TestTheReleasesImageRunsLikeAClones(t *testing.T) {
	instructions := regexp.MustCompile(`(?m)^(USER|ENV|EXPOSE|ENTRYPOINT|CMD|VOLUME|WORKDIR) .*|^COPY .* /(var|etc)/\S*$| /usr/local/bin/tengen$`)
	made := func(file string) []string {
		earlier, last, _ := strings.Cut(read(t, testenv.Root(t), "deploy", file), "FROM scratch")
		return append(regexp.MustCompile(`/out/state/\S+`).FindAllString(earlier, -1), instructions.FindAllString(last, -1)...)
	}
	if clone, release := made("Dockerfile"), made("release.Dockerfile"); len(clone) == 0 || !slices.Equal(clone, release) {
		t.Errorf("Dockerfile has\n%q\nand release.Dockerfile has\n%q", clone, release)
	}
}

func TestAClonesImageIsGivenEveryPackageOfTheServer(t *testing.T) {
	sources(t)
	admitted := strings.Fields(read(t, testenv.Root(t), ".dockerignore"))
	for path := range strings.FieldsSeq(string(must.Answer(exec.Command("go", "list", "-deps", module+"/cmd/tengen").Output())(t))) {
		if inside, ours := strings.CutPrefix(path, module+"/"); ours {
			if dir, _, _ := strings.Cut(inside, "/"); !slices.Contains(admitted, "!"+dir) {
				t.Errorf(".dockerignore keeps out %s", inside)
			}
		}
	}
}
