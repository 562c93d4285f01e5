package rules_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/scoring"
)

// kataGoSettings make KataGo a referee only: it loads no net, and counts the
// board as it stands after the last pass.
const kataGoSettings = "debugSkipNeuralNet=true,rules=chinese,maxVisits=1,numSearchThreads=1,ponderingEnabled=false," +
	"preventCleanupPhase=false,assumeMultipleStartingBlackMovesAreHandicap=false," +
	"nnCacheSizePowerOfTwo=8,nnMutexPoolSizePowerOfTwo=4,nodeTableShardsPowerOfTwo=8,subtreeValueBiasFactor=0," +
	"logAllGTPCommunication=false,logSearchInfo=false,logToStderr=false"

// Before every move of random games, KataGo and the service must agree on each
// legal point. At the end they must agree on the score.
func TestEveryRuleSetAgreesWithKataGo(t *testing.T) {
	program, client, games := testenv.Program(t, "katago"), start(t), 12
	if testenv.Long() {
		games = 200
	}
	kataGo, err := gtp.Start(exec.Command(program, "gtp", "-model", os.DevNull, "-config", os.DevNull, "-override-config", kataGoSettings))
	if err != nil {
		t.Fatal(err)
	}
	defer kataGo.Close()
	for i, rules := range ruleset.All() {
		t.Run(rules.Keyword(), func(t *testing.T) {
			seen := map[string]int{}
			for seed := range games {
				g := &refereedGame{t: t, client: client, kataGo: kataGo, rules: rules, seen: seen, seed: seed}
				g.rng = rand.New(rand.NewPCG(uint64(seed), uint64(i)))
				// Small boards are quick, and repeat positions often.
				size := 5 + g.rng.IntN(4)
				if seed%4 == 3 {
					size = 5 + (seed/4+3*i)%15
				}
				g.setUp(size)
				g.playOut()
				g.compareScores()
			}
			t.Log(seen)
			if seen["counts"] == 0 || seen["ko bans"] == 0 || (seen["suicides"] > 0) != rules.Suicide {
				t.Errorf("the games did not test the rules")
			}
		})
	}
}

// refereedGame is a game kept by the service and by KataGo.
type refereedGame struct {
	t      *testing.T
	client rulesv1.RulesServiceClient
	kataGo *gtp.Client
	rules  ruleset.Set
	seed   int
	rng    *rand.Rand
	// seen counts what the games have put to the test.
	seen map[string]int

	position *gamev1.Position
	terms    *gamev1.Terms
	// situations has each hash so far, with the side that was to move.
	situations map[string]bool
}

func (g *refereedGame) check(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatalf("game %d: %v\n%s", g.seed, err, strings.Join(g.position.GetBoard().GetRows(), "\n"))
	}
}

func (g *refereedGame) send(words ...any) string {
	g.t.Helper()
	answer, err := g.kataGo.Send(g.t.Context(), strings.TrimSpace(fmt.Sprintln(words...)))
	g.check(err)
	return answer
}

func (g *refereedGame) board() (*goban.Board, goban.Color) {
	b, toMove, err := wire.ReadPosition(g.position)
	g.check(err)
	return &b, toMove
}

// setUp starts an even game, or one with a fixed or a free handicap.
func (g *refereedGame) setUp(size int) {
	request := &rulesv1.SetupRequest{BoardSize: int32(size), Rules: wire.Rules(g.rules)}
	switch {
	case g.seed%3 == 1 && size >= 7:
		request.Handicap = 2 + g.rng.Int32N(3)
		if size >= 9 && size%2 == 1 {
			request.Handicap = 2 + g.rng.Int32N(8)
		}
	case g.seed%3 > 0:
		request.Handicap, request.FreeHandicap = 2+g.rng.Int32N(5), true
	}
	setup, err := g.client.Setup(g.t.Context(), request)
	g.check(err)
	g.position = setup.GetPosition()
	g.terms = &gamev1.Terms{Rules: request.GetRules(), Komi: setup.GetKomi(), Handicap: request.GetHandicap()}
	g.situations = map[string]bool{situation(setup.GetHash(), g.position.GetToMove()): true}

	g.send("kata-set-rules", g.rules.Keyword())
	// With friendly passes KataGo would ask its net which stones are dead.
	g.send("kata-set-rule friendlyPassOk false")
	g.check(g.kataGo.NewGame(g.t.Context(), size, float64(setup.GetKomi())))
	switch {
	case request.GetFreeHandicap():
		b, _ := g.board()
		var stones []string
		for _, i := range g.rng.Perm(size * size)[:request.GetHandicap()] {
			g.position.ToMove, stones = black, append(stones, b.PointAt(i).String())
			g.play(b.PointAt(i).String())
		}
		g.send("set_free_handicap", strings.Join(stones, " "))
		g.seen["free handicaps"]++
	case request.GetHandicap() > 0:
		g.send("fixed_handicap", request.GetHandicap())
		g.seen["fixed handicaps"]++
	}
}

