package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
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
		"/":                            {true, false},
		"/assets/play.js":              {true, false},
		"/elements.js":                 {true, true},
		"/docs":                        {true, true},
		"/openapi.json":                {true, true},
		"/downloads/tengen-client.tgz": {true, true},
		"/downloads/":                  {false, false},
		"/assets/play/index.html":      {false, false},
		"/assets/":                     {false, false},
		"/assets/../site.go":           {false, false},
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

func TestEveryFileThatAPageNamesIsServed(t *testing.T) {
	for _, page := range []string{"/", "/docs"} {
		named := regexp.MustCompile(`(?:src|href)="(assets/[^"]*)"`).FindAllSubmatch(get(page).Body.Bytes(), -1)
		for _, found := range named {
			if Find("/"+string(found[1]), page == "/") == nil {
				t.Errorf("%s names %s", page, found[1])
			}
		}
		if len(named) == 0 {
			t.Errorf("%s names no file", page)
		}
	}
}

func TestTheElementsStaySmall(t *testing.T) {
	for target, most := range map[string]int{"/board.js": 15_000, "/elements.js": 80_000} {
		if size := get(target, "Accept-Encoding", "gzip").Body.Len(); size > most {
			t.Errorf("%s takes %d bytes with gzip, want %d at most", target, size, most)
		}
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
