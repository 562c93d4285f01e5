package boards

import (
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/boards/boardstore"
)

// JoinBoard implements BoardService.
func (r *Room) JoinBoard(ctx context.Context, req *studyv1.JoinBoardRequest) (*studyv1.BoardResponse, error) {
	v := board.Viewer{ID: auth.From(ctx).ID, InviteCode: req.GetInviteCode()}
	full := fault.LimitReached("limit.boardsJoined", "You may be a member of {.max} boards; leave one first.", "max", mostListed)
	noRoom := r.checkCount(ctx, boardstore.MemberIndex(v.ID), mostListed, full)
	admit := func(b *board.Board) error { return r.admit(ctx, b, &v) }
	b, err := r.once(ctx, req, admit, func(b *board.Board) (*board.Edit, error) {
		if noRoom != nil && !b.IsMember(v.ID) {
			return nil, noRoom
		}
		return b.Join(v.ID)
	})
	if err == nil {
		err = credentials.CheckNotDeleted(ctx, r.Store, v.ID, r.Forget)
	}
	if err != nil {
		return nil, err
	}
	return r.answer(ctx, b, v)
}

// LeaveBoard implements BoardService. It succeeds for any id, which tells a stranger nothing.
func (r *Room) LeaveBoard(ctx context.Context, req *studyv1.LeaveBoardRequest) (*studyv1.LeaveBoardResponse, error) {
	_, err := r.once(ctx, req, unchecked, func(b *board.Board) (*board.Edit, error) { return b.Leave(auth.From(ctx).ID) })
	return &studyv1.LeaveBoardResponse{}, unlessGone(err)
}

func unlessGone(err error) error {
	if errors.Is(err, board.ErrNotFound) {
		return nil
	}
	return err
}

func (r *Room) manage(ctx context.Context, req command, decide decision) (*board.Board, error) {
	return r.change(ctx, req, (*board.Board).CheckOwner, decide)
}

// UpdateBoard implements BoardService.
func (r *Room) UpdateBoard(ctx context.Context, req *studyv1.UpdateBoardRequest) (*studyv1.UpdateBoardResponse, error) {
	if err := r.checkSpeech(ctx, req.GetTitle()); err != nil {
		return nil, err
	}
	b, err := r.manage(ctx, req, func(b *board.Board) (*board.Edit, error) { return b.Update(req, auth.NewID()) })
	if err != nil {
		return nil, err
	}
	return &studyv1.UpdateBoardResponse{Settings: b.Settings(board.Viewer{ID: auth.From(ctx).ID}), Version: b.Head.GetSeq()}, nil
}

// SetBoardEditor implements BoardService.
func (r *Room) SetBoardEditor(ctx context.Context, req *studyv1.SetBoardEditorRequest) (*studyv1.BoardEditResponse, error) {
	return edited(r.manage(ctx, req, func(b *board.Board) (*board.Edit, error) { return b.SetEditor(req.GetAccountId(), req.GetEditor()) }))
}

// RemoveBoardMember implements BoardService.
func (r *Room) RemoveBoardMember(ctx context.Context, req *studyv1.RemoveBoardMemberRequest) (*studyv1.BoardEditResponse, error) {
	return edited(r.manage(ctx, req, func(b *board.Board) (*board.Edit, error) { return b.RemoveMember(req.GetAccountId()) }))
}
