// Package typescript holds the modules of the npm package, so that the gateway
// can serve the same code to its web client.
package typescript

import "embed"

// Source has the package's ES modules under src/.
//
//go:embed src/*.js
var Source embed.FS
