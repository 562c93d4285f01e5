// Command protodeps writes the .proto files that Tengen's protos import into .protodeps.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/tengen-go/tengen/internal/protodeps"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	files, err := protodeps.Files()
	if err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(".protodeps", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o600); err != nil {
			return err
		}
	}
	return nil
}
