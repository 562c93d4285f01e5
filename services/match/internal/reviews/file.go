package reviews

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"google.golang.org/genproto/googleapis/api/httpbody"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// The bounds on a file, and on what is kept of it.
const (
	largestFile                 = 256 << 10
	mostMoves                   = 1100
	smallestBoard, largestBoard = 5, 19
	longestName                 = 100
	mostWarnings                = 10
	longestWarning              = 300
)

// areaKomi is the least komi that suggests area counting.
const areaKomi = 7

// FileGame returns the main line of one game of a record file, counting from 1, or
// for 0 of the first. It refuses a game that cannot or may not be reviewed.
func (j *Jobs) FileGame(ctx context.Context, file *httpbody.HttpBody, charset string, number int) (*stored.ReviewGame, error) {
	if len(file.GetData()) > largestFile {
		return nil, fault.New(apiv1.Reason_TOO_LARGE, "The file is larger than the %d KiB that a review takes.", largestFile>>10)
	}
	parsed, err := j.rules.ParseRecords(ctx, &rulesv1.ParseRecordsRequest{File: file, Charset: charset})
	if err != nil {
		return nil, err
	}
	records := parsed.GetRecords()
	if max(1, number) > len(records) {
		return nil, fault.Invalid("game", "must be at most %d, the number of games in the file", len(records))
	}
	g, err := recordGame(records[max(1, number)-1])
	if err != nil {
		return nil, err
	}
	if number == 0 && len(records) > 1 {
		g.Warnings = append(g.Warnings, fmt.Sprintf("The file has %d games, and this is the first.", len(records)))
	}

	// A file may hold moves that its own rules forbid.
	asked := request(g)
	replay, err := j.rules.Replay(ctx, &rulesv1.ReplayRequest{Position: asked.GetStart(), Moves: asked.GetMoves(), Rules: g.Rules})
	if reason := fault.ReasonOf(err); reason == apiv1.Reason_KO || reason == apiv1.Reason_SUICIDE {
		return nil, fault.New(apiv1.Reason_BAD_RECORD, "The game cannot be reviewed, since it breaks the rules. %s", fault.From(err).Message)
	} else if err != nil {
		return nil, err
	}
	return g, j.live.check(ctx, replay.GetHashes())
}

func recordGame(r *rulesv1.Record) (*stored.ReviewGame, error) {
	start, moves := r.GetStart(), r.GetMoves()
	g := &stored.ReviewGame{
		Rules: r.GetRules(), Komi: r.GetKomi(), Handicap: r.GetHandicap(),
		Rows: start.GetBoard().GetRows(), ToMove: start.GetToMove(), KoPoint: start.GetKoPoint(),
		BlackName: clip(r.GetBlack().GetName(), longestName), BlackRank: clip(r.GetBlack().GetRank(), longestName),
		WhiteName: clip(r.GetWhite().GetName(), longestName), WhiteRank: clip(r.GetWhite().GetRank(), longestName),
		Result: clip(r.GetResult(), longestName), Date: clip(r.GetDate(), longestName),
	}
	for _, warning := range r.GetWarnings()[:min(len(r.GetWarnings()), mostWarnings)] {
		g.Warnings = append(g.Warnings, sentence(clip(warning, longestWarning)))
	}
	if len(moves) == 0 {
		// The reader's warnings may say why, as for a file that is cut short.
		return nil, fault.New(apiv1.Reason_BAD_RECORD, "%s", strings.Join(append([]string{"The game has no moves to review."}, g.Warnings...), " "))
	}
	if g.Komi == 0 && g.Handicap == 0 {
		g.Warnings = append(g.Warnings, "The file gives White no komi, so the review counts none.")
	}
	if g.Rules == gamev1.Rules_RULES_UNSPECIFIED {
		name := "Japanese"
		if g.Rules = gamev1.Rules_RULES_JAPANESE; g.Komi >= areaKomi {
			g.Rules, name = gamev1.Rules_RULES_CHINESE, "Chinese"
		}
		g.Warnings = append(g.Warnings, fmt.Sprintf("The file names no rules that Tengen knows, so the review takes %s rules.", name))
	}
	if i := slices.IndexFunc(moves, func(m *rulesv1.RecordMove) bool { return len(m.GetEdits()) > 0 }); i >= 0 && i < len(moves)-1 {
		moves = moves[:i+1]
		g.Warnings = append(g.Warnings, fmt.Sprintf("The file sets up stones after move %d, so the review ends there.", len(moves)))
	}
	switch size := r.GetBoardSize(); {
	case size < smallestBoard || size > largestBoard:
		return nil, fault.New(apiv1.Reason_BAD_RECORD, "The board is %d×%[1]d, and a review takes %d×%[2]d to %d×%[3]d.", size, smallestBoard, largestBoard)
	case len(moves) > mostMoves:
		return nil, fault.New(apiv1.Reason_TOO_LARGE, "The game has %d moves, and a review takes up to %d.", len(moves), mostMoves)
	}
	for _, move := range moves {
		g.Moves = append(g.Moves, &stored.Move{Color: move.GetColor(), Point: move.GetPoint()})
	}
	return g, nil
}

// sentence gives a warning of the reader's the form of the review's own.
func sentence(phrase string) string {
	first, size := utf8.DecodeRuneInString(phrase)
	return string(unicode.ToUpper(first)) + phrase[size:] + "."
}

// clip returns at most that many characters of a text.
func clip(text string, length int) string { return fmt.Sprintf("%.*s", length, text) }
