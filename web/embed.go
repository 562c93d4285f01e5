// Package web holds the browser's side of Tengen. The sources of the web client are
// under play/ and those of the API reference under docs/. tools/generate bundles them,
// and the elements, into dist/, which is committed so that Go alone builds the server.
package web

import "embed"

// Files has the two pages, the bundles and the icon.
//
//go:embed dist icon.svg play/index.html docs/index.html
var Files embed.FS
