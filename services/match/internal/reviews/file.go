package reviews

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// The bounds on a file, and on what is kept of it.
const (
	largestFile                 = 256 << 10
	mostMoves                   = 1100
	smallestBoard, largestBoard = 5, 19
	longestName                 = 100
	mostWarnings                = 10
)

// areaKomi is the least komi that suggests area counting.
const areaKomi = 7

// FileGame returns the main line of the game that a request picks from its file, under
// the request's komi and rules. It refuses a game that cannot or may not be reviewed.
func (j *Jobs) FileGame(ctx context.Context, req *matchv1.CreateReviewRequest) (*stored.ReviewGame, error) {
	if len(req.GetFile().GetData()) > largestFile {
		return nil, fault.Refused(apiv1.Reason_TOO_LARGE, "review.fileTooLarge", "The file is larger than the {.maxKib} KiB that a review takes.",
			"maxKib", largestFile>>10)
	}
	if req.Komi != nil {
		// A komi that a match could have will do.
		if _, err := j.rules.Setup(ctx, &rulesv1.SetupRequest{BoardSize: largestBoard, Komi: req.Komi}); err != nil {
			return nil, err
		}
	}
	parsed, err := j.rules.ParseRecords(ctx, &rulesv1.ParseRecordsRequest{File: req.GetFile(), Charset: req.GetCharset()})
	if err != nil {
		return nil, err
	}
	record, err := pickGame(parsed, req.GetGame())
	if err != nil {
		return nil, err
	}
	g, err := recordGame(record, req)
	if err != nil {
		return nil, err
	}
	if count := len(parsed.GetRecords()); req.GetGame() == 0 && count > 1 {
		warn(g, words.New("review.firstGame", "The file has {.count} games, and this is the first.", "count", count))
	}

	// A file may hold moves that its own rules forbid.
	asked := request(g)
	_, err = j.rules.Replay(ctx, &rulesv1.ReplayRequest{Position: asked.GetStart(), Moves: asked.GetMoves(), Rules: g.Rules})
	if reason := fault.ReasonOf(err); reason == apiv1.Reason_KO || reason == apiv1.Reason_SUICIDE {
		return nil, fault.Refused(apiv1.Reason_BAD_RECORD, "review.breaksRules", "The game cannot be reviewed, since it breaks the rules. {.cause}",
			"cause", fault.From(err).Wording)
	} else if err != nil {
		return nil, err
	}
	return g, j.CheckNotLive(ctx, g, time.Time{})
}

// pickGame returns the game with that number, or for 0 the first that can be read.
func pickGame(file *rulesv1.ParseRecordsResponse, number int32) (*rulesv1.Record, error) {
	for _, record := range file.GetRecords() {
		if number == 0 || record.GetNumber() == number {
			return record, nil
		}
	}
	for _, broken := range file.GetBrokenGames() {
		if broken.GetNumber() == number {
			return nil, fault.Refused(apiv1.Reason_BAD_RECORD, "review.brokenGame", "Game {.game} of the file cannot be read: {.cause}.",
				"game", number, "cause", wire.ReadWording(broken.GetCauseWording(), broken.GetCause()))
		}
	}
	return nil, fault.BadField("game", "review.noSuchGame", "must be at most {.max}, the number of games in the file",
		"max", len(file.GetRecords())+len(file.GetBrokenGames()))
}

// overruled reports a warning of the reader's about a komi or rules that the request replaces.
func overruled(warning *apiv1.Wording, req *matchv1.CreateReviewRequest) bool {
	switch warning.GetMessageValues()["cause.messageId"] {
	case "sgf.komiInStones", "sgf.komiInHundredths":
		return req.Komi != nil
	case "sgf.unknownRules", "sgf.nearestRules", "sgf.playedAsWritten":
		return req.GetRules() != gamev1.Rules_RULES_UNSPECIFIED
	default:
		return false
	}
}

