package tournament

import (
	"bytes"
	"context"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// mostGames is a round of the largest tournament.
	mostGames = 500
	// largestExport leaves room in the 4 MiB that a gRPC client takes by default.
	largestExport = 4<<20 - 1<<10
	exportWidth   = 8
)

func (h *handlers) ExportWallList(ctx context.Context, req *tournamentv1.ExportWallListRequest) (*httpbody.HttpBody, error) {
	t, err := h.readWithNames(ctx, req.Id)
	if err != nil {
		return nil, err
	}
	return &httpbody.HttpBody{ContentType: "text/csv; charset=utf-8", Data: t.CSV(auth.From(ctx))}, nil
}

func (h *handlers) ExportEgfTable(ctx context.Context, req *tournamentv1.ExportEgfTableRequest) (*httpbody.HttpBody, error) {
	t, err := h.readWithNames(ctx, req.Id)
	if err != nil {
		return nil, err
	}
	return &httpbody.HttpBody{ContentType: "text/plain; charset=utf-8", Data: t.EGF(auth.From(ctx))}, nil
}

func (h *handlers) ExportTournamentGames(ctx context.Context, req *tournamentv1.ExportTournamentGamesRequest) (*httpbody.HttpBody, error) {
	t, err := h.tournaments.Read(ctx, req.Id)
	if err != nil {
		return nil, err
	}
	view := t.View(auth.From(ctx), rpc.Language(ctx))
	games := slices.DeleteFunc(view.Pairings, func(p *tournamentv1.Pairing) bool {
		return p.MatchId == "" || req.Round != 0 && p.Round != req.Round
	})
	tooLarge := fault.LimitReached("limit.exportedGames", "The games are too many for one file. Ask for one `round` at a time.", "max", mostGames)
	switch {
	case h.config.Match == nil:
		return nil, fault.Refused(apiv1.Reason_NOT_CONFIGURED, "tournament.noMatchService",
			"To export games, start the tournament service with --match.")
	case t.Options.GetPrivate() && !view.MayDirect:
		return nil, fault.Refused(apiv1.Reason_PERMISSION_DENIED, "tournament.privateGames",
			"The games are private, so only the director may export them.")
	case len(games) == 0:
		return nil, fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.noGames", "There are no games to export.")
	case len(games) > mostGames:
		return nil, tooLarge
	}
	files, size := make([][]byte, len(games)), new(atomic.Int64)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(exportWidth)
	for i, game := range games {
		group.Go(func() error {
			file, err := matchv1.NewMatchServiceClient(h.config.Match).ExportSgf(ctx, &matchv1.ExportSgfRequest{Id: game.MatchId, InviteCode: game.InviteCode})
			// The server may keep games for less long than tournaments.
			if fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
				return nil
			}
			if files[i] = file.GetData(); size.Add(int64(len(files[i]))) > largestExport {
				return tooLarge
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return &httpbody.HttpBody{ContentType: "application/x-go-sgf", Data: bytes.Join(files, nil)}, nil
}
