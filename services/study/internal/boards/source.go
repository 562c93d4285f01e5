package boards

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
)

// sourceOf finds what a board starts from. Each kind is made into a file and read as an
// upload is, so that there is one way in.
func (r *Room) sourceOf(ctx context.Context, req *studyv1.CreateBoardRequest) (board.Source, error) {
	if req.GetMatchId() == "" && req.GetReviewId() == "" {
		return r.emptySource(ctx, req)
	}
	if err := checkOneSource(req); err != nil {
		return board.Source{}, err
	}
	// The match service decides what this caller may see.
	token, err := r.Auth.AccessToken(auth.From(ctx), time.Now())
	if err != nil {
		return board.Source{}, err
	}
	asCaller := rpc.WithToken(r.Match, token)
	if req.GetMatchId() != "" {
		return r.matchSource(ctx, asCaller, req.GetMatchId(), req.GetInviteCode())
	}
	source, err := r.reviewSource(ctx, asCaller, req)
	source.ReviewID = req.GetReviewId()
	return source, err
}

func checkOneSource(req *studyv1.CreateBoardRequest) error {
	fields := []string{"matchId", "reviewId", "boardSize", "rules", "komi", "handicap"}
	given := []bool{req.GetMatchId() != "", req.GetReviewId() != "", req.GetBoardSize() != 0, req.GetRules() != 0, req.Komi != nil, req.GetHandicap() != 0}
	source := slices.Index(given, true)
	given[source] = false
	if extra := slices.Index(given, true); extra >= 0 {
		return fault.BadField(fields[extra], "request.notWith", "cannot be sent together with {.other}", "other", fields[source])
	}
	return nil
}

func (r *Room) emptySource(ctx context.Context, req *studyv1.CreateBoardRequest) (board.Source, error) {
	size, rules := cmp.Or(req.GetBoardSize(), goban.MaxSize), cmp.Or(req.GetRules(), gamev1.Rules_RULES_CHINESE)
	start, err := r.Rules.Setup(ctx, &rulesv1.SetupRequest{BoardSize: size, Rules: rules, Komi: req.Komi, Handicap: req.GetHandicap()})
	if err != nil {
		return board.Source{}, err
	}
	return r.recordSource(ctx, &rulesv1.Record{Rules: rules, Komi: start.GetKomi(), Handicap: req.GetHandicap(), Start: start.GetPosition()})
}

func (r *Room) recordSource(ctx context.Context, record *rulesv1.Record) (board.Source, error) {
	file, err := r.Rules.WriteRecord(ctx, &rulesv1.WriteRecordRequest{Record: record})
	if err != nil {
		return board.Source{}, err
	}
	read, err := r.Uploads.Read(ctx, file.GetData(), "")
	if err != nil {
		return board.Source{}, err
	}
	return board.Source{Game: &read.Games[0]}, nil
}

func (r *Room) matchSource(ctx context.Context, asCaller grpc.ClientConnInterface, id, inviteCode string) (board.Source, error) {
	matches := matchv1.NewMatchServiceClient(asCaller)
	answer, err := matches.GetMatch(ctx, &matchv1.GetMatchRequest{Id: id, InviteCode: inviteCode})
	if err != nil {
		return board.Source{}, err
	}
	m := answer.GetMatch()
	if m.GetPhase() != matchv1.Phase_PHASE_FINISHED {
		return board.Source{}, fault.Refused(apiv1.Reason_WRONG_PHASE, "study.matchNotOver", "A board can start from a match only once that has finished.")
	}
	file, err := matches.ExportSgf(ctx, &matchv1.ExportSgfRequest{Id: id, InviteCode: inviteCode})
	if err != nil {
		return board.Source{}, err
	}
	read, err := r.Uploads.Read(ctx, file.GetData(), "")
	if err != nil {
		return board.Source{}, err
	}
	// The names, a tournament's title and the chat in the comments belong to accounts that may rename or go.
	g := &read.Games[0]
	g.Black.Name, g.White.Name = "", ""
	g.Tree.SetText("PB", "")
	g.Tree.SetText("PW", "")
	g.Tree.SetText("EV", "")
	for line := []*sgf.Node{g.Tree}; len(line) > 0; line = line[0].Children {
		line[0].Comment = ""
	}
	return board.Source{Game: g, MatchID: id, BlackID: m.GetBlack().GetId(), WhiteID: m.GetWhite().GetId()}, nil
}

