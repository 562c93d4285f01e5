//go:build unix

package review

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
)

// The reference shares no code with the reviews that it judges. It searches every
// position briefly. Then, round by round, it searches before and after the moves
// that seem worst, until that many of the worst have all had that many visits.
const referenceScan = 4

var referenceRounds = []struct{ worst, visits int }{{24, 16}, {9, 64}}

// labels are the reference's view of a game: the lead of the side to move in
// each position, and the visits behind it.
type labels struct {
	Line   int       `json:"line"`
	Leads  []float64 `json:"leads"`
	Visits []int     `json:"visits"`
}

func (l *labels) loss(i int) float64 { return l.Leads[i] + l.Leads[i+1] }

// ranked returns the indexes of the moves, by falling score.
func (l *labels) ranked(score func(int) float64) []int {
	moves := make([]int, len(l.Leads)-1)
	for i := range moves {
		moves[i] = i
	}
	slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(score(b), score(a)) })
	return moves
}

const labelsFile = "testdata/labels.jsonl"

// labelsOf reads a game's labels, or else has KataGo make them and adds them to the file.
func labelsOf(b *testing.B, game amateurGame) *labels {
	file := must.Get(os.OpenFile(labelsFile, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600))
	defer file.Close()
	for known := json.NewDecoder(file); known.More(); {
		l := &labels{}
		if must.Do(known.Decode(l)); l.Line == game.line {
			return l
		}
	}
	l := label(b, game)
	must.Do(json.NewEncoder(file).Encode(l))
	return l
}

func label(b *testing.B, game amateurGame) *labels {
	lead, stop := startReference(b, game)
	defer stop()
	l := &labels{Line: game.line, Leads: make([]float64, len(game.moves)+1), Visits: make([]int, len(game.moves)+1)}
	search := func(turn, visits int) {
		if l.Visits[turn] < visits {
			l.Leads[turn], l.Visits[turn] = math.Round(lead(turn, visits)*10)/10, visits
		}
	}
	for turn := range l.Leads {
		search(turn, referenceScan)
	}
	// A reply that seems to gain has shown what the search before it missed.
	suspicion := func(i int) float64 {
		if i+2 < len(l.Leads) && l.Visits[i+1] == referenceScan {
			return l.loss(i) + max(0, -l.loss(i+1))
		}
		return l.loss(i)
	}
	for _, round := range referenceRounds {
		for {
			worst := l.ranked(suspicion)[:round.worst]
			next := slices.IndexFunc(worst, func(i int) bool { return min(l.Visits[i], l.Visits[i+1]) < round.visits })
			if next < 0 {
				break
			}
			search(worst[next], round.visits)
			search(worst[next]+1, round.visits)
		}
	}
	return l
}

// startReference runs KataGo on one thread, with symmetries from a seed of its own.
func startReference(b *testing.B, game amateurGame) (lead func(turn, visits int) float64, stop func()) {
	program, model := testenv.KataGo(b, "b10c128")
	cmd := exec.CommandContext(b.Context(), program, "analysis", "-model", model, "-config", os.DevNull, "-override-config",
		"numAnalysisThreads=1,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=1,nnMaxBatchSize=1,"+
			"nnCacheSizePowerOfTwo=16,nnMutexPoolSizePowerOfTwo=8,nodeTableShardsPowerOfTwo=8,subtreeValueBiasFactor=0,"+
			// With these, one search finds the evaluations of another in the cache.
			"ignorePreRootHistory=false,policyOptimism=0,rootPolicyOptimism=0,"+
			fmt.Sprint("wideRootNoise=0,reportAnalysisWinratesAs=SIDETOMOVE,nnRandSeed=reference", game.line))
	input := must.Get(cmd.StdinPipe())
	queries, answers := json.NewEncoder(input), json.NewDecoder(must.Get(cmd.StdoutPipe()))
	must.Do(cmd.Start())
	stones, moves := [][2]string{}, [][2]string{}
	for _, point := range game.handicap {
		stones = append(stones, [2]string{"B", point.String()})
	}
	for _, move := range game.moves {
		moves = append(moves, [2]string{map[goban.Color]string{goban.Black: "B", goban.White: "W"}[move.Color], move.Point.String()})
	}
	lead = func(turn, visits int) float64 {
		must.Do(queries.Encode(map[string]any{
			"id": "game", "boardXSize": 19, "boardYSize": 19, "rules": "japanese", "komi": game.komi, "includeOwnership": true,
			"initialStones": stones, "moves": moves, "analyzeTurns": []int{turn}, "maxVisits": visits,
		}))
		var answer struct {
			Error    string
			RootInfo *struct{ ScoreLead float64 }
		}
		if must.Do(answers.Decode(&answer)); answer.RootInfo == nil {
			b.Fatalf("KataGo gave no evaluation of the game on line %d: %s", game.line, answer.Error)
		}
		return answer.RootInfo.ScoreLead
	}
	return lead, func() { must.Do(input.Close()); must.Do(cmd.Wait()) }
}
