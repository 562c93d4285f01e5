package match_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"testing/synctest"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

var fuzzSettings = []string{
	`game {"timeControl": {"none": {}}}`,
	`game {"timeControl": {"byoyomi": {"main": "1s", "periods": 2, "period": "2s"}}, "koRule": "KO_RULE_POSITIONAL_SUPERKO"}`,
	`game {"timeControl": {"perTurn": {"limit": "1s"}}, "onTimeout": "TIMEOUT_ACTION_CPU_PLAYS", "handicap": 2}`,
	`game {"timeControl": {"canadian": {"stones": 3, "period": "9s"}}, "koRule": "KO_RULE_SITUATIONAL_SUPERKO", "rules": "RULES_JAPANESE"}`,
	`game {"timeControl": {"absolute": {"main": "20s"}}, "rules": "RULES_NEW_ZEALAND", "boardSize": 5, "handicap": 3, "freeHandicap": true}`,
	`open {"mode": "MODE_SOLO", "timeControl": {"fischer": {"main": "5s", "increment": "1s"}}}`,
}

// fuzzStep turns two bytes into a step. Stones stay in a corner, so that
// captures and kos are common.
func fuzzStep(s *scenario, what, n byte) string {
	who, m := []string{"ann", "bo"}[what>>7], s.get(s.id)
	point := fmt.Sprintf("%c%d", 'A'+n%3, 1+n/3%3)
	switch what & 31 {
	case 0, 1, 2, 3:
		return playerToMove(m) + ` PlayMove {"point": "pass"}`
	case 4, 5:
		return fmt.Sprintf(`%s Mark {"deadStones": [%q]}`, who, point)
	case 6, 7:
		return fmt.Sprintf(`%s Confirm {"markingVersion": %d}`, who, m.GetScoring().GetMarkingVersion()-int32(n%4/3))
	case 8, 9:
		return who + " Resume"
	case 10, 11:
		return fmt.Sprintf(`%s RequestUndo {"moveNumber": %d}`, who, m.GetMoveCount()-int32(n%5))
	case 12, 13:
		return fmt.Sprintf(`%s AnswerUndo {"accept": %t}`, who, n%4 != 0)
	case 14:
		return fmt.Sprintf("wait %dms", int(n)*8)
	case 15:
		return fmt.Sprintf("outage %ds", n%4)
	case 16:
		return []string{"bot down", "bot up", "bot up"}[n%3]
	case 17:
		return fmt.Sprintf(`%s SendMessage {"text": "hello", "requestId": "%d"}`, who, n)
	case 18:
		return fmt.Sprintf(`%s GetPosition {"moveNumber": %d}`, who, n%16)
	case 19:
		return who + []string{" ExportSgf", " ListLog", " ClaimWin", ` UpdateSeat {"logLevel": "LOG_LEVEL_DETAILED"}`}[n%4]
	case 21:
		return who + " Adjudicate"
	case 22:
		return who + []string{" Pause", " Unpause", " Unpause"}[n%3]
	case 20:
		return fmt.Sprintf(`%s PlayMove {"point": %q, "requestId": "%d"}`, who, point, n)
	default:
		return fmt.Sprintf(`%s PlayMove {"point": %q}`, playerToMove(m), point)
	}
}

// FuzzCommands gives a match any sequence of commands. None may fail as the
// server's fault, and the events must add up to the match.
func FuzzCommands(f *testing.F) {
	random := rand.NewChaCha8([32]byte{})
	for i := range 2 * len(fuzzSettings) {
		steps := make([]byte, 160)
		_, _ = random.Read(steps)
		f.Add(byte(i), steps)
	}
	f.Fuzz(func(t *testing.T, settings byte, steps []byte) {
		synctest.Test(t, func(t *testing.T) {
			s := &scenario{rig: newRig(t)}
			if err := s.step(fuzzSettings[int(settings)%len(fuzzSettings)]); err != nil {
				t.Fatal(err)
			}
			s.bot.set("moves", []string{"E5", "E6", "E7"})
			for steps = steps[:min(len(steps), 400)]; len(steps) >= 2; steps = steps[2:] {
				step := fuzzStep(s, steps[0], steps[1])
				if reason := fault.ReasonOf(s.step(step)); reason == apiv1.Reason_INTERNAL || reason == apiv1.Reason_UNAVAILABLE {
					t.Fatalf("%s: %v", step, reason)
				}
				synctest.Wait()
			}
			s.checkReplay(s.id)
		})
	})
}