func (r *Room) reviewSource(ctx context.Context, asCaller grpc.ClientConnInterface, req *studyv1.CreateBoardRequest) (board.Source, error) {
	answer, err := matchv1.NewReviewServiceClient(asCaller).GetGameReview(ctx, &matchv1.GetGameReviewRequest{Id: req.GetReviewId(), InviteCode: req.GetInviteCode()})
	review := answer.GetReview()
	switch {
	case err != nil:
		return board.Source{}, err
	case review.GetMatchId() != "":
		return r.matchSource(ctx, asCaller, review.GetMatchId(), req.GetInviteCode())
	case len(review.GetMoves()) == 0:
		return board.Source{}, fault.Refused(apiv1.Reason_WRONG_STATE, "study.reviewNotMade", "A board can start from a file's review only once that has been made.")
	}
	if err := r.checkSpeech(ctx, review.GetBlack().GetName()+review.GetWhite().GetName()); err != nil {
		return board.Source{}, err
	}
	record := &rulesv1.Record{
		Rules: review.GetRules(), Komi: review.GetKomi(), Handicap: review.GetHandicap(), Start: review.GetStart(),
		Black: review.GetBlack(), White: review.GetWhite(), Result: review.GetResult(), Date: review.GetDate(), StartPrisoners: review.GetStartPrisoners(),
	}
	for _, move := range review.GetMoves() {
		record.Moves = append(record.Moves, &rulesv1.RecordMove{Color: move.GetColor(), Point: move.GetPoint()})
	}
	return r.recordSource(ctx, record)
}

// fileGame returns the game that an upload asks for, with its rules and komi.
func (r *Room) fileGame(ctx context.Context, req *studyv1.ImportBoardRequest) (*sgf.Game, error) {
	file, err := r.Uploads.Read(ctx, req.GetFile().GetData(), req.GetCharset())
	if err != nil {
		return nil, err
	}
	g, err := pickGame(file, int(req.GetGame()))
	if err != nil {
		return nil, err
	}
	if count := len(file.Games); req.GetGame() == 0 && count > 1 {
		g.WarningWordings = append(g.WarningWordings, words.New("review.firstGame", "The file has {.count} games, and this is the first.", "count", count))
	}
	if req.GetRules() != gamev1.Rules_RULES_UNSPECIFIED {
		rules, _ := wire.ReadRules(req.GetRules()) // The guard has checked it.
		g.Rules = rules.SGF
		g.Tree.SetText("RU", g.Rules)
	}
	if req.Komi != nil {
		if _, err := r.Rules.Setup(ctx, &rulesv1.SetupRequest{BoardSize: goban.MaxSize, Komi: req.Komi}); err != nil {
			return nil, err
		}
		g.Komi = float64(req.GetKomi())
		g.Tree.SetText("KM", strconv.FormatFloat(g.Komi, 'f', -1, 64))
	}
	return g, nil
}

// pickGame returns the game with that number, or for 0 the first that can be read.
func pickGame(file sgf.Collection, number int) (*sgf.Game, error) {
	for i := range file.Games {
		if number == 0 || file.Games[i].Number == number {
			return new(file.Games[i]), nil
		}
	}
	for _, broken := range file.Broken {
		if broken.Number == number {
			return nil, fault.Refused(apiv1.Reason_BAD_RECORD, "review.brokenGame", "Game {.game} of the file cannot be read: {.cause}.",
				"game", number, "cause", broken.Err)
		}
	}
	return nil, fault.BadField("game", "review.noSuchGame", "must be at most {.max}, the number of games in the file", "max", len(file.Games)+len(file.Broken))
}
