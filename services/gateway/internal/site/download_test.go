package site

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// download gets an archive as a browser would, and returns what is in its one folder.
func download(t *testing.T, name, dir string) folder {
	t.Helper()
	response := get("/downloads/"+name, "Accept-Encoding", "gzip")
	if header := response.Header(); header.Get("Content-Type") != gzipType || header.Get("Content-Encoding") != "" {
		t.Fatalf("%s has the headers %v", name, header)
	}
	files, r := folder{}, tar.NewReader(must.Answer(gzip.NewReader(response.Body))(t))
	for {
		header, err := r.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		must.Succeed(t, err)
		path, inside := strings.CutPrefix(header.Name, dir+"/")
		if !inside {
			t.Errorf("%s has %s", name, header.Name)
		}
		files[path] = must.Answer(io.ReadAll(r))(t)
	}
}

func TestTheServersPackagesAreWhatNpmPacks(t *testing.T) {
	dirs := []string{"./typescript", "./elements"}
	command := exec.Command(testenv.Program(t, "npm"), append([]string{"pack", "--dry-run", "--json"}, dirs...)...)
	command.Dir = filepath.Join(testenv.Root(t), "clients")
	var packed []struct{ Files []struct{ Path string } }
	must.Succeed(t, json.Unmarshal(must.Answer(command.Output())(t), &packed))

	for i, name := range []string{"tengen-client.tgz", "tengen-elements.tgz"} {
		want := folder{}
		for _, file := range packed[i].Files {
			want[file.Path] = must.Answer(os.ReadFile(filepath.Join(command.Dir, dirs[i], file.Path)))(t)
		}
		if got := download(t, name, "package"); !maps.EqualFunc(got, want, bytes.Equal) {
			t.Errorf("%s differs from npm's. The names:\n%s", name, cmp.Diff(slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(got))))
		}
	}
}

func TestTheProtosComeWithTheirImportsAndLicences(t *testing.T) {
	files := download(t, "tengen-protos.tgz", "tengen-protos")
	for _, name := range []string{"LICENSE", "apache-2.0.txt", "tengen/match/v1/match_service.proto"} {
		if len(files[name]) == 0 {
			t.Errorf("%s is missing", name)
		}
	}
	imports := regexp.MustCompile(`(?m)^import "(.*)";`)
	for name, text := range files {
		for _, found := range imports.FindAllStringSubmatch(string(text), -1) {
			if files[found[1]] == nil && !strings.HasPrefix(found[1], "google/protobuf/") {
				t.Errorf("%s imports %s, which is missing", name, found[1])
			}
		}
		if strings.HasPrefix(name, "tengen/stored/") {
			t.Errorf("%s is not part of the API", name)
		}
		if strings.HasSuffix(name, ".proto") && !strings.HasPrefix(name, "tengen/") &&
			(!bytes.HasPrefix(text, []byte("// Copyright")) || !bytes.Contains(files["README.md"], []byte(name))) {
			t.Errorf("%s lacks its owner's notice, or its source in the README", name)
		}
	}
}

func TestEveryReplicaPacksTheSameBytes(t *testing.T) {
	if again := archive("tengen-protos", protos)(); !bytes.Equal(again.body, get("/downloads/tengen-protos.tgz").Body.Bytes()) {
		t.Error("a second archive of the same files differs")
	}
}
