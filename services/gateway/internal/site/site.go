// Package site serves the gateway's pages from the binary: the web client at /,
// the API reference at /docs and the OpenAPI document at /openapi.json.
package site

import (
	"embed"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"github.com/tengen-go/tengen/clients/typescript"
	"github.com/tengen-go/tengen/web"
)

//go:embed openapi.json
var openAPI []byte

// Handler answers GET and HEAD for the paths that Has knows. Without webClient
// it serves the reference and the OpenAPI document alone.
func Handler(webClient bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !Has(r.URL.Path, webClient) {
			http.NotFound(w, r)
			return
		}
		files()[r.URL.Path].ServeHTTP(w, r)
	})
}

// Has reports whether Handler serves path.
func Has(path string, webClient bool) bool {
	if !webClient && (path == "/" || strings.HasPrefix(path, "/assets/play/")) {
		return false
	}
	return files()[path] != nil
}

// pages gives the address of each HTML file. The others are under /assets/.
var pages = map[string]string{
	"/assets/play/index.html": "/",
	"/assets/docs/index.html": "/docs",
}

var files = sync.OnceValue(func() map[string]*file {
	byPath := map[string]*file{"/openapi.json": newFile("openapi.json", openAPI)}
	mount(byPath, "/assets/", web.Files, ".")
	mount(byPath, "/assets/client/", typescript.Source, "src")
	return byPath
})

func mount(byPath map[string]*file, prefix string, tree embed.FS, root string) {
	err := fs.WalkDir(tree, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		path := prefix + strings.TrimPrefix(name, root+"/")
		if page, ok := pages[path]; ok {
			path = page
		}
		body, err := tree.ReadFile(name)
		byPath[path] = newFile(name, body)
		return err
	})
	if err != nil {
		panic(err) // Reading from the binary fails only if root is misspelled.
	}
}
