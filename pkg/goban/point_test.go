package goban_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
)

var pointsByText = map[string]goban.Point{
	"A1": goban.Pt(0, 0), "h8": goban.Pt(7, 7), "J9": goban.Pt(8, 8), " t19\n": goban.Pt(18, 18), "Pass": goban.Pass,
}

var notPoints = []string{"", " ", "A", "1", "I5", "U1", "A0", "A01", "A20", "A257", "A+1", "A-1", "A 1", "A1.", "aa", "\x001", "á1", "resign"}

func TestPointsAreGTPVertices(t *testing.T) {
	for text, want := range pointsByText {
		if got := point(t, text); got != want {
			t.Errorf("%q is %v, want %v", text, got, want)
		}
	}
	for _, text := range notPoints {
		if p, err := goban.ParsePoint(text); p != goban.NoPoint || !errors.Is(err, goban.ErrBadPoint) {
			t.Errorf("%q is %v: %v", text, p, err)
		}
	}
}

// FuzzParsePoint checks that a point has no spelling but its own.
func FuzzParsePoint(f *testing.F) {
	for text := range pointsByText {
		f.Add(text)
	}
	for _, text := range notPoints {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := goban.ParsePoint(text)
		if (err == nil) != (p != goban.NoPoint) || err == nil && !strings.EqualFold(p.String(), strings.TrimSpace(text)) {
			t.Errorf("%q is %v: %v", text, p, err)
		}
	})
}
