package admin

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

func reasonFlag(flags *pflag.FlagSet) *string {
	return flags.String("reason", "", "why, for the audit log")
}

// word spells an enum's value for people: SCOPE_FEED is "feed", and an unspecified one "none".
func word(value protoreflect.Enum) string {
	known := value.Descriptor().Values()
	described := known.ByNumber(value.Number())
	if described == nil {
		return fmt.Sprint(value.Number())
	}
	if value.Number() == 0 {
		return "none"
	}
	prefix := strings.TrimSuffix(string(known.ByNumber(0).Name()), "UNSPECIFIED")
	return strings.ToLower(strings.TrimPrefix(string(described.Name()), prefix))
}

// parseWord is the inverse of [word].
func parseWord[E interface {
	~int32
	protoreflect.Enum
}](what, text string) (E, error) {
	var words []string
	values := E(0).Descriptor().Values()
	for i := range values.Len() {
		value := E(values.Get(i).Number())
		if word(value) == text {
			return value, nil
		}
		words = append(words, word(value))
	}
	return 0, fmt.Errorf("%s: %q is not one of %s", what, text, strings.Join(words, ", "))
}

const largestPage = 100

func limitFlag(flags *pflag.FlagSet) *uint {
	return flags.Uint("limit", largestPage, "the most entries to show, or 0 for all")
}

type page interface {
	proto.Message
	GetNextPageToken() string
}

// gather reads pages until it has limit entries, and returns them as one page.
func gather[P page](ctx context.Context, s *Session, limit uint, count func(P) int, read func(ctx context.Context, size int32, token string) (P, error)) (all P, err error) {
	all = all.ProtoReflect().New().Interface().(P)
	tokenField := all.ProtoReflect().Descriptor().Fields().ByName("next_page_token")
	for {
		size := largestPage
		if limit > 0 {
			size = min(size, int(limit)-count(all))
		}
		next, err := read(ctx, int32(size), all.GetNextPageToken())
		if err != nil {
			return all, err
		}
		all.ProtoReflect().Clear(tokenField)
		if proto.Merge(all, next); all.GetNextPageToken() == "" {
			return all, nil
		}
		if limit > 0 && count(all) >= int(limit) {
			fmt.Fprintln(s.Notes, "There may be more: raise --limit.")
			return all, nil
		}
	}
}
