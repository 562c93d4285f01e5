package roster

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
