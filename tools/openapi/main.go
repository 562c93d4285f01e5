// Openapi writes the REST contract from the protos: the OpenAPI document, and
// the types and routes of the TypeScript client. Run it from the root of the
// checkout, with descriptors that keep their comments:
//
//	tools/buf build --as-file-descriptor-set -o - | go run ./tools/openapi
package main

import (
	"fmt"
	"io"
	"os"
)

func main() {
	if err := run(os.Stdin); err != nil {
		fmt.Fprintln(os.Stderr, "openapi:", err)
		os.Exit(1)
	}
}

func run(in io.Reader) error {
	descriptors, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	api, err := load(descriptors)
	if err != nil {
		return err
	}
	document, err := api.document()
	if err != nil {
		return err
	}
	for path, content := range map[string][]byte{
		"services/gateway/internal/site/openapi.json": document,
		"clients/typescript/src/api.ts":               api.typeScript(),
		"clients/typescript/src/routes.js":            api.routeTable(),
	} {
		if err := os.WriteFile(path, content, 0o644); err != nil { //nolint:gosec // Source files are for all to read.
			return err
		}
	}
	return nil
}
