package webhook

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

func checkURL(text string) error {
	u, err := url.Parse(text)
	switch {
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "":
		return fault.BadField("url", "webhook.badUrl", "must be a whole URL that begins with https:// or http://")
	case u.User != nil:
		return fault.BadField("url", "webhook.urlWithPassword", "must hold no name or password; a receiver checks the signature instead")
	default:
		return nil
	}
}

// checkTypes refuses a type that no event has, since a misspelt one would
// otherwise deliver nothing and say nothing.
func checkTypes(types []string) error {
	for i, wanted := range types {
		if !slices.ContainsFunc(feedtype.All(), func(t string) bool { return wants([]string{wanted}, t) }) {
			return fault.BadField(fmt.Sprintf("types[%d]", i), "webhook.unknownType",
				"{quote .value} is not one of {.allowed}, or a family such as match.*",
				"value", words.Clip(wanted, 40), "allowed", strings.Join(feedtype.All(), ", "))
		}
	}
	return nil
}

// wants reports whether a webhook's types let an event's type through.
func wants(types []string, eventType string) bool {
	family, _, _ := strings.Cut(eventType, ".")
	return len(types) == 0 || slices.Contains(types, eventType) || slices.Contains(types, family+".*")
}
