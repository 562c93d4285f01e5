package main

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// releasedText has a line for each object type that the TypeScript client has
// been released with: its name, and then the fields that it required.
//
//go:embed released.txt
var releasedText string

var released = sync.OnceValue(func() map[string][]string {
	types := map[string][]string{}
	for line := range strings.Lines(releasedText) {
		names := strings.Fields(line)
		types[names[0]] = names[1:]
	}
	return types
})

// mayRequire reports whether a TypeScript type can require a field. One that has
// been released cannot require a new one, or literals of it would stop compiling.
func mayRequire(typeName, field string) bool {
	required, wasReleased := released()[typeName]
	return !wasReleased || slices.Contains(required, field)
}

// narrowed has what the server really sends for a type that was released with a
// needless null. The type itself must keep that.
var narrowed = map[string]string{"Position": "(Position & { board: Board })"}

// narrow returns the type of an answer's field, narrowed unless the field was released.
func narrow(typeName, field, fieldType string) string {
	if exact, ok := narrowed[fieldType]; ok && !slices.Contains(released()[typeName], field) {
		return exact
	}
	return fieldType
}
