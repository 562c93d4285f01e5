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

// Find returns what answers GET and HEAD for a path, or nil. Without webClient
// it has the reference and the OpenAPI document alone.
func Find(path string, webClient bool) http.Handler {
	if file := files()[path]; file != nil && (webClient || path != "/" && !strings.HasPrefix(path, "/assets/play/")) {
		return file
	}
	return nil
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
