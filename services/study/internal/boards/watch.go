package boards

import (
	"cmp"
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/account"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/boards/boardstore"
)

// watcher is one stream. It takes changes from the replica's follower of its board while
// they lead on from its own place, and otherwise reads the store.
type watcher struct {
	*Room
	id     string
	stream studyv1.BoardService_WatchBoardServer
	viewer board.Viewer
	// place is zero while the viewer needs a snapshot.
	place boardstore.Place
}

// WatchBoard implements BoardService.
func (r *Room) WatchBoard(req *studyv1.WatchBoardRequest, stream studyv1.BoardService_WatchBoardServer) error {
	ctx := stream.Context()
	w := &watcher{Room: r, id: req.GetId(), stream: stream, viewer: readerOf(ctx, req.GetInviteCode()), place: boardstore.Place{Seq: req.GetAfter()}}
	for {
		if err := w.watch(ctx); !errors.Is(err, account.ErrBlocksChanged) {
			return err
		}
		w.place = boardstore.Place{}
	}
}

// watch goes on until the viewer blocks or unblocks someone, which changes what they see.
func (w *watcher) watch(ctx context.Context) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if w.viewer.Blocked, ctx, err = account.WatchBlocks(ctx, w.Store, w.viewer.ID); err != nil {
		return err
	}
	if err := w.catchUp(ctx); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	updates, err := w.watched.Join(ctx, w.id, w.follow(w.id))
	for err == nil {
		var u *update
		if u, err = updates.Next(ctx); err == nil {
			err = w.take(ctx, u)
		}
	}
	return cmp.Or(context.Cause(ctx), err)
}

// take passes an update on. It may be older than what the viewer has read, so one that
// would shut them out is checked against the store.
func (w *watcher) take(ctx context.Context, u *update) error {
	if u.outline.Head.GetSeq() < w.place.Seq {
		return nil
	}
	if w.viewer.Unwelcome = u.unwelcome[w.viewer.ID]; u.outline.Admit(w.viewer) != nil {
		return w.catchUp(ctx)
	}
	for _, c := range u.changes {
		if c.GetFollows() != w.place.Stamp {
			continue
		}
		if err := w.stream.Send(u.outline.Event(w.viewer, c)); err != nil {
			return err
		}
		w.place = boardstore.Place{Seq: c.GetSeq(), Stamp: c.GetStamp()}
	}
	if w.place != boardstore.PlaceOf(u.outline) {
		if err := w.catchUp(ctx); err != nil {
			return err
		}
	}
	for _, id := range u.renamed {
		// The guard fills in the name.
		renamed := &studyv1.BoardEvent_Renamed{Renamed: &studyv1.BoardAccountRenamed{AccountId: id}}
		if err := w.stream.Send(&studyv1.BoardEvent{Kind: renamed}); err != nil {
			return err
		}
	}
	return nil
}

// catchUp checks that the viewer may see the board as it is, and brings them up to that.
func (w *watcher) catchUp(ctx context.Context) error {
	b, err := w.Boards.Read(ctx, w.id)
	if err == nil {
		err = w.admit(ctx, b, &w.viewer)
	}
	if err != nil {
		return err
	}
	from := w.place
	w.place = boardstore.PlaceOf(b)
	changes, kept, err := w.Boards.Since(ctx, b, from)
	switch {
	case err != nil:
		return err
	case !kept:
		return w.stream.Send(&studyv1.BoardEvent{Seq: w.place.Seq, Kind: &studyv1.BoardEvent_Snapshot{Snapshot: b.View(w.viewer)}})
	case len(changes) == 0 && from.Stamp == 0:
		// The stream has just been resumed, and its caller waits to hear that it is accepted.
		return w.stream.SendHeader(nil)
	}
	// A slow viewer must not keep the nodes in memory.
	b = b.Outline()
	for _, c := range changes {
		if err := w.stream.Send(b.Event(w.viewer, c)); err != nil {
			return err
		}
	}
	return nil
}
