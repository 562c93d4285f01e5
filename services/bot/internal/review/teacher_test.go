//go:build unix

package review

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/pkg/sgf"
)

// The teacher searches every position, and then for longer those before and after
// the moves that seem to lose most. A single evaluation is too unsteady to find them.
const teacherQuickVisits, teacherDeepVisits, teacherSuspects = 16, 64, 12

// labelledGame is a game under Chinese rules, with KataGo's view of it.
type labelledGame struct {
	corpus.Game
	// Komi includes the compensation for a handicap.
	Komi float64
	// Worst has the indexes of the teacher's suspects, the worst first, and Losses
	// what each lost.
	Worst  []int
	Losses []float64
}

func (g *labelledGame) moves() []goban.Move {
	moves, color := make([]goban.Move, len(g.Moves)), g.First()
	for i, point := range g.Moves {
		moves[i], color = goban.Move{Color: color, Point: point}, color.Opponent()
	}
	return moves
}

// mirror swaps left and right, and forgets the labels.
func (g *labelledGame) mirror() {
	for _, points := range [][]goban.Point{g.Handicap, g.Moves} {
		for i, p := range points {
			if p != goban.Pass {
				points[i] = goban.Pt(g.Size-1-p.X(), p.Y())
			}
		}
	}
	g.Worst, g.Losses = nil, nil
}

// mirrored, before the name of a game, swaps its left and right.
const mirrored = "mirrored-"

// labelled returns the game of a name, which is "gnugo-SIZE-SEED", "corpus-LINE-FILE"
// or a file of the public records. It is made and labelled once, and then read from a cache.
func labelled(b *testing.B, name string) *labelledGame {
	dir := filepath.Join(must.Get(os.UserCacheDir()), "tengen", fmt.Sprintf("review-labels-%d-%d-%d", teacherQuickVisits, teacherDeepVisits, teacherSuspects))
	path, game := filepath.Join(dir, name+".json"), &labelledGame{}
	if data, err := os.ReadFile(path); err == nil {
		must.Do(json.Unmarshal(data, game))
		return game
	}
	program, model := os.Getenv("TENGEN_KATAGO"), os.Getenv("TENGEN_KATAGO_MODEL")
	if program == "" || model == "" {
		b.Skip("set TENGEN_KATAGO to the program and TENGEN_KATAGO_MODEL to the g170e b10c128 net")
	}
	var size, seed, line int
	var file string
	if plain, ok := strings.CutPrefix(name, mirrored); ok {
		game = labelled(b, plain)
		game.mirror()
	} else if _, err := fmt.Sscanf(name, "gnugo-%d-%d", &size, &seed); err == nil {
		game = gnuGoGame(b, size, seed)
	} else if _, err := fmt.Sscanf(name, "corpus-%d-%s", &line, &file); err == nil {
		games := must.Get(corpus.Read(testenv.Data(b, "corpus/"+file+".txt.gz")))
		game = &labelledGame{Game: games[line], Komi: 7.5}
	} else {
		game = recordedGame(b, name)
	}
	teacher{b, program, model}.label(game)
	must.Do(os.MkdirAll(dir, 0o750))
	must.Do(os.WriteFile(path, must.Get(json.Marshal(game)), 0o600))
	return game
}

// gnuGoGame has GNU Go's weakest level play itself, up to its first pass.
func gnuGoGame(b *testing.B, size, seed int) *labelledGame {
	player := must.Get(gtp.Start(exec.CommandContext(b.Context(), testenv.Program(b, "gnugo"),
		"--mode", "gtp", "--level", "0", "--chinese-rules", "--never-resign", "--seed", fmt.Sprint(seed))))
	defer player.Close()
	game := &labelledGame{Game: corpus.Game{Size: size}, Komi: 7.5}
	must.Do(player.NewGame(b.Context(), game.Size, game.Komi))
	for color := goban.Black; len(game.Moves) < 250; color = color.Opponent() {
		point := must.Get(player.GenMove(b.Context(), color))
		if point == goban.Pass {
			break
		}
		game.Moves = append(game.Moves, point)
	}
	return game
}

// recordedGame returns a file's moves for as long as their colours alternate.
func recordedGame(b *testing.B, file string) *labelledGame {
	record := must.Get(sgf.Parse(must.Get(os.ReadFile(testenv.Data(b, "records/"+file)))))[0]
	stones := record.Start.Stones(goban.Black)
	game := &labelledGame{Game: corpus.Game{Size: record.Start.Size(), Handicap: stones}, Komi: record.Komi + float64(len(stones))}
	for i, color := 0, game.First(); i < len(record.Moves) && record.Moves[i].Color == color; i, color = i+1, color.Opponent() {
		game.Moves = append(game.Moves, record.Moves[i].Point)
	}
	return game
}

