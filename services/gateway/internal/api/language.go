package api

import (
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tengen-go/tengen/pkg/words"
)

// A browser sends the same Accept-Language with every move, so the outcome of matching
// is kept for headers of a usual length.
const keptHeaders, longestKeptHeader = 1024, 128

var languages, _ = lru.New[string, words.Language](keptHeaders) // It refuses only a size below 1.

// Language returns the language that the values of an Accept-Language header ask for.
func Language(values ...string) words.Language {
	header := strings.Join(values, ",")
	if header == "" || len(header) > longestKeptHeader {
		return words.Match(header)
	}
	language, known := languages.Get(header)
	if !known {
		language = words.Match(header)
		languages.Add(header, language)
	}
	return language
}
