// Package boards is the study service's room for shared boards. Its handlers find out who
// is asking, and leave what that means to package board.
package boards

import (
	"context"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/broadcast"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/boards/boardstore"
	"github.com/tengen-go/tengen/services/study/internal/upload"
)

// Room implements BoardService.
type Room struct {
	studyv1.UnimplementedBoardServiceServer
	Store   store.Store
	Boards  *boardstore.Boards
	Names   *account.Names
	Auth    *auth.Authority
	Uploads *upload.Reader
	Rules   rulesv1.RulesServiceClient
	// Match carries no credential.
	Match grpc.ClientConnInterface
	// Unlimited lifts the limits on how many boards an account has.
	Unlimited bool

	watched broadcast.Hub[string, *update]
}

// readerOf returns the caller of a call that only reads.
func readerOf(ctx context.Context, inviteCode string) board.Viewer {
	caller := auth.From(ctx)
	return board.Viewer{ID: caller.ID, InviteCode: inviteCode, Moderator: caller.Has(apiv1.Scope_SCOPE_MODERATE)}
}

// admit finds out whether a board's owner has blocked a viewer, and refuses one who may not read it.
func (r *Room) admit(ctx context.Context, b *board.Board, v *board.Viewer) (err error) {
	if owner := b.Head.GetOwnerId(); v.ID != "" && v.ID != owner {
		if v.Unwelcome, err = account.HasBlocked(ctx, r.Store, owner, v.ID); err != nil {
			return err
		}
	}
	return b.Admit(*v)
}

// read returns a board for a viewer, and fills in the rest of what is known of them.
func (r *Room) read(ctx context.Context, id string, v *board.Viewer) (*board.Board, error) {
	b, err := r.Boards.Read(ctx, id)
	if err == nil {
		err = r.admit(ctx, b, v)
	}
	if err == nil {
		v.Blocked, err = account.Blocks(ctx, r.Store, v.ID)
	}
	return b, err
}

// command is a request to change one board.
type command interface {
	receipt.Request
	GetId() string
}

// decision makes the edit that a command asks for.
type decision func(*board.Board) (*board.Edit, error)

// once carries out a command one time, however often it is sent. check comes first, for a retry too.
func (r *Room) once(ctx context.Context, req command, check func(*board.Board) error, decide decision) (*board.Board, error) {
	caller := auth.From(ctx)
	request := receipt.Of(caller.ID+caller.Key, req)
	return r.Boards.Update(ctx, req.GetId(), func(b *board.Board) (*board.Edit, error) {
		if err := check(b); err != nil {
			return nil, err
		}
		if done, err := request.Repeats(b.Receipts...); done {
			return nil, err
		}
		e, err := decide(b)
		if e != nil {
			e.Change.Receipt = request
		}
		return e, err
	})
}

func unchecked(*board.Board) error { return nil }

// change carries out the command of a member who has a right, such as [board.Board.CheckOwner].
func (r *Room) change(ctx context.Context, req command, right func(*board.Board, board.Viewer) error, decide decision) (*board.Board, error) {
	v := board.Viewer{ID: auth.From(ctx).ID}
	admit := func(b *board.Board) error { return r.admit(ctx, b, &v) }
	return r.once(ctx, req, admit, func(b *board.Board) (*board.Edit, error) {
		if err := right(b, v); err != nil {
			return nil, err
		}
		return decide(b)
	})
}

func edited(b *board.Board, err error) (*studyv1.BoardEditResponse, error) {
	if err != nil {
		return nil, err
	}
	return &studyv1.BoardEditResponse{Version: b.Head.GetSeq()}, nil
}

// checkSpeech refuses text from a silenced caller, in a call that they may make without any.
func (r *Room) checkSpeech(ctx context.Context, text string) error {
	caller := auth.From(ctx)
	if text == "" || caller.SilencedUntil <= time.Now().UnixMilli() {
		return nil
	}
	a, err := account.Read(ctx, r.Store, caller.ID)
	if err != nil {
		return err
	}
	return rpc.Silenced(caller, a.GetSilence().GetReason())
}
