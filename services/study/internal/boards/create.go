package boards

import (
	"cmp"
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/rpc"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/boards/boardstore"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// How many boards an account may own, and how many it may own and have joined together.
// Calls at the same moment can go past them.
const mostOwned, mostListed = 200, 1000

// CreateBoard implements BoardService.
func (r *Room) CreateBoard(ctx context.Context, req *studyv1.CreateBoardRequest) (*studyv1.BoardResponse, error) {
	if err := r.checkSpeech(ctx, req.GetTitle()); err != nil {
		return nil, err
	}
	return r.create(ctx, req, func() (board.Source, error) { return r.sourceOf(ctx, req) })
}

// ImportBoard implements BoardService.
func (r *Room) ImportBoard(ctx context.Context, req *studyv1.ImportBoardRequest) (*studyv1.BoardResponse, error) {
	game, err := r.fileGame(ctx, req)
	if err != nil {
		return nil, err
	}
	answer, err := r.create(ctx, req, func() (board.Source, error) { return board.Source{Game: game}, nil })
	if err != nil {
		return nil, err
	}
	for _, warning := range game.WarningWordings {
		answer.Warnings = append(answer.Warnings, rpc.Language(ctx).Say(warning))
	}
	return answer, nil
}

type creation interface {
	receipt.Request
	GetTitle() string
}

// create answers a retry before any check, since its source may have gone.
func (r *Room) create(ctx context.Context, req creation, source func() (board.Source, error)) (*studyv1.BoardResponse, error) {
	owner := auth.From(ctx).ID
	head := &stored.BoardHead{
		Id: receipt.IDFor(r.Auth, "board", owner, req.GetRequestId()), Creation: receipt.Of(owner, req),
		OwnerId: owner, Title: req.GetTitle(), InviteCode: auth.NewID(),
	}
	b, err := r.Boards.Read(ctx, head.GetId())
	if errors.Is(err, board.ErrNotFound) {
		b, err = r.store(ctx, head, source)
	}
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(head.GetCreation().Check(b.Head.GetCreation()), credentials.CheckNotDeleted(ctx, r.Store, owner, r.Forget)); err != nil {
		return nil, err
	}
	return r.answer(ctx, b, board.Viewer{ID: owner})
}

func (r *Room) store(ctx context.Context, head *stored.BoardHead, source func() (board.Source, error)) (*board.Board, error) {
	full := fault.LimitReached("limit.boardsOwned", "You may own {.max} boards; delete one first.", "max", mostOwned)
	if err := r.checkCount(ctx, boardstore.OwnerIndex(head.GetOwnerId()), mostOwned, full); err != nil {
		return nil, err
	}
	from, err := source()
	if err != nil {
		return nil, err
	}
	b, err := board.New(head, from)
	if err != nil {
		return nil, err
	}
	return r.Boards.Create(ctx, b)
}

// checkCount returns a refusal if an index has no room for one more board.
func (r *Room) checkCount(ctx context.Context, index string, most int, refusal error) error {
	if r.Unlimited {
		return nil
	}
	count, err := r.Store.Count(ctx, index)
	if err == nil && count >= most {
		return refusal
	}
	return err
}

// DeleteBoard implements BoardService.
func (r *Room) DeleteBoard(ctx context.Context, req *studyv1.DeleteBoardRequest) (*studyv1.DeleteBoardResponse, error) {
	v := board.Viewer{ID: auth.From(ctx).ID}
	return &studyv1.DeleteBoardResponse{}, r.Boards.Delete(ctx, req.GetId(), func(b *board.Board) error {
		return cmp.Or(r.admit(ctx, b, &v), b.CheckOwner(v))
	})
}
