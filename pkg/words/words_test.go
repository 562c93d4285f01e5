package words

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestTheClosestLanguageIsChosen(t *testing.T) {
	for header, want := range map[string]Language{
		"": English, "en": English, "en-GB": English, "fr": English, "*": English, "not a ; header": English,
		"ja": "ja", "JA-jp": "ja", "ja-JP,en;q=0.8": "ja", "en;q=0.5, ko;q=0.9": "ko", "fr-FR,fr;q=0.9,ko;q=0.1": "ko",
		"zh-CN": "zh", "zh-Hans-SG": "zh", "en-US,ja;q=0.9": English, "ja;q=0": English,
		"en-XA": Pseudo, "en-xa,en;q=0.9": Pseudo, "ja,en-XA;q=0.5": "ja",
		"ko," + strings.Repeat("fr;q=0.1,", 10_000): "ko",
	} {
		if got := Match(header); got != want {
			t.Errorf("%.40q gives %v, want %v", header, got, want)
		}
	}
}

// sample returns a value that suits the function which a template gives it to.
func sample(function string) string {
	if value, ok := map[string]string{"time": "2030-01-31T12:00:00Z", "term": "COLOR_BLACK", "rank": "3k"}[function]; ok {
		return value
	}
	return "2"
}

func TestEveryTemplateCanBeSaid(t *testing.T) {
	use := regexp.MustCompile(`(\w*) ?\.([a-zA-Z]\w*)[ })]`)
	for _, l := range append(Languages(), Pseudo) {
		for id, source := range sources(l) {
			m := &Message{ID: id, Values: map[string]string{}}
			for _, found := range use.FindAllStringSubmatch(source, -1) {
				if m.Values[found[2]] == "" || sample(found[1]) != sample("") {
					m.Values[found[2]] = sample(found[1])
				}
			}
			if text, err := catalogues[l]().say(m); err != nil || text == "" || strings.ContainsAny(text, "{}") {
				t.Errorf("%s in %v is %q: %v", id, l, text, err)
			}
		}
	}
}

func TestValuesAreForMachines(t *testing.T) {
	noon := time.Date(2030, 1, 31, 21, 0, 0, 0, time.FixedZone("Tokyo", 9*60*60))
	m := New("a", "", "took", 2500*time.Millisecond, "until", noon, "never", time.Time{}, "yes", true, "no", false,
		"points", []string{"D4", "E5"}, "bad", "a\xffb", "none", (*Message)(nil), "cause", Error("b", "", "point", "D4"))
	want := map[string]string{
		"took": "2.5", "until": "2030-01-31T12:00:00Z", "yes": "true", "points": "D4,E5", "bad": "a\uFFFDb",
		"cause.messageId": "b", "cause.point": "D4",
	}
	if !maps.Equal(m.Values, want) {
		t.Errorf("got %v, want %v", m.Values, want)
	}
}

func TestValuesAreSaidAsEachLanguageDoes(t *testing.T) {
	took := func(d time.Duration) *Message { return New("clock.perTurn", "", "main", d) }
	ko := New("move.numbered", "", "number", 7, "cause", New("move.notYourTurn", "", "color", "COLOR_WHITE"))
	until := New("match.notStarted", "", "until", time.Date(2030, 3, 4, 5, 6, 0, 0, time.UTC))
	for _, test := range []struct {
		language Language
		message  *Message
		want     string
	}{
		{English, took(time.Second), "1 second a turn"},
		{English, took(1500 * time.Millisecond), "1.5 seconds a turn"},
		{English, took(90 * time.Second), "90 seconds a turn"},
		{English, took(24 * time.Hour), "1 day a turn"},
		{English, took(36 * time.Hour), "36 hours a turn"},
		{English, took(49*time.Hour + 150*time.Second), "2 days 1 hour 2 minutes 30 seconds a turn"},
		{"ja", took(150 * time.Second), "1手2分30秒"},
		{English, until, "The game begins on 4 March 2030, 05:06 UTC."},
		{"ko", until, "대국은 2030년 3월 4일 05:06 UTC에 시작됩니다."},
		{English, ko, "Move 7: It is White's turn."},
		{"zh", ko, "第7手：现在轮到白方。"},
		{Pseudo, New("log.joined", "", "name", "Ann", "color", "COLOR_BLACK"), "Ann ĵöîñéð áš Ɓļáçķ."},
		{English, New("log.ataris", "", "points", []string{"A1", "B2"}), "Your groups at A1 and B2 are in atari."},
		{English, New("name.taken", "", "name", "a\n{.b}"), `The name "a\n{.b}" is taken; choose another.`},
		{"unknown", ko, "Move 7: It is White's turn."},
	} {
		if got := test.language.Say(test.message); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestAMessageOfAnotherReleaseKeepsItsText(t *testing.T) {
	unknown := New("not.yet", "")
	for _, m := range []*Message{nil, unknown, New("move.numbered", "", "number", 1, "cause", unknown)} {
		if got := Language("ja").SayOr(m, "as it came"); got != "as it came" {
			t.Errorf("%#v is %q", m, got)
		}
	}
}

func TestAnErrorSaysAndWrapsItsCause(t *testing.T) {
	err := Error("sgf.inMove", "", "number", 3, "cause", io.EOF)
	if got := Language("ja").Say(Of(err)); !errors.Is(err, io.EOF) || err.Error() != "move 3: EOF" || got != "3手目: EOF" {
		t.Errorf("got %q and %q", err, got)
	}
	if got := Language("ja").Say(Of(fmt.Errorf("more: %w", err))); got != "more: move 3: EOF" {
		t.Errorf("a plain wrapper says %q", got)
	}
}
