package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/pkg/words"
)

const root = "../.."

func TestEveryLanguageHasJustTheMessagesThatAreSaid(t *testing.T) {
	said, err := extract(root)
	must.Succeed(t, err)
	for _, language := range words.Languages() {
		var file templates
		name := filepath.Join(root, filepath.Dir(englishFile), language.String()+".json")
		must.Succeed(t, json.Unmarshal(must.Get(os.ReadFile(name)), &file))
		for id, english := range said {
			switch template := file[id]; {
			case language == words.English && template != english:
				t.Errorf("%s has changed; run tools/generate", id)
			case template == "":
				t.Errorf("%s lacks %q: %q", language, id, english)
			case !slices.Equal(placeholders(template), placeholders(english)):
				t.Errorf("%s in %s uses %v, and in English %v", id, language, placeholders(template), placeholders(english))
			}
		}
		for id := range file {
			if said[id] == "" {
				t.Errorf("%s has %q, which nothing says", language, id)
			}
		}
	}
}

func TestAMessageThatCouldNotBeTranslatedIsRefused(t *testing.T) {
	for call, want := range map[string]string{
		`fault.New(reason, "No.")`:                          "cannot be translated",
		`words.New(id, "No.")`:                              "as literals",
		`words.New("a", "No "+why)`:                         "as literals",
		`words.New("a", "{.point} is taken.", "place", p)`:  `not given the value "point"`,
		`fault.LimitReached("limit.a", "Too many.")`:        `not given the value "max"`,
		`f(words.New("a", "Yes."), words.Error("a", "No"))`: "elsewhere",
	} {
		err := templates{}.addFile("services/a.go", []byte("package a\nvar _ = "+call))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", call, err, want)
		}
	}
}