type teacher struct {
	b              *testing.B
	program, model string
}

func (t teacher) label(game *labelledGame) {
	moves := game.moves()
	turns := make([]int, len(moves)+1)
	for i := range turns {
		turns[i] = i
	}
	leads := t.leads(game, turns, teacherQuickVisits)
	loss := func(i int) float64 { return leads[i] + leads[i+1] }
	byLoss := func(a, b int) int { return cmp.Compare(loss(b), loss(a)) }
	game.Worst = slices.SortedFunc(slices.Values(turns[:len(moves)]), byLoss)[:teacherSuspects]

	var searched []int
	for _, i := range game.Worst {
		searched = append(searched, i, i+1)
	}
	slices.Sort(searched)
	leads = t.leads(game, slices.Compact(searched), teacherDeepVisits)
	slices.SortFunc(game.Worst, byLoss)
	for _, i := range game.Worst {
		game.Losses = append(game.Losses, loss(i))
	}
}

// leads returns the lead of the side to move after each of those numbers of moves.
func (t teacher) leads(game *labelledGame, turns []int, visits int) map[int]float64 {
	stones, moves := [][2]string{}, [][2]string{}
	for _, point := range game.Handicap {
		stones = append(stones, [2]string{"B", point.String()})
	}
	for _, move := range game.moves() {
		moves = append(moves, [2]string{map[goban.Color]string{goban.Black: "B", goban.White: "W"}[move.Color], move.Point.String()})
	}
	query := must.Get(json.Marshal(map[string]any{
		"id": "game", "boardXSize": game.Size, "boardYSize": game.Size, "rules": "chinese", "whiteHandicapBonus": "0", "komi": game.Komi,
		"initialStones": stones, "moves": moves, "analyzeTurns": turns, "maxVisits": visits,
	}))
	cmd := exec.CommandContext(t.b.Context(), t.program, "analysis", "-model", t.model, "-config", os.DevNull, "-override-config",
		"numAnalysisThreads=8,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=1,nnMaxBatchSize=8,"+
			"nnRandomize=false,wideRootNoise=0,"+ // so that the labels are the same each time
			"nnCacheSizePowerOfTwo=12,nnMutexPoolSizePowerOfTwo=8,nodeTableShardsPowerOfTwo=8,subtreeValueBiasFactor=0,"+
			fmt.Sprint("reportAnalysisWinratesAs=SIDETOMOVE,requireMaxBoardSize=true,maxBoardSizeForNNBuffer=", game.Size))
	cmd.Stdin = bytes.NewReader(append(query, '\n'))
	leads := map[int]float64{}
	for line := range bytes.Lines(must.Get(cmd.Output())) {
		var answer struct {
			TurnNumber int
			RootInfo   *struct{ ScoreLead float64 }
		}
		if must.Do(json.Unmarshal(line, &answer)); answer.RootInfo == nil {
			t.b.Fatalf("KataGo gave no evaluation: %s", line)
		}
		leads[answer.TurnNumber] = answer.RootInfo.ScoreLead
	}
	if len(leads) != len(turns) {
		t.b.Fatalf("KataGo evaluated %d positions of %d", len(leads), len(turns))
	}
	return leads
}

// The games on which the review's constants were chosen, and those on which it is measured.
var (
	tuningGames = slices.Concat(gnuGoGames(9, 101, 130), gnuGoGames(13, 101, 130), corpusGames("9x9-online", 20), corpusGames("cwi-even", 10))
	testGames   = slices.Concat(gnuGoGames(9, 1, 11), gnuGoGames(13, 1, 12), []string{
		"amateur.ugf", "review.ugi", "even.ngf", "handicap2.ngf", "gb2312.ngf", "gb2312.gib", "utf8.gib",
	})
)

func corpusGames(file string, count int) (names []string) {
	for line := range count {
		names = append(names, fmt.Sprintf("corpus-%d-%s", line, file))
	}
	return names
}

func gnuGoGames(size, firstSeed, lastSeed int) (names []string) {
	for seed := firstSeed; seed <= lastSeed; seed++ {
		names = append(names, fmt.Sprintf("gnugo-%d-%d", size, seed))
	}
	return names
}
