package sgf_test

import (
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

var namesByCharset = map[string][]string{
	"ISO-8859-1": {"Müller", "José", "Gonçalves Araújo", "Åke Björk", "Éric", "São João", "Weiß", "Hämäläinen", "Ørjan", "François à Noël"},
	"Shift_JIS":  {"井山裕太", "一力遼", "藤沢里菜", "本因坊秀策", "趙治勲", "依田紀基", "芝野虎丸", "ソフト", "さくら", "能表十", "武宮正樹", "田中"},
	"GB2312":     {"柯洁", "古力", "聂卫平", "常昊", "马晓春", "陈耀烨", "芈昱廷", "张三", "李四", "黑棋", "丁浩"},
	"EUC-KR":     {"이세돌", "이창호", "조훈현", "신진서", "박정환", "최정", "유창혁", "김철수", "홍길동", "서봉수", "목진석"},
	"Big5":       {"周俊勳", "許皓鋐功", "林海峰", "黑嘉嘉", "本因坊"},
	"UTF-8":      {"Müller", "井山裕太", "이세돌", "Шикшин", "Łukasz", "Mu\u0308ller", "Ελένη", "é", "😀"},
}

func TestACharsetIsFoundFromOneName(t *testing.T) {
	for charset, names := range namesByCharset {
		for _, name := range names {
			for how, file := range map[string]string{
				"declared":           encode(t, charset, fmt.Sprintf("(;PB[%s]CA[%s];B[aa])", name, charset)),
				"undeclared":         encode(t, charset, fmt.Sprintf("(;PB[%s];B[aa])", name)),
				"declared as UTF-8":  encode(t, charset, fmt.Sprintf("(;CA[UTF-8]PB[%[1]s]PW[%[1]s];B[aa])", name)),
				"converted to UTF-8": fmt.Sprintf("(;CA[%s]PB[%s];B[aa])", charset, name),
				"unknown to us":      encode(t, charset, fmt.Sprintf("(;CA[ansi]PB[%s];B[aa])", name)),
			} {
				games, err := sgf.Parse([]byte(file))
				if err != nil {
					t.Errorf("%s in %s, %s: %v", name, charset, how, err)
				} else if got := games[0].Black.Name; got != name || len(games[0].Moves) != 1 {
					t.Errorf("%s in %s, %s: got %q", name, charset, how, got)
				}
			}
		}
	}
}

func TestANameThatIsUTF8ByChanceIsStillChinese(t *testing.T) {
	for _, declaration := range []string{"", "CA[gb2312]"} {
		if g := parseOne(t, encode(t, "gb2312", "(;"+declaration+"PB[时越])")); g.Black.Name != "时越" {
			t.Errorf("with %q: got %q", declaration, g.Black.Name)
		}
	}
}

func TestUTF16IsReadWithOrWithoutABOM(t *testing.T) {
	for _, charset := range []string{"utf-16le", "utf-16be"} {
		for _, bom := range []string{"\uFEFF", ""} {
			if g := parseOne(t, encode(t, charset, bom+"(;CA[UTF-8]PB[이세돌];B[aa])")); g.Black.Name != "이세돌" {
				t.Errorf("%s with BOM %q: got %q", charset, bom, g.Black.Name)
			}
		}
	}
}

func TestEachGameOfACollectionHasItsOwnCharset(t *testing.T) {
	file := encode(t, "gb2312", "(;PB[古力]CA[gb2312])\n") + encode(t, "windows-1251", "(;PB[Шикшин]CA[windows-1251])\n") + "(;CA[UTF-8]PB[이세돌])"
	games, err := sgf.Parse([]byte(file))
	var names []string
	for _, g := range games {
		names = append(names, g.Black.Name)
	}
	if got := strings.Join(names, " "); got != "古力 Шикшин 이세돌" {
		t.Errorf("got %q: %v", got, err)
	}
}

func TestANameCutInMidCharacterSpoilsNoOther(t *testing.T) {
	g := parseOne(t, "(;CA[UTF-8]PB[古力]PW[柯\xe6\xb4];B[aa])")
	if g.Black.Name != "古力" || !strings.HasPrefix(g.White.Name, "柯") || len(g.Moves) != 1 {
		t.Errorf("got %q, %q and %d moves", g.Black.Name, g.White.Name, len(g.Moves))
	}
}
