package boards

import (
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/boards/boardstore"
)

// A page of an export ends after so many boards, or once those have so many bytes.
const exportedBoards, exportedBytes = 50, 1 << 20

// Export gives a page of an account's boards, and of its text on other people's.
func (r *Room) Export(ctx context.Context, req *studyv1.ExportBoardsRequest) (*studyv1.ExportBoardsResponse, error) {
	v, index := board.Viewer{ID: req.GetAccountId()}, boardstore.TraceIndex(req.GetAccountId())
	after, err := paging.After(index, req.GetAfter())
	if err == nil {
		v.Blocked, err = account.Blocks(ctx, r.Store, v.ID)
	}
	if err != nil {
		return nil, err
	}
	entries, err := r.Store.Page(ctx, store.Query{Index: index, After: after, Limit: exportedBoards + 1})
	page, bytes := &studyv1.ExportBoardsResponse{}, 0
	for i, e := range entries {
		if i == exportedBoards || bytes >= exportedBytes {
			page.Next = paging.Token(index, entries[i-1])
			break
		}
		b, err := r.Boards.Read(ctx, e.Member)
		if errors.Is(err, board.ErrNotFound) {
			continue // It was deleted a moment ago.
		} else if err != nil {
			return nil, err
		}
		exported, err := r.export(ctx, b, v)
		if err != nil {
			return nil, err
		}
		page.Boards, bytes = append(page.Boards, exported), bytes+b.Bytes()
	}
	return page, err
}

func (r *Room) export(ctx context.Context, b *board.Board, v board.Viewer) (*studyv1.ExportedBoard, error) {
	exported := &studyv1.ExportedBoard{Id: b.Head.GetId(), Owned: b.Head.GetOwnerId() == v.ID}
	refusal := r.admit(ctx, b, &v)
	if refusal == nil {
		exported.Title = b.Head.GetTitle()
	}
	if !exported.Owned {
		exported.Texts = board.WordsBy(v.ID, b.Nodes...)
		return exported, unlessGone(refusal)
	}
	file, err := r.sgf(ctx, b, v)
	exported.Sgf = string(file)
	return exported, err
}
