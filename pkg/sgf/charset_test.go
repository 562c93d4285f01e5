package sgf_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/tengen-go/tengen/pkg/sgf"
)

func encode(t *testing.T, charset, text string) string {
	t.Helper()
	encoding, err := htmlindex.Get(charset)
	if err != nil {
		t.Fatal(err)
	}
	encoded, err := encoding.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

// In Shift_JIS and Big5, these names have the bytes of "\" and "]" in them.
var nameByCharset = map[string]string{
	"ISO-8859-1": "Müller", "windows-1251": "Шикшин", "Shift_JIS": "江能表", "GB2312": "柯洁", "EUC-KR": "이세돌", "Big5": "許皓鋐功", "UTF-8": "Łukasz😀",
}

// wantBlack checks Black's name, and the game's one warning if it should have one.
func wantBlack(t *testing.T, file, charset, name, warning string) {
	t.Helper()
	games, err := sgf.ParseOptions{Charset: charset}.Parse([]byte(file))
	if err != nil {
		t.Errorf("%q as %q: %v", file, charset, err)
		return
	}
	if warning != "" {
		warning = "the file is read as " + warning + advice
	}
	if g := games[0]; g.Black.Name != name || strings.Join(g.Warnings, "\n") != warning {
		t.Errorf("%q as %q: got %q and the warnings %q, want %q and %q", file, charset, g.Black.Name, g.Warnings, name, warning)
	}
}

const advice = "; if that is wrong, choose its charset (?charset= in the API)"

func TestAFileIsReadInTheCharsetThatItNames(t *testing.T) {
	for charset, name := range nameByCharset {
		wantBlack(t, encode(t, charset, fmt.Sprintf("(;PB[%s]CA[%s];B[aa])", name, charset)), "", name, "")
		wantBlack(t, fmt.Sprintf("(;PB[ann]CA[%s];B[aa])", charset), "", "ann", "")
	}
}

func TestTheCallersCharsetOverrulesTheFilesInEveryFormat(t *testing.T) {
	for charset, name := range nameByCharset {
		for _, file := range []string{"(;PB[a]nn];B[aa])", "(;CA[koi8-r]PB[a]nn];B[aa])", smallGIB, smallNGF, smallUGF} {
			wantBlack(t, encode(t, charset, strings.Replace(file, "a]nn", name, 1)), charset, name, "")
		}
	}
}

func TestAByteOrderMarkOverrulesEveryName(t *testing.T) {
	for _, charset := range []string{"utf-8", "utf-16le", "utf-16be"} {
		for _, chosen := range []string{"", "gbk"} {
			wantBlack(t, encode(t, charset, "\uFEFF(;CA[latin1]\r\nPB[이세돌];B[aa])"), chosen, "이세돌", "")
		}
	}
}

func TestUTF8NeedsNoName(t *testing.T) {
	wantBlack(t, "(;PB[이세돌\uFFFD];B[aa])\x00", "", "이세돌\uFFFD", "")
	wantBlack(t, "(;CA[UTF-16]PB[이세돌];B[aa])", "", "이세돌", "")
}

func TestAFileThatLooksLikeUTF8AndNamesAnotherCharsetHasAWarning(t *testing.T) {
	const warning = "gbk, as its CA says, though it looks like UTF-8"
	// These bytes are UTF-8 by chance.
	wantBlack(t, encode(t, "gbk", "(;CA[gb2312]PB[时越];B[aa])"), "", "时越", warning)
	const converted = "(;CA[gb2312]PB[古力];B[aa])"
	wantBlack(t, converted, "", "鍙ゅ姏", warning)
	wantBlack(t, converted, "utf-8", "古力", "")
}

func TestAGuessIsNamedInAWarning(t *testing.T) {
	for _, c := range []struct{ charset, text string }{
		{"euc-kr", "흑이 좋습니다. 백은 여기에 두어야 했습니다. 이 수가 패착입니다."},
		{"euc-kr", "흑이 좋습니다. 백은 여기에 두어야 했습니다. 이 수가 패착입니다. 똠"},
		{"gbk", "黑棋形势不错，白棋应该下在这里。这一手是本局的败着。"},
		{"shift_jis", strings.Repeat("黒が良いです。白はここに打つべきでした。この手が敗着です。", 2)},
		{"shift_jis", strings.Repeat("黒が良いです。白はここに打つべきでした。この手が敗着です。", 2) + "①"},
		{"utf-16le", "Black is ahead, and White should have played here."},
	} {
		wantBlack(t, encode(t, c.charset, "(;CA[ansi]PB["+c.text+"];B[aa])"), "", c.text, c.charset+", which is a guess")
	}
}

func TestBytesThatTheCharsetLacksSpoilNoOthers(t *testing.T) {
	const cutInMidCharacter = "PB[古力]PW[柯\xe6\xb4];B[aa])"
	wantBlack(t, "(;CA[UTF-8]"+cutInMidCharacter, "", "古力", "utf-8, which some of its bytes do not fit")
	wantBlack(t, "(;"+cutInMidCharacter, "utf-8", "古力", "utf-8, which some of its bytes do not fit")
}

func TestAGameThatNamesAnotherCharsetThanItsCollectionHasAWarning(t *testing.T) {
	games, err := sgf.Parse([]byte(encode(t, "latin1", "(;CA[latin1]PB[José])") + encode(t, "windows-1251", "(;CA[windows-1251]PB[Иван])")))
	want := "[] [the file is read as windows-1252, though this game names windows-1251" + advice + "]"
	if err != nil || fmt.Sprint(games[0].Warnings, games[1].Warnings) != want {
		t.Errorf("got %+v: %v", games, err)
	}
}

func TestAnErrorThatAWrongCharsetMayHaveCausedNamesIt(t *testing.T) {
	file := []byte(encode(t, "big5", "(;PB[本因坊];B[aa])"))
	for chosen, want := range map[string]string{"": "windows-1252, which is a guess", "koi8-r": "koi8-r", "utf-8": "utf-8, which some of its bytes do not fit"} {
		_, err := sgf.ParseOptions{Charset: chosen}.Parse(file)
		if _, broken := errors.AsType[*sgf.Error](err); !broken || !strings.HasSuffix(err.Error(), "; the file is read as "+want+advice) {
			t.Errorf("as %q: got %v", chosen, err)
		}
	}
}

func TestACharsetThatBrowsersCannotDecodeIsRefused(t *testing.T) {
	for _, charset := range []string{"klingon", "iso-2022-kr"} {
		if _, err := (sgf.ParseOptions{Charset: charset}).Parse([]byte("\uFEFF(;)")); !errors.Is(err, sgf.ErrUnknownCharset) {
			t.Errorf("%s: got %v", charset, err)
		}
	}
}

func TestTheNamesThatWindowsGivesAreKnown(t *testing.T) {
	wantBlack(t, encode(t, "shift_jis", "(;CA[CP932]PB[江能表];B[aa])"), "", "江能表", "")
	wantBlack(t, encode(t, "euc-kr", "(;PB[이세돌];B[aa])"), "cp949", "이세돌", "")
}

func TestACharsetThatIsAskedForAFileInUTF8GetsAWarning(t *testing.T) {
	wantBlack(t, "(;PB[Müller];B[aa])", "latin1", "MÃ¼ller", "windows-1252, as was asked, though it looks like UTF-8")
}
