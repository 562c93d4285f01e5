// Package site serves the gateway's pages from the binary: the web client at /, the
// elements at /elements.js, the API reference at /docs, the OpenAPI document, and the
// npm packages and the protos under /downloads.
package site

import (
	_ "embed"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"github.com/tengen-go/tengen/web"
)

//go:embed openapi.json
var openAPI []byte

// sources gives the file of [web.Files] behind each address.
var sources = map[string]struct {
	name      string
	webClient bool
}{
	"/":                {"play/index.html", true},
	"/assets/play.js":  {"dist/play.js", true},
	"/assets/play.css": {"dist/play.css", true},
	"/docs":            {name: "docs/index.html"},
	"/assets/docs.js":  {name: "dist/docs.js"},
	"/assets/docs.css": {name: "dist/docs.css"},
	"/assets/icon.svg": {name: "icon.svg"},
	"/elements.js":     {name: "dist/elements.js"},
	"/board.js":        {name: "dist/board.js"},
}

// Find returns what answers GET and HEAD for a path, or nil. Without webClient
// it has everything else.
func Find(path string, webClient bool) http.Handler {
	if file := files()[path]; file != nil && (webClient || !sources[path].webClient) {
		return file
	}
	if download := downloads[path]; download != nil {
		return download()
	}
	return nil
}

var files = sync.OnceValue(func() map[string]*file {
	byPath := map[string]*file{"/openapi.json": newFile("openapi.json", openAPI)}
	add := func(path, name string) {
		body, err := web.Files.ReadFile(name)
		if err != nil {
			panic(err) // Reading from the binary fails only if the name is misspelled.
		}
		byPath[path] = newFile(name, body)
	}
	for path, source := range sources {
		add(path, source.name)
	}
	languages, _ := fs.Glob(web.Files, "dist/languages/*") // The pattern is well formed.
	for _, name := range languages {
		add("/assets"+strings.TrimPrefix(name, "dist"), name)
	}
	return byPath
})
