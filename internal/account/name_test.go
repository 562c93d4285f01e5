package account

import (
	"strings"
	"testing"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

func TestNamesOfAnyScriptAreTaken(t *testing.T) {
	for text, want := range map[string]string{
		"ann": "ann", " Go Seigen ": "Go Seigen", "呉清源": "呉清源", "이세돌": "이세돌", "नमस्ते": "नमस्ते",
		"gnu-go_3.8": "gnu-go_3.8", "Ｂｏ": "Bo", "Rene\u0301": "Ren\u00e9", "guest-house": "guest-house",
	} {
		if got, err := CleanName(text); got != want || err != nil {
			t.Errorf("%q became %q, %v", text, got, err)
		}
	}
}

func TestBadNamesAreRefused(t *testing.T) {
	for reason, names := range map[apiv1.Reason][]string{
		apiv1.Reason_INVALID_ARGUMENT: {
			"", "  ", strings.Repeat("a", 33), "two  spaces", "line\nbreak", "<b>", "a]b", "...", "\xff",
			"ann\u200b", "ann\u202e", "ann\u3164", "ann\ufe0f", "x\u0300\u0301\u0302\u0303",
		},
		apiv1.Reason_NAME_TAKEN: {"CPU", "Deleted account", GuestName()},
	} {
		for _, name := range names {
			if _, err := CleanName(name); fault.ReasonOf(err) != reason {
				t.Errorf("%+q gave %v, want %v", name, err, reason)
			}
		}
	}
}

func TestSpellingsOfOneName(t *testing.T) {
	for _, pair := range [][2]string{{"ann", "ANN"}, {"Straße", "STRASSE"}, {"Σίσυφος", "ΣΊΣΥΦΟΣ"}, {"bo", " Ｂｏ"}} {
		if !SameName(pair[0], pair[1]) {
			t.Errorf("%q and %q differ", pair[0], pair[1])
		}
	}
	if SameName("ann", "änn") {
		t.Error("an accent makes no difference")
	}
}

func TestNamesThatPassForStaffAreRefused(t *testing.T) {
	for _, name := range []string{"Admin", "moderator", "\u0410dmin", "adrnin", "M0DERATOR", "Tengen_Staff", "a.d.m.i.n", "Gu\u0435st-000123"} {
		if _, err := CleanName(name); fault.ReasonOf(err) != apiv1.Reason_NAME_TAKEN {
			t.Errorf("%+q gave %v", name, err)
		}
	}
	if _, err := CleanName("badminton"); err != nil {
		t.Error(err)
	}
}

func TestADisplayNameGivesAName(t *testing.T) {
	for text, want := range map[string]string{
		"O'Brien": "OBrien", "Smith, John (Sales)": "Smith John Sales", "Ann <ann@example.com>": "Ann", "ann＠example.com": "Player",
		"@handle": "handle", "🙂": "Player", "Admin": "Player", strings.Repeat("é", 40): strings.Repeat("é", 32),
	} {
		if got := NameFrom(text, 0); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func FuzzNameFrom(f *testing.F) {
	f.Add("x\u0300\u0301\u0302\u0303 \xff\u202e", uint8(1))
	f.Add(strings.Repeat("ab ", 20), uint8(200))
	f.Fuzz(func(t *testing.T, text string, attempt uint8) {
		name := NameFrom(text, int(attempt))
		if clean, err := CleanName(name); err != nil || clean != name {
			t.Errorf("%+q gave %+q, which is cleaned to %+q, %v", text, name, clean, err)
		}
	})
}

func TestNamesTakeMiddleDots(t *testing.T) {
	for text, want := range map[string]string{"山田・太郎": "山田・太郎", "阿凡提·买买提": "阿凡提·买买提", "瓦歷斯‧諾幹": "瓦歷斯‧諾幹", "ｱﾝ･ﾘｰ": "アン・リー"} {
		if got, err := CleanName(text); got != want || err != nil || NameFrom(text, 0) != want {
			t.Errorf("%q became %q, %v, and as a display name %q", text, got, err, NameFrom(text, 0))
		}
	}
	if _, err := CleanName("・・"); fault.ReasonOf(err) != apiv1.Reason_INVALID_ARGUMENT {
		t.Errorf("dots alone gave %v", err)
	}
}

func TestStaffWordsAreReservedInJapaneseKoreanAndChinese(t *testing.T) {
	for _, name := range append(strings.Fields(staffWords+" "+givenOutWords), "ｽﾀｯﾌ", "ス夕ッフ", "管・理・者", "天元 運営", "Tengen관리자", "ad·min") {
		if _, err := CleanName(name); fault.ReasonOf(err) != apiv1.Reason_NAME_TAKEN {
			t.Errorf("%q gave %v", name, err)
		}
	}
	for _, name := range []string{"天元", "上官方", "김공식"} {
		if _, err := CleanName(name); err != nil {
			t.Errorf("%q gave %v", name, err)
		}
	}
}
