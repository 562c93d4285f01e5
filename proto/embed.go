// Package proto holds the sources of the API, which a server offers to programs in other languages.
package proto

import "embed"

// API has the API's protos, with their README and licence. The stored formats lie a
// folder deeper, and are left out.
//
//go:embed README.md LICENSE tengen/*/v1/*.proto
var API embed.FS
