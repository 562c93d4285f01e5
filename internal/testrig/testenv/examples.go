package testenv

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Examples returns the code blocks in a language between a heading of one of the
// checkout's pages and the next heading. It fails the test if there is none.
func Examples(tb testing.TB, page, heading, language string) (blocks []string) {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join(Root(tb), page))
	if err != nil {
		tb.Fatal(err)
	}
	_, section, _ := strings.Cut(string(text), "# "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n##")
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(section, -1) {
		blocks = append(blocks, block[1])
	}
	if blocks == nil {
		tb.Fatalf("%s has no %s block under %q", page, language, heading)
	}
	return blocks
}

// Example returns the first of [Examples].
func Example(tb testing.TB, page, heading, language string) string {
	tb.Helper()
	return Examples(tb, page, heading, language)[0]
}
