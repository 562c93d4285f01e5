package sgf

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/net/html/charset"

	"github.com/tengen-go/tengen/pkg/words"
)

// ErrUnknownCharset is wrapped by the error for a [ParseOptions.Charset] that
// browsers do not know.
var ErrUnknownCharset = errors.New("unknown charset")

const utf8Name = "utf-8"

// decodedFile is a file as UTF-8. Decoding comes before parsing, because in
// Shift_JIS, GBK and Big5 the second byte of a character may be "]" or "\".
type decodedFile struct {
	text, charset string
	// doubt says why the charset may be wrong for the whole file, if it may.
	doubt *words.Message
	// fromCA is set if the charset is the first game's, which a later game may contradict.
	fromCA bool
}

// decode reads a file in one charset. The chosen one may be empty.
func decode(file []byte, chosen string) (decodedFile, error) {
	if chosen != "" && charsetNamed(chosen) == "" {
		return decodedFile{}, fmt.Errorf("%w %q", ErrUnknownCharset, chosen)
	}
	d := chooseCharset(file, charsetNamed(chosen))
	encoding, _ := charset.Lookup(d.charset)
	text, err := encoding.NewDecoder().Bytes(file)
	d.text = string(text)
	if d.doubt == nil && strings.ContainsRune(d.text, utf8.RuneError) && !bytes.Equal(text, file) {
		d.doubt = words.New("sgf.charsetMisfit", "which some of its bytes do not fit")
	}
	return d, err
}

func chooseCharset(file []byte, chosen string) decodedFile {
	if _, marked, hasBOM := charset.DetermineEncoding(file[:min(len(file), 3)], ""); hasBOM {
		return decodedFile{charset: marked}
	}
	// ASCII letters in UTF-16 are valid UTF-8 too, with a zero byte beside each.
	isUTF8 := utf8.Valid(file) && !bytes.Contains(bytes.TrimRight(file, "\x00"), []byte{0})
	isASCII := isUTF8 && utf8.RuneCount(file) == len(file)
	switch declared := declaredCharset(file); {
	case chosen != "" && chosen != utf8Name && isUTF8 && !isASCII:
		return decodedFile{charset: chosen, doubt: words.New("sgf.charsetAsked", "as was asked, though it looks like UTF-8")}
	case chosen != "":
		return decodedFile{charset: chosen}
	case declared != "" && declared != utf8Name && isUTF8 && !isASCII:
		// An editor that converts a file leaves its CA as it was.
		return decodedFile{charset: declared, doubt: words.New("sgf.charsetDeclared", "as its CA says, though it looks like UTF-8")}
	case declared != "":
		return decodedFile{charset: declared, fromCA: !isASCII}
	case isUTF8:
		return decodedFile{charset: utf8Name}
	}
	if guess := detect(file); guess != utf8Name {
		return decodedFile{charset: guess, doubt: words.New("sgf.charsetGuessed", "which is a guess")}
	}
	return decodedFile{charset: utf8Name, doubt: words.New("sgf.charsetUnknown", "which it is not, since it has too little text for a guess")}
}

var caProperty = regexp.MustCompile(`CA\s*\[([-\w\s]+)\]`)

// declaredCharset returns the charset of the file's first CA, or "" if it has no usable one.
func declaredCharset(file []byte) string {
	ca := caProperty.FindSubmatch(file)
	// The property has just been read as ASCII, so the file cannot be in UTF-16.
	if ca == nil || strings.HasPrefix(charsetNamed(string(ca[1])), "utf-16") {
		return ""
	}
	return charsetNamed(string(ca[1]))
}

// detectedBytes bounds the detector's work, which takes up to half a second for a MiB.
const detectedBytes = 64 << 10

// browserNames translates two names from Windows that browsers do not know.
var browserNames = strings.NewReplacer("CP932", "shift_jis", "CP949", "euc-kr")

// detect returns the detector's guess, or UTF-8 if it has none.
func detect(file []byte) string {
	guess := chardet.Detect(file[:min(len(file), detectedBytes)]).Charset
	return cmp.Or(charsetNamed(guess), utf8Name)
}

// charsetNamed returns the standard name of a charset, or "" if browsers cannot decode it.
func charsetNamed(label string) string {
	if _, name := charset.Lookup(browserNames.Replace(strings.ToUpper(label))); name != "replacement" {
		return name
	}
	return ""
}

// warning says why the charset may be wrong for a game with this CA, or is nil.
func (d *decodedFile) warning(ca string) *words.Message {
	switch declared := charsetNamed(ca); {
	case d.doubt != nil:
		return d.describe(d.doubt)
	case d.fromCA && declared != "" && declared != d.charset:
		return d.describe(words.New("sgf.charsetOfGame", "though this game names {.declared}", "declared", declared))
	default:
		return nil
	}
}

func (d *decodedFile) describe(doubt *words.Message) *words.Message {
	return words.New("sgf.charset",
		"the file is read as {.charset}{if .doubt}, {.doubt}{end}; if that is wrong, choose its charset (?charset= in the API)",
		"charset", d.charset, "doubt", doubt)
}

// explain adds the charset to an error that a wrong one may have caused.
func (d *decodedFile) explain(err error) error {
	note := d.warning("")
	if note == nil && d.charset != utf8Name {
		note = d.describe(nil)
	}
	if broken, ok := errors.AsType[*Error](err); ok && note != nil && !errors.Is(err, ErrTooLarge) {
		broken.Err = words.Error("sgf.withCharset", "{.cause}; {.charset}", "cause", broken.Err, "charset", note)
	}
	return err
}
