package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"testing"
)

func get(target string, header ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	Find(target, true).ServeHTTP(response, request)
	return response
}

func TestTheWebClientCanBeTurnedOff(t *testing.T) {
	for target, want := range map[string][2]bool{
		"/":                       {true, false},
		"/assets/play/main.js":    {true, false},
		"/docs":                   {true, true},
		"/openapi.json":           {true, true},
		"/assets/play/index.html": {false, false},
		"/assets/":                {false, false},
		"/assets/../site.go":      {false, false},
	} {
		for i, webClient := range []bool{true, false} {
			if served := Find(target, webClient) != nil; served != want[i] || served && get(target).Code != http.StatusOK {
				t.Errorf("%s with the web client %v: served is %v", target, webClient, served)
			}
		}
	}
}

func TestEveryFileHasATypeAndAStrictPolicy(t *testing.T) {
	for target := range files() {
		header := get(target).Header()
		policy := header.Get("Content-Security-Policy")
		if header.Get("Content-Type") == "" || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the headers %v", target, header)
		}
	}
}

func TestEveryImportIsServed(t *testing.T) {
	imports := regexp.MustCompile(`(?m)^(?:import|export) .* from '(\.[^']*)';$`)
	count := 0
	for target, f := range files() {
		for _, found := range imports.FindAllSubmatch(f.body, -1) {
			count++
			if Find(path.Join(path.Dir(target), string(found[1])), Find(target, false) == nil) == nil {
				t.Errorf("%s imports %s", target, found[1])
			}
		}
	}
	if count == 0 {
		t.Error("no imports were found")
	}
}

func TestFilesAreCompressedAndRevalidated(t *testing.T) {
	zipped := get("/openapi.json", "Accept-Encoding", "br, gzip;q=0.5")
	reader, err := gzip.NewReader(zipped.Body)
	if err != nil {
		t.Fatal(err)
	}
	if body, err := io.ReadAll(reader); err != nil || !bytes.Equal(body, openAPI) {
		t.Errorf("the compressed document differs: %v", err)
	}
	tag := zipped.Header().Get("ETag")
	if code := get("/openapi.json", "Accept-Encoding", "gzip", "If-None-Match", tag).Code; code != http.StatusNotModified {
		t.Errorf("an unchanged file answers %d", code)
	}
	if plain := get("/openapi.json", "Accept-Encoding", "gzip;q=0", "If-None-Match", tag); !bytes.Equal(plain.Body.Bytes(), openAPI) {
		t.Errorf("a client that refuses gzip got %d with %v", plain.Code, plain.Header())
	}
}
