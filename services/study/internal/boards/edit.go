package boards

import (
	"context"
	"slices"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

func (r *Room) edit(ctx context.Context, req command, decide decision) (*board.Board, error) {
	return r.change(ctx, req, (*board.Board).CheckEditor, decide)
}

// editNode makes an edit, and answers with the node that find picks from the board after it.
func (r *Room) editNode(ctx context.Context, req command, decide decision, find func(*board.Board) (*stored.Node, error)) (*studyv1.NodeResponse, error) {
	b, err := r.edit(ctx, req, decide)
	if err != nil {
		return nil, err
	}
	n, err := find(b)
	if err != nil {
		return nil, err
	}
	v := board.Viewer{ID: auth.From(ctx).ID}
	// Most edits answer with no one else's text, and so need not read the caller's blocks.
	if slices.ContainsFunc(board.TextsOf(n), func(t board.Text) bool { return t.AuthorID != v.ID }) {
		if v.Blocked, err = account.Blocks(ctx, r.Store, v.ID); err != nil {
			return nil, err
		}
	}
	return &studyv1.NodeResponse{Node: v.Nodes(n)[0], Version: b.Head.GetSeq()}, nil
}

func byID(id string) func(*board.Board) (*stored.Node, error) {
	return func(b *board.Board) (*stored.Node, error) { return b.Node(id) }
}

// AddNode implements BoardService.
func (r *Room) AddNode(ctx context.Context, req *studyv1.AddNodeRequest) (*studyv1.NodeResponse, error) {
	line := &studyv1.NewLine{Parent: req.GetParent(), Moves: []*gamev1.Move{{Color: req.GetColor(), Point: req.GetPoint()}}}
	return r.editNode(ctx, req,
		func(b *board.Board) (*board.Edit, error) { return b.AddLines(line) },
		func(b *board.Board) (*stored.Node, error) { return b.FindMove(line) })
}

// AddLines implements BoardService.
func (r *Room) AddLines(ctx context.Context, req *studyv1.AddLinesRequest) (*studyv1.AddLinesResponse, error) {
	b, err := r.edit(ctx, req, func(b *board.Board) (*board.Edit, error) { return b.AddLines(req.GetLines()...) })
	if err != nil {
		return nil, err
	}
	answer := &studyv1.AddLinesResponse{Version: b.Head.GetSeq()}
	for _, nodes := range b.Find(req.GetLines()...) {
		line := &studyv1.AddedLine{}
		for _, n := range nodes {
			line.NodeIds = append(line.NodeIds, n.GetShown().GetId())
		}
		answer.Lines = append(answer.Lines, line)
	}
	return answer, nil
}

// SetNodeComment implements BoardService.
func (r *Room) SetNodeComment(ctx context.Context, req *studyv1.SetNodeCommentRequest) (*studyv1.NodeResponse, error) {
	return r.editNode(ctx, req, func(b *board.Board) (*board.Edit, error) { return b.SetComment(auth.From(ctx).ID, req) }, byID(req.GetNodeId()))
}

// SetNodeMark implements BoardService.
func (r *Room) SetNodeMark(ctx context.Context, req *studyv1.SetNodeMarkRequest) (*studyv1.NodeResponse, error) {
	if err := r.checkSpeech(ctx, req.GetLabel()); err != nil {
		return nil, err
	}
	return r.editNode(ctx, req, func(b *board.Board) (*board.Edit, error) { return b.SetMark(auth.From(ctx).ID, req) }, byID(req.GetNodeId()))
}

// SetNodeStones implements BoardService.
func (r *Room) SetNodeStones(ctx context.Context, req *studyv1.SetNodeStonesRequest) (*studyv1.NodeResponse, error) {
	return r.editNode(ctx, req,
		func(b *board.Board) (*board.Edit, error) { return b.SetStones(req) },
		func(b *board.Board) (*stored.Node, error) { return b.FindSetup(req) })
}

// DeleteNode implements BoardService.
func (r *Room) DeleteNode(ctx context.Context, req *studyv1.DeleteNodeRequest) (*studyv1.BoardEditResponse, error) {
	return edited(r.edit(ctx, req, func(b *board.Board) (*board.Edit, error) { return b.DeleteNode(req.GetNodeId()) }))
}

// PromoteNode implements BoardService.
func (r *Room) PromoteNode(ctx context.Context, req *studyv1.PromoteNodeRequest) (*studyv1.BoardEditResponse, error) {
	return edited(r.edit(ctx, req, func(b *board.Board) (*board.Edit, error) { return b.Promote(req.GetNodeId()) }))
}

// SetBoardView implements BoardService. It keeps no receipt, so that leafing through a
// game does not push out those of edits.
func (r *Room) SetBoardView(ctx context.Context, req *studyv1.SetBoardViewRequest) (*studyv1.BoardEditResponse, error) {
	v := board.Viewer{ID: auth.From(ctx).ID}
	return edited(r.Boards.Update(ctx, req.GetId(), func(b *board.Board) (*board.Edit, error) {
		if err := r.admit(ctx, b, &v); err != nil {
			return nil, err
		}
		return b.SetView(v.ID, req.GetNodeId())
	}))
}
