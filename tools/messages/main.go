// Command messages writes the English language's file, from the places in the Go code
// and in the protos where each message is said. Run it in the repository's root.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"os"
)

const englishFile = "pkg/words/languages/en.json"

func main() {
	english, err := extract(".")
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err = encoder.Encode(english); err == nil {
		err = os.WriteFile(englishFile, file.Bytes(), 0o644) //nolint:gosec // it is source code
	}
	if err != nil {
		log.Fatal(err)
	}
}
