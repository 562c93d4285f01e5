package rules_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

func passes(games, moves int) string {
	return strings.Repeat("("+strings.Repeat(";B[];W[]", moves/2)+")", games)
}

func TestLargeFilesAreTurnedAwayUntilTheBudgetRefills(t *testing.T) {
	for name, file := range map[string]string{
		"many moves":                  passes(22, 5000),
		"few bytes, but many objects": strings.Repeat("(;B[];AE[aa:jj])", 1000),
	} {
		synctest.Test(t, func(t *testing.T) {
			client := start(t)
			parse := func(file string) error {
				request := &rulesv1.ParseRecordsRequest{File: &httpbody.HttpBody{Data: []byte(file)}}
				_, err := client.ParseRecords(t.Context(), request, grpc.MaxCallRecvMsgSize(64<<20))
				return err
			}
			if err := parse(file); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			err := parse(file)
			if fault.ReasonOf(err) != apiv1.Reason_RATE_LIMITED {
				t.Fatalf("%s: the second upload gave %v", name, err)
			}
			if err := parse(passes(1, 300)); err != nil {
				t.Errorf("%s: one game was kept out: %v", name, err)
			}
			time.Sleep(fault.From(err).RetryAfter)
			if err := parse(file); err != nil {
				t.Errorf("%s: after the wait: %v", name, err)
			}
		})
	}
}

func TestAMegabyteOfPassesIsTooLarge(t *testing.T) {
	_, err := start(t).ParseRecords(t.Context(), &rulesv1.ParseRecordsRequest{File: &httpbody.HttpBody{Data: []byte(passes(52, 4980))}})
	wantFault(t, err, apiv1.Reason_TOO_LARGE, "180000 moves in a file")
}
