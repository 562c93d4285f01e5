package sgf

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
)

// decoder turns a file's bytes into text.
type decoder struct {
	// guessed names the charset, if one that is not UTF-8 had to be guessed.
	guessed string
}

// decode returns a file as UTF-8. That comes before parsing, because in
// Shift_JIS, GBK and Big5 the second byte of a character may be "]" or "\".
func (d *decoder) decode(file []byte) string {
	switch {
	case bytes.HasPrefix(file, []byte("\xff\xfe")), len(file) > 1 && file[0] != 0 && file[1] == 0:
		return convert(file, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))
	case bytes.HasPrefix(file, []byte("\xfe\xff")), len(file) > 1 && file[0] == 0 && file[1] != 0:
		return convert(file, unicode.UTF16(unicode.BigEndian, unicode.UseBOM))
	case !slices.ContainsFunc(file, isHigh):
		return string(file)
	}
	declarations := declaration.FindAllSubmatchIndex(file, MaxGames)
	if len(declarations) == 0 {
		return d.decodeAs(file, nil)
	}
	charset := func(i int) encoding.Encoding {
		return charsetNamed(string(file[declarations[i][2]:declarations[i][3]]))
	}
	if utf8.Valid(file) && (charset(0) == unicode.UTF8 || bytes.HasPrefix(file, []byte("\uFEFF"))) {
		return string(file)
	}
	// A collection may join games from different sources.
	var text strings.Builder
	start := 0
	for i, this := range declarations {
		end := len(file)
		if i+1 < len(declarations) {
			end = this[1] + max(0, bytes.LastIndex(file[this[1]:declarations[i+1][0]], []byte("(;")))
		}
		text.WriteString(d.decodeAs(file[start:end], charset(i)))
		start = end
	}
	return text.String()
}

func isHigh(b byte) bool { return b >= utf8.RuneSelf }

var declaration = regexp.MustCompile(`CA\s*\[\s*([-\w]+)\s*\]`)

// aliases are names that records use and browsers do not.
var aliases = map[string]string{
	"latin-1": "latin1", "shiftjis": "shift_jis", "cp932": "shift_jis", "cp936": "gbk", "euc-cn": "gbk",
	"cp949": "euc-kr", "euckr": "euc-kr", "cp950": "big5", "big-5": "big5",
}

func charsetNamed(name string) encoding.Encoding {
	name = strings.ToLower(name)
	if alias, ok := aliases[name]; ok {
		name = alias
	}
	charset, err := htmlindex.Get(name)
	if err != nil {
		return nil
	}
	// The declaration was just read as ASCII, so one that rules that out is false.
	if probe, _ := charset.NewDecoder().String("(;)"); probe != "(;)" {
		return nil
	}
	return charset
}

// decodeAs believes a declaration as far as the bytes bear it out. Files are
// often converted to UTF-8 with their CA left as it was, and the reverse.
func (d *decoder) decodeAs(part []byte, declared encoding.Encoding) string {
	isUTF8 := utf8.Valid(part)
	if declared != nil {
		text := convert(part, declared)
		// UTF-8 read as anything else falls apart into more characters.
		if !strings.ContainsRune(text, utf8.RuneError) && (!isUTF8 || utf8.RuneCountInString(text) <= utf8.RuneCount(part)) {
			return text
		}
	}
	if isUTF8 && declared != nil {
		return string(part)
	}
	guess := guessCharset(part, declared)
	if guess != unicode.UTF8 && guess != declared {
		d.guessed, _ = htmlindex.Name(guess) // Browsers know every candidate.
	}
	return convert(part, guess)
}

// convert puts U+FFFD for each byte that the charset does not have.
func convert(data []byte, charset encoding.Encoding) string {
	text, _ := charset.NewDecoder().Bytes(data) // decoders replace, and do not fail
	return string(text)
}
