package admin

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"
	"unicode/utf16"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"
)

// table is how one kind of thing is shown.
type table[T any] struct {
	// heading has a tab between the columns.
	heading string
	row     func(T) []string
}

// show prints items as a table, or with --json the answer that they came in.
func (t table[T]) show(s *Session, answer proto.Message, err error, items ...T) error {
	if err != nil {
		return err
	}
	if s.json {
		return s.printJSON(answer)
	}
	w := tabwriter.NewWriter(s.Out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, t.heading)
	for _, item := range items {
		cells := t.row(item)
		for i, cell := range cells {
			if cells[i] = printable(cell); cell == "" {
				cells[i] = "-"
			}
		}
		fmt.Fprintln(w, strings.Join(cells, "\t"))
	}
	return w.Flush()
}

// showLine prints one value alone, for a script to take, and a note beside it.
func (s *Session) showLine(answer proto.Message, err error, line, note string) error {
	if err != nil {
		return err
	}
	if s.json {
		return s.printJSON(answer)
	}
	if line != "" {
		_, err = fmt.Fprintln(s.Out, printable(line))
	}
	fmt.Fprintln(s.Notes, printable(note))
	return err
}

// printable spells out each character that a terminal would obey rather than
// show: escapes, line breaks, and those that turn or hide text.
func printable(text string) string {
	return replaceUnprintable(text, func(r rune) string { return strings.Trim(strconv.QuoteRuneToASCII(r), "'") })
}

func replaceUnprintable(text string, spell func(rune) string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(spell(r))
		}
	}
	return safe.String()
}

// printJSON prints an answer as REST gives it. JSON itself escapes only some of
// what a terminal would obey, so the rest is escaped here.
func (s *Session) printJSON(answer proto.Message) error {
	data, err := protojson.MarshalOptions{EmitUnpopulated: true}.Marshal(answer)
	if err != nil {
		return err
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, data, "", "  "); err != nil {
		return err
	}
	_, err = fmt.Fprintln(s.Out, replaceUnprintable(indented.String(), func(r rune) (escaped string) {
		if r == '\n' {
			// One inside a string is escaped already.
			return "\n"
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped += fmt.Sprintf(`\u%04x`, unit)
		}
		return escaped
	}))
	return err
}

func when(t *timestamppb.Timestamp) string {
	if t == nil {
		return ""
	}
	return t.AsTime().Format(time.RFC3339)
}

func yesOrNo(b bool) string {
	if b {
		return "yes"
	}
	return ""
}
