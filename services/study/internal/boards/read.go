package boards

import (
	"context"
	"errors"

	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/boards/boardstore"
)

// GetBoard implements BoardService.
func (r *Room) GetBoard(ctx context.Context, req *studyv1.GetBoardRequest) (*studyv1.BoardResponse, error) {
	v := readerOf(ctx, req.GetInviteCode())
	b, err := r.read(ctx, req.GetId(), &v)
	if err != nil {
		return nil, err
	}
	return &studyv1.BoardResponse{Board: b.View(v)}, nil
}

// ExportBoardSgf implements BoardService.
func (r *Room) ExportBoardSgf(ctx context.Context, req *studyv1.ExportBoardSgfRequest) (*httpbody.HttpBody, error) {
	v := readerOf(ctx, req.GetInviteCode())
	b, err := r.read(ctx, req.GetId(), &v)
	if err != nil {
		return nil, err
	}
	file, err := r.sgf(ctx, b, v)
	return &httpbody.HttpBody{ContentType: "application/x-go-sgf", Data: file}, err
}

func (r *Room) sgf(ctx context.Context, b *board.Board, v board.Viewer) ([]byte, error) {
	g := b.Head.GetGame()
	names, err := r.Names.Of(ctx, g.GetBlack().GetAccountId(), g.GetWhite().GetAccountId())
	if err != nil {
		return nil, err
	}
	return b.SGF(v, names), nil
}

// ListOwnBoards implements BoardService.
func (r *Room) ListOwnBoards(ctx context.Context, req *studyv1.ListOwnBoardsRequest) (*studyv1.ListOwnBoardsResponse, error) {
	caller := auth.From(ctx).ID
	entries, next, err := paging.Descend(ctx, r.Store, store.Key{}, boardstore.MemberIndex(caller), req)
	if err != nil {
		return nil, err
	}
	page := &studyv1.ListOwnBoardsResponse{NextPageToken: next}
	for _, e := range entries {
		head, err := r.Boards.Head(ctx, e.Member)
		unwelcome := false
		if err == nil && head.GetOwnerId() != caller {
			unwelcome, err = account.HasBlocked(ctx, r.Store, head.GetOwnerId(), caller)
		}
		switch {
		case unwelcome, errors.Is(err, board.ErrNotFound): // It was deleted a moment ago.
		case err != nil:
			return nil, err
		default:
			page.Boards = append(page.Boards, board.Summary(head))
		}
	}
	return page, nil
}

// answer gives a whole board to a viewer who has been admitted.
func (r *Room) answer(ctx context.Context, b *board.Board, v board.Viewer) (_ *studyv1.BoardResponse, err error) {
	if v.Blocked, err = account.Blocks(ctx, r.Store, v.ID); err != nil {
		return nil, err
	}
	return &studyv1.BoardResponse{Board: b.View(v)}, nil
}
