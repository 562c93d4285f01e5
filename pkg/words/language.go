package words

import (
	"cmp"
	"embed"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// Language is the tag of a language that has a file, such as "ja". Any other is read as English.
type Language string

const (
	// English is the zero Language.
	English Language = ""
	// Pseudo is English with an accent on each letter that comes from a template. What
	// still has plain letters is a value, or has been left out of translation.
	Pseudo Language = "en-XA"
)

//go:embed languages/*.json
var files embed.FS

// languages has English first.
var languages = func() []Language {
	all := []Language{English}
	entries, _ := files.ReadDir("languages") // It is embedded.
	for _, entry := range entries {
		if tag := strings.TrimSuffix(entry.Name(), ".json"); tag != English.String() {
			all = append(all, Language(tag))
		}
	}
	return all
}()

// Languages returns those that people read, with English first.
func Languages() []Language { return slices.Clone(languages) }

// matcher lacks the pseudo-language, which it might choose for some kind of English.
var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range languages {
		tags = append(tags, language.Make(l.String()))
	}
	return language.NewMatcher(tags)
})

// longestHeader is more than any browser sends, and bounds the work of matching.
const longestHeader = 256

// Match returns the language that best suits the value of an Accept-Language header.
// That is English if none does, or the value cannot be read.
func Match(header string) Language {
	if slices.Contains(languages, Language(header)) {
		return Language(header)
	}
	if len(header) > longestHeader {
		header = header[:max(strings.LastIndexByte(header[:longestHeader], ','), 0)]
	}
	wanted, _, err := language.ParseAcceptLanguage(header)
	if err != nil || len(wanted) == 0 {
		return English
	}
	if wanted[0].String() == string(Pseudo) {
		return Pseudo
	}
	if _, best, confidence := matcher().Match(wanted...); confidence != language.No {
		return languages[best]
	}
	return English
}

// String returns the tag, as for a Content-Language header.
func (l Language) String() string { return cmp.Or(string(l), "en") }

// Say puts a message into words. For one that this release lacks it gives the id.
func (l Language) Say(m *Message) string { return l.SayOr(m, m.ID) }

// SayOr is [Language.Say] for a message that comes with its text, and that may be nil
// or from another release.
func (l Language) SayOr(m *Message, text string) string {
	load, known := catalogues[l]
	if !known {
		load = catalogues[English]
	}
	if m != nil {
		if said, err := load().say(m); err == nil {
			return said
		}
	}
	return text
}
