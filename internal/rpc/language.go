package rpc

import (
	"context"
	"strings"

	"google.golang.org/grpc/metadata"

	"github.com/tengen-go/tengen/pkg/words"
)

// LanguageHeader is the metadata in which a caller names the languages that they read.
const LanguageHeader = "accept-language"

// Language returns the language in which to answer the call that ctx belongs to. It is
// not passed on to other services, whose answers have the ids to word anew.
func Language(ctx context.Context) words.Language {
	return words.Match(strings.Join(metadata.ValueFromIncomingContext(ctx, LanguageHeader), ","))
}
