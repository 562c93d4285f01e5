package webtest

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// pseudoLanguage is English with every letter accented.
const pseudoLanguage = "en-XA"

//go:embed testdata/page/untranslated.js
var untranslated string

// messages returns the texts of each of the pages' messages in a language, by section and id.
func (p *page) messages(language string) map[string]map[string]json.RawMessage {
	p.t.Helper()
	file, err := os.ReadFile("../clients/elements/messages/" + language + ".json")
	must.Succeed(p.t, err)
	var sections map[string]map[string]json.RawMessage
	must.Succeed(p.t, json.Unmarshal(file, &sections))
	return sections
}

// forms returns a message's text, or that of each plural form.
func forms(message json.RawMessage) (texts []string) {
	var text string
	var plural map[string]string
	if json.Unmarshal(message, &text) == nil {
		return []string{text}
	}
	_ = json.Unmarshal(message, &plural) // The messages' own test refuses anything else.
	for _, text := range plural {
		texts = append(texts, text)
	}
	return texts
}

func accent(message string) string {
	accented, inValue := []rune("áƀçďéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýž"), false
	return strings.Map(func(r rune) rune {
		inValue = r == '{' || inValue && r != '}'
		if lower := r | 0x20; !inValue && lower >= 'a' && lower <= 'z' {
			return accented[lower-'a']
		}
		return r
	}, message)
}

// speak chooses the web client's language for the pages that are opened later.
// The test goes on naming the pages' own words in English.
func (p *page) speak(language string) *page {
	p.t.Helper()
	english := p.messages("en")
	other, disguise := english, accent
	if language != pseudoLanguage {
		other, disguise = p.messages(language), strings.Clone
	}
	var pairs [][2]string
	for section, messages := range english {
		for id, message := range messages {
			for _, from := range forms(message) {
				for _, to := range forms(other[section][id]) {
					pairs = append(pairs, [2]string{from, disguise(to)})
				}
			}
		}
	}
	encoded, err := json.Marshal(pairs)
	must.Succeed(p.t, err)
	p.prepare(fmt.Sprintf("window.translations = %s; if (origin !== 'null') localStorage['tengen.language'] = %q;", encoded, language))
	return p
}

// lookedAt opens a window whose screens the test will look at. They are in the pseudo-language,
// which shows up any text that is no message, unless TENGEN_SCREEN_LANGUAGE names another.
func (b browser) lookedAt(name string) *page {
	b.t.Helper()
	return b.desktop(name).speak(cmp.Or(os.Getenv("TENGEN_SCREEN_LANGUAGE"), pseudoLanguage))
}

func (p *page) checkAllIsTranslated(screen string) {
	p.t.Helper()
	if p.eval("document.documentElement.lang") != pseudoLanguage {
		return
	}
	left, err := evaluate[[]string](p, strings.TrimRight(untranslated, ";\n"))
	must.Succeed(p.t, err)
	if len(left) > 0 {
		p.t.Errorf("%s: these are not from messages: %q", screen, left)
	}
}
