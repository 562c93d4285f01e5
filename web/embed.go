// Package web holds the browser's side of Tengen, which has no build step: the
// web client under play/, the API reference under docs/, and what both use.
package web

import "embed"

// Files has every page, script, style sheet and picture.
//
//go:embed *.js *.css *.svg docs play
var Files embed.FS
