// Package clients holds the two npm packages, which a server offers so that a program
// gets the ones that match it. Their types/ and dist/ are made by npm run bundle, and
// committed so that Go alone builds the server.
package clients

import "embed"

// Packages has what npm pack takes from typescript/ and from elements/.
//
//go:embed typescript/package.json typescript/README.md typescript/LICENSE typescript/src/*.js typescript/types
//go:embed elements/package.json elements/README.md elements/LICENSE elements/dist elements/types
var Packages embed.FS
