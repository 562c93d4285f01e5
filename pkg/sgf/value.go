package sgf

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// text returns the property's value with its escapes and soft line breaks gone.
func (p property) text() string {
	raw := strings.Join(p.values, "\n")
	var out strings.Builder
	for {
		before, after, escaped := strings.Cut(raw, `\`)
		out.WriteString(before)
		if !escaped || after == "" {
			return plain(out.String())
		}
		if after[0] != '\n' {
			out.WriteByte(after[0])
		}
		raw = after[1:]
	}
}

// simpleText returns the property's value as one line.
func (p property) simpleText() string { return oneLine(p.text()) }

// plain leaves no control character but the line feed, as the format asks.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || !unicode.IsControl(r):
			return r
		case unicode.IsSpace(r):
			return ' '
		default:
			return -1
		}
	}, text)
}

func oneLine(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\n", " ")) }

func (p property) String() string { return fmt.Sprintf("%s[%.24s]", p.name, p.simpleText()) }

var decimal = regexp.MustCompile(`^[-+]?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+)`)

// cutNumber splits off the decimal number that starts text, whichever mark
// comes before its fraction.
func cutNumber(text string) (number float64, rest string, ok bool) {
	digits := decimal.FindString(text)
	number, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	return number, strings.TrimSpace(text[len(digits):]), err == nil
}

// duration reads seconds, or a time with units such as "1h30m".
func (p property) duration() (time.Duration, bool) {
	text := p.simpleText()
	if seconds, rest, ok := cutNumber(text); ok && rest == "" {
		text = formatNumber(seconds) + "s"
	}
	d, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
	return d.Round(time.Millisecond), err == nil && d.Abs() < 1e9*time.Second
}

func formatNumber(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// parsePoint reads two letters: the column, and the row from the top.
func parsePoint(value string, size int) (goban.Point, error) {
	letters := strings.ToLower(strings.Join(strings.Fields(value), ""))
	if letters == "" || letters == "tt" || letters == "pass" {
		return goban.Pass, nil
	}
	if len(letters) != 2 || !isLetter(letters[0]) || !isLetter(letters[1]) {
		return goban.NoPoint, words.Error("sgf.badPoint", "{quote .text} is not a point; a point is two letters, such as dd",
			"text", words.Clip(value, 12))
	}
	x, down := int(letters[0]-'a'), int(letters[1]-'a')
	if x >= size || down >= size {
		return goban.NoPoint, words.Error("sgf.offBoard", "{quote .text} is off the {.size}×{.size} board", "text", letters, "size", size)
	}
	return goban.Pt(x, size-1-down), nil
}

// parseArea reads a point, or a rectangle named by two corners as in "aa:cc".
// An empty value, which some programs write for no stones, has no points.
func parseArea(value string, size int) ([]goban.Point, error) {
	first, second, isRange := strings.Cut(value, ":")
	if !isRange {
		second = first
	}
	from, err := parsePoint(first, size)
	if err != nil {
		return nil, err
	}
	to, err := parsePoint(second, size)
	if err != nil {
		return nil, err
	}
	if from == goban.Pass || to == goban.Pass {
		if isRange {
			return nil, words.Error("sgf.badRange", "the range {quote .text} lacks a corner", "text", words.Clip(value, 12))
		}
		return nil, nil
	}
	var points []goban.Point
	for y := max(from.Y(), to.Y()); y >= min(from.Y(), to.Y()); y-- {
		for x := min(from.X(), to.X()); x <= max(from.X(), to.X()); x++ {
			points = append(points, goban.Pt(x, y))
		}
	}
	return points, nil
}

func formatPoint(p goban.Point, size int) string {
	if p == goban.Pass {
		return ""
	}
	return string([]byte{'a' + byte(p.X()), 'a' + byte(size-1-p.Y())})
}