func recordGame(r *rulesv1.Record, req *matchv1.CreateReviewRequest) (*stored.ReviewGame, error) {
	start, moves := r.GetStart(), r.GetMoves()
	g := &stored.ReviewGame{
		Rules: cmp.Or(req.GetRules(), r.GetRules()), Komi: *cmp.Or(req.Komi, &r.Komi), Handicap: r.GetHandicap(), StartPrisoners: r.GetStartPrisoners(),
		Rows: start.GetBoard().GetRows(), ToMove: start.GetToMove(), KoPoint: start.GetKoPoint(),
		BlackName: words.Clip(r.GetBlack().GetName(), longestName), BlackRank: words.Clip(r.GetBlack().GetRank(), longestName),
		WhiteName: words.Clip(r.GetWhite().GetName(), longestName), WhiteRank: words.Clip(r.GetWhite().GetRank(), longestName),
		Result: words.Clip(r.GetResult(), longestName), Date: words.Clip(r.GetDate(), longestName),
	}
	var doubts []*words.Message
	for i, text := range r.GetWarnings()[:min(len(r.GetWarnings()), mostWarnings)] {
		if overruled(wordingAt(r.GetWarningWordings(), i), req) {
			continue
		}
		doubt := words.New("review.fileWarning", "{capital .warning}.", "warning", wire.ReadWording(wordingAt(r.GetWarningWordings(), i), text))
		doubts = append(doubts, doubt)
		warn(g, doubt)
	}
	if len(moves) == 0 {
		// The reader's warnings may say why, as for a file that is cut short.
		return nil, fault.Of(apiv1.Reason_BAD_RECORD, words.Sentences(words.New("review.noMoves", "The game has no moves to review."), doubts...))
	}
	if g.Komi == 0 && g.Handicap == 0 && req.Komi == nil {
		warn(g, words.New("review.noKomi", "The file gives White no komi, so the review counts none. If the game had one, give it (?komi= in the API)."))
	}
	if g.Rules == gamev1.Rules_RULES_UNSPECIFIED {
		if g.Rules = gamev1.Rules_RULES_JAPANESE; g.Komi >= areaKomi {
			g.Rules = gamev1.Rules_RULES_CHINESE
		}
		warn(g, words.New("review.noRules", "The file names no rules that Tengen knows, so the review takes {term .rules} rules.", "rules", g.Rules))
	}
	if i := slices.IndexFunc(moves, func(m *rulesv1.RecordMove) bool { return len(m.GetEdits()) > 0 }); i >= 0 && i < len(moves)-1 {
		moves = moves[:i+1]
		warn(g, words.New("review.endsAtSetup", "The file sets up stones after move {.number}, so the review ends there.", "number", len(moves)))
	}
	switch size := r.GetBoardSize(); {
	case size < smallestBoard || size > largestBoard:
		return nil, fault.Refused(apiv1.Reason_BAD_RECORD, "review.boardSize",
			"The board is {.size}×{.size}, and a review takes {.min}×{.min} to {.max}×{.max}.",
			"size", size, "min", smallestBoard, "max", largestBoard)
	case len(moves) > mostMoves:
		return nil, fault.Refused(apiv1.Reason_TOO_LARGE, "review.tooManyMoves", "The game has {.count} moves, and a review takes up to {.max}.",
			"count", len(moves), "max", mostMoves)
	}
	for _, move := range moves {
		g.Moves = append(g.Moves, &stored.Move{Color: move.GetColor(), Point: move.GetPoint()})
	}
	return g, nil
}

func warn(g *stored.ReviewGame, warning *words.Message) {
	g.Warnings, g.WarningWordings = append(g.Warnings, warning.String()), append(g.WarningWordings, wire.Wording(warning))
}

// wordingAt returns the wording of the warning with that index, if it has one.
func wordingAt(wordings []*apiv1.Wording, i int) *apiv1.Wording {
	if i < len(wordings) {
		return wordings[i]
	}
	return nil
}
