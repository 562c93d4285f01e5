package words

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"text/template"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
)

// functions returns what a template may call to put a value into words.
func (c *catalogue) functions() template.FuncMap {
	return template.FuncMap{
		"zero": c.takes(plural.Zero), "one": c.takes(plural.One), "two": c.takes(plural.Two),
		"few": c.takes(plural.Few), "many": c.takes(plural.Many),
		"term": c.term, "label": c.label, "rank": c.rank, "point": c.point, "quote": c.quote, "list": c.list,
		"duration": c.duration, "time": c.time, "month": c.month,
		"lower": strings.ToLower, "capital": capital,
	}
}

// takes returns the test of whether a number takes one of the language's plural forms.
func (c *catalogue) takes(form plural.Form) func(number string) bool {
	return func(number string) bool {
		whole, fraction, _ := strings.Cut(strings.TrimPrefix(number, "-"), ".")
		trimmed := strings.TrimRight(fraction, "0")
		value := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
		return plural.Cardinal.MatchPlural(c.tag, value(whole), len(fraction), len(trimmed), value(fraction), value(trimmed)) == form
	}
}

// term says a value of an enum, such as COLOR_BLACK. One that terms.go lacks stays as it is.
func (c *catalogue) term(name string) string {
	if text, err := c.say(&Message{ID: "term." + name}); err == nil {
		return text
	}
	return name
}

var index = regexp.MustCompile(`\[.*\]`)

// label says a field's path as a form would, by its first or else its last part. One
// that labels.go lacks stays as it is.
func (c *catalogue) label(path string) string {
	parts := strings.Split(index.ReplaceAllString(path, ""), ".")
	for _, name := range []string{parts[0], parts[len(parts)-1]} {
		if text, err := c.say(&Message{ID: "label." + name}); err == nil {
			return text
		}
	}
	return path
}

func (c *catalogue) rank(rank string) (string, error) {
	if number, ok := strings.CutSuffix(rank, "k"); ok {
		return c.say(New("format.kyu", "{.number}k", "number", number))
	}
	return c.say(New("format.dan", "{.number}d", "number", strings.TrimSuffix(rank, "d")))
}

func (c *catalogue) point(point string) (string, error) {
	if point == "pass" {
		return c.say(New("format.pass", "pass"))
	}
	return point, nil
}

// quote escapes what cannot be seen, so that a caller's text stays on one line.
func (c *catalogue) quote(text string) (string, error) {
	quoted := strconv.Quote(text)
	return c.say(New("format.quote", `"{.text}"`, "text", quoted[1:len(quoted)-1]))
}

// list says items that have commas between them.
func (c *catalogue) list(items string) (string, error) {
	first, rest, more := strings.Cut(items, ",")
	if !more {
		return first, nil
	}
	rest, err := c.list(rest)
	if err != nil {
		return "", err
	}
	return c.say(New("format.and", "{.first} and {.second}", "first", first, "second", rest))
}

func (c *catalogue) duration(seconds string) (string, error) {
	n, err := strconv.ParseFloat(seconds, 64)
	if err != nil {
		return "", err
	}
	return c.say(inUnits(time.Duration(math.Round(n*1000)) * time.Millisecond))
}

// inUnits keeps to one unit while the number is small, as in "90 seconds" and "36 hours",
// and otherwise uses several, as in "2 minutes 30 seconds".
func inUnits(d time.Duration) *Message {
	const day, mostOfOneUnit = 24 * time.Hour, 120
	is := func(unit time.Duration) bool { return d >= unit && d%unit == 0 && d <= mostOfOneUnit*unit }
	switch {
	case d >= day && d%day == 0:
		return New("format.days", "{.count} {if one .count}day{else}days{end}", "count", int(d/day))
	case is(time.Hour):
		return New("format.hours", "{.count} {if one .count}hour{else}hours{end}", "count", int(d/time.Hour))
	case is(time.Minute):
		return New("format.minutes", "{.count} {if one .count}minute{else}minutes{end}", "count", int(d/time.Minute))
	case d < time.Minute || is(time.Second):
		return New("format.seconds", "{.count} {if one .count}second{else}seconds{end}", "count", d)
	}
	largest := time.Minute
	if d >= day {
		largest = day
	} else if d >= time.Hour {
		largest = time.Hour
	}
	return New("format.units", "{.first} {.second}", "first", inUnits(d.Truncate(largest)), "second", inUnits(d%largest))
}

// time says UTC, since the server does not know its reader's zone.
func (c *catalogue) time(text string) (string, error) {
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return "", err
	}
	t = t.UTC()
	return c.say(New("format.time", "{.day} {month .month} {.year}, {.clock} UTC",
		"year", t.Year(), "month", int(t.Month()), "day", t.Day(), "clock", t.Format("15:04")))
}

func (c *catalogue) month(number string) (string, error) {
	all, err := c.say(New("format.months", "January,February,March,April,May,June,July,August,September,October,November,December"))
	if err != nil {
		return "", err
	}
	names := strings.Split(all, ",")
	if n, _ := strconv.Atoi(number); n >= 1 && n <= len(names) {
		return names[n-1], nil
	}
	return "", fmt.Errorf("there is no month %q", number)
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
