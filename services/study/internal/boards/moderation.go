package boards

import (
	"context"
	"strings"

	"github.com/tengen-go/tengen/internal/auditlog"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
)

// longestReported is as long as a comment that is written here can be. One from a file may be longer.
const longestReported = 10_000

// Inspect says who answers for what an account reports.
func (r *Room) Inspect(ctx context.Context, req *studyv1.InspectBoardRequest) (*studyv1.InspectBoardResponse, error) {
	b, err := r.read(ctx, req.GetId(), &board.Viewer{ID: req.GetAccountId(), InviteCode: req.GetInviteCode()})
	if err != nil {
		return nil, err
	}
	if req.GetNodeId() == "" {
		return &studyv1.InspectBoardResponse{AuthorId: b.Head.GetOwnerId(), Text: b.Head.GetTitle()}, nil
	}
	n, err := b.Node(req.GetNodeId())
	if err != nil {
		return nil, err
	}
	for _, text := range board.TextsOf(n) {
		if text.AuthorID != req.GetAccountId() {
			all := strings.Join(board.WordsBy(text.AuthorID, n), "\n")
			return &studyv1.InspectBoardResponse{AuthorId: text.AuthorID, Text: words.Clip(all, longestReported)}, nil
		}
	}
	return &studyv1.InspectBoardResponse{AuthorId: b.Head.GetOwnerId()}, nil
}

// RemoveNodeText implements BoardService.
func (r *Room) RemoveNodeText(ctx context.Context, req *studyv1.RemoveNodeTextRequest) (*studyv1.BoardEditResponse, error) {
	b, err := r.Boards.Read(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	entry := &lobbyv1.AuditEntry{BoardId: req.GetId(), Details: req.GetNodeId()}
	n, _ := b.Node(req.GetNodeId()) // The edit refuses a node that is not there.
	if texts := board.TextsOf(n); len(texts) > 0 {
		entry.AccountId = texts[0].AuthorID
	}
	return edited(auditlog.Do(ctx, r.Store, req, entry, func() (*board.Board, error) {
		return r.once(ctx, req, unchecked, func(b *board.Board) (*board.Edit, error) { return b.RemoveText(req.GetNodeId()) })
	}))
}

// RemoveBoard implements BoardService.
func (r *Room) RemoveBoard(ctx context.Context, req *studyv1.RemoveBoardRequest) (*studyv1.DeleteBoardResponse, error) {
	head, err := r.Boards.Head(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	entry := &lobbyv1.AuditEntry{BoardId: req.GetId(), AccountId: head.GetOwnerId()}
	return auditlog.Do(ctx, r.Store, req, entry, func() (*studyv1.DeleteBoardResponse, error) {
		return &studyv1.DeleteBoardResponse{}, r.Boards.Delete(ctx, req.GetId(), unchecked)
	})
}