func situation(hash []byte, toMove gamev1.Color) string { return string(hash) + toMove.String() }

func (g *refereedGame) play(point string) {
	played, err := g.client.Play(g.t.Context(), &rulesv1.PlayRequest{Position: g.position, Point: point, Rules: g.terms.GetRules()})
	g.check(err)
	if played.GetSuicide() {
		g.seen["suicides"]++
	}
	if taken := int32(len(played.GetCaptured())); (g.position.GetToMove() == black) != played.GetSuicide() {
		g.terms.BlackCaptures += taken
	} else {
		g.terms.WhiteCaptures += taken
	}
	g.position = played.GetPosition()
	g.situations[situation(played.GetHash(), g.position.GetToMove())] = true
}

// legalMoves leaves out what the rule set's superko forbids, as a match does.
func (g *refereedGame) legalMoves() (points []string) {
	legal, err := g.client.ListLegalMoves(g.t.Context(), &rulesv1.ListLegalMovesRequest{Position: g.position, Rules: g.terms.GetRules()})
	g.check(err)
	if g.position.GetKoPoint() != "" {
		g.seen["ko bans"]++
	}
	for i, point := range legal.GetPoints() {
		repeats := g.situations[situation(legal.GetHashes()[i], black+white-g.position.GetToMove())]
		if repeats && g.rules.Ko == ruleset.SituationalSuperko {
			g.seen["superko bans"]++
		} else {
			points = append(points, point)
		}
	}
	return points
}

// kataGosLegalMoves reads its policy, which is NAN wherever a move is illegal.
func (g *refereedGame) kataGosLegalMoves(b *goban.Board) (points []string) {
	_, policy, _ := strings.Cut(g.send("kata-raw-nn 0"), "\npolicy\n")
	for i, share := range strings.Fields(policy)[:b.Size()*b.Size()] {
		if share != "NAN" {
			points = append(points, b.PointAt(i).String())
		}
	}
	return points
}

// playOut makes random moves until every point's owner is proven, or neither
// side has a move that keeps its own eyes.
func (g *refereedGame) playOut() {
	for turn, passed := 0, false; ; turn++ {
		b, c := g.board()
		legal := g.legalMoves()
		if theirs := g.kataGosLegalMoves(b); !slices.Equal(legal, theirs) {
			g.check(fmt.Errorf("%v may play %v, but KataGo says %v", c, legal, theirs))
		}
		g.seen["positions"]++
		proven := scoring.PassAlive(b)
		legal = slices.DeleteFunc(legal, func(point string) bool {
			p, _ := goban.ParsePoint(point)
			if proven[p] == c && touchesGroup(b, c.Opponent(), p) {
				return false // KataGo lifts only the smaller dead groups.
			}
			return proven[p] != goban.Empty || isEye(b, c, p)
		})
		if len(legal) == 0 && passed || turn > 5*b.Size()*b.Size() {
			return
		}
		point := "pass"
		if len(legal) > 0 && (passed || g.rng.IntN(30) > 0) {
			point = legal[g.rng.IntN(len(legal))]
		}
		g.play(point)
		g.send("play", c, point)
		passed = point == "pass"
	}
}

// isEye reports a point among c's stones that c has no need to fill.
func isEye(b *goban.Board, c goban.Color, p goban.Point) bool {
	for n := range b.Neighbors(p) {
		if b.At(n) != c || b.Liberties(n) == 1 {
			return false
		}
	}
	return true
}

// touchesGroup reports a liberty of a chain of c's with three stones or more.
func touchesGroup(b *goban.Board, c goban.Color, p goban.Point) bool {
	return slices.ContainsFunc(slices.Collect(b.Neighbors(p)), func(n goban.Point) bool { return b.At(n) == c && b.ChainSize(n) >= 3 })
}

// compareScores takes as dead what KataGo lifts at the end: the stones in
// territory where they could never live.
func (g *refereedGame) compareScores() {
	b, c := g.board()
	// Under territory counting KataGo has two more phases, each ended by two passes.
	for range 6 {
		g.send("play", c, "pass")
		c = c.Opponent()
	}
	request := &rulesv1.CountRequest{Board: g.position.GetBoard(), Terms: g.terms, DeadStones: strings.Fields(g.send("final_status_list dead"))}
	counted, err := g.client.Count(g.t.Context(), request)
	g.check(err)
	ours, theirs := "0", g.send("final_score")
	switch lead := counted.GetScore().GetBlack().GetTotal() - counted.GetScore().GetWhite().GetTotal(); {
	case lead > 0:
		ours = fmt.Sprintf("B+%.1f", lead)
	case lead < 0:
		ours = fmt.Sprintf("W+%.1f", -lead)
	}
	if ours != theirs {
		g.t.Errorf("game %d: we count %s, and KataGo %s, with %v dead and %v\n%v", g.seed, ours, theirs, request.GetDeadStones(), g.terms, b)
	}
	g.seen["counts"]++
	g.seen["dead stones"] += len(request.GetDeadStones())
}
