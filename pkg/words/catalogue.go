package words

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"sync"
	"text/template"

	"golang.org/x/text/language"
)

// catalogue is the messages of one language. A template is parsed at its first use.
type catalogue struct {
	tag       language.Tag
	templates map[string]func() (*template.Template, error)
}

// catalogues reads each language's file at its first use.
var catalogues = func() map[Language]func() *catalogue {
	all := map[Language]func() *catalogue{}
	for _, l := range append(Languages(), Pseudo) {
		all[l] = sync.OnceValue(func() *catalogue { return newCatalogue(l) })
	}
	return all
}()

func newCatalogue(l Language) *catalogue {
	c := &catalogue{tag: language.Make(l.String()), templates: map[string]func() (*template.Template, error){}}
	for id, source := range sources(l) {
		c.templates[id] = sync.OnceValues(func() (*template.Template, error) {
			return template.New(id).Delims("{", "}").Option("missingkey=zero").Funcs(c.functions()).Parse(source)
		})
	}
	return c
}

// sources returns a language's templates by their ids.
func sources(l Language) (all map[string]string) {
	if l == Pseudo {
		all = sources(English)
		for id, source := range all {
			all[id] = accent(source)
		}
		return all
	}
	data, err := files.ReadFile("languages/" + l.String() + ".json")
	if err == nil {
		err = json.Unmarshal(data, &all)
	}
	if err != nil {
		panic(fmt.Sprintf("words: the file of the language %s: %v", l, err))
	}
	return all
}

func (c *catalogue) say(m *Message) (string, error) {
	parse, known := c.templates[m.ID]
	if !known {
		return "", fmt.Errorf("there is no message %q", m.ID)
	}
	t, err := parse()
	if err != nil {
		return "", err
	}
	values := m.Values
	for key := range m.Values {
		if name, ok := strings.CutSuffix(key, nestedID); ok && !strings.Contains(name, ".") {
			values = maps.Clone(values)
			if values[name], err = c.say(m.nested(name)); err != nil {
				return "", err
			}
		}
	}
	var text strings.Builder
	err = t.Execute(&text, values)
	return text.String(), err
}
