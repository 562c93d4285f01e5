package admin

import (
	"encoding/json"
	"strings"
	"testing"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// It has an escape, a bell, C1's CSI, a delete, line breaks, a tab, a change of
// direction, and an invisible tag from beyond the Basic Multilingual Plane.
const (
	unruly  = "\x1b\a\u009b\x7f\r\u2028\t\u202e\U000e0041"
	written = "碁 é" + unruly + "\nend"
)

func TestUsersTextCannotDriveATerminal(t *testing.T) {
	report := &lobbyv1.Report{Id: "r", Reason: written}
	var asTable, asJSON strings.Builder
	for _, s := range []*Session{{Out: &asTable}, {Out: &asJSON, json: true}} {
		if err := reportTable.show(s, report, nil, report); err != nil {
			t.Fatal(err)
		}
	}
	asError := Explain(fault.New(apiv1.Reason_NAME_TAKEN, "%s is taken.", written)).Error()
	for _, output := range []string{asTable.String(), asJSON.String(), asError} {
		if strings.ContainsAny(output, unruly) || strings.Contains(output, "\nend") || !strings.Contains(output, "碁 é") {
			t.Errorf("the output is %q", output)
		}
	}
	var back struct{ Reason string }
	if err := json.Unmarshal([]byte(asJSON.String()), &back); err != nil || back.Reason != written {
		t.Errorf("the JSON reads back as %q (%v)", back.Reason, err)
	}
}
