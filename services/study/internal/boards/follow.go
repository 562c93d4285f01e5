package boards

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/broadcast"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/boards/boardstore"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// namesEvery is how often the names on a watched board are checked.
const namesEvery = time.Second

// update is what all the watchers of a board on one replica hear.
type update struct {
	// outline is the board after the changes, which may be none.
	outline *board.Board
	changes []*stored.Change
	// unwelcome has the accounts that the board's owner has blocked.
	unwelcome map[string]bool
	// renamed has the accounts that have a new name.
	renamed []string
}

// follower keeps up with one board for all its watchers on this replica. It holds no nodes.
type follower struct {
	*Room
	publish   func(*update)
	commits   <-chan store.Change
	outline   *board.Board
	unwelcome map[string]bool
	names     map[string]account.Label
}

func (r *Room) follow(id string) broadcast.Source[*update] {
	return func(ctx context.Context, ready func(), publish func(*update)) (err error) {
		f := &follower{Room: r, publish: publish}
		if f.commits, err = r.Store.Watch(ctx, boardstore.Key(id)); err != nil {
			return err
		}
		b, err := r.Boards.Read(ctx, id)
		if err != nil {
			return err
		}
		f.outline = b.Outline()
		ready()
		for {
			if err := f.run(ctx); !errors.Is(err, account.ErrBlocksChanged) {
				return err
			}
		}
	}
}

// run goes on until the board's owner blocks or unblocks someone.
func (f *follower) run(ctx context.Context) (err error) {
	var blocksHold context.Context
	if f.unwelcome, blocksHold, err = account.WatchBlocks(ctx, f.Store, f.outline.Head.GetOwnerId()); err != nil {
		return err
	}
	f.tell(&update{})
	ticker := time.NewTicker(namesEvery)
	defer ticker.Stop()
	for err = f.checkNames(ctx); err == nil; {
		select {
		case commit, open := <-f.commits:
			if !open {
				return cmp.Or(ctx.Err(), store.ErrClosed)
			}
			err = f.hear(ctx, boardstore.NoticeOf(commit))
		case <-ticker.C:
			err = f.checkNames(ctx)
		case <-blocksHold.Done():
			return context.Cause(blocksHold)
		}
	}
	return err
}

func (f *follower) tell(u *update) {
	u.outline, u.unwelcome = f.outline, f.unwelcome
	f.publish(u)
}

// hear takes a commit's notice if that leads on from the outline, and otherwise reads the store.
func (f *follower) hear(ctx context.Context, notice *stored.BoardNotice) error {
	changes := []*stored.Change{notice.GetChange()}
	if notice.GetChange().GetFollows() == f.outline.Head.GetStamp() {
		f.outline = f.outline.Apply(notice.GetHead(), changes...).Outline()
	} else {
		b, err := f.Boards.Read(ctx, f.outline.Head.GetId())
		if err != nil || boardstore.PlaceOf(b) == boardstore.PlaceOf(f.outline) {
			return err
		}
		if changes, _, err = f.Boards.Since(ctx, b, boardstore.PlaceOf(f.outline)); err != nil {
			return err
		}
		f.outline = b.Outline()
	}
	f.tell(&update{changes: changes})
	if notice == nil || notice.GetChange().GetPerson() {
		// A new member's name has to be known before it can be seen to change.
		return f.checkNames(ctx)
	}
	return nil
}

func (f *follower) checkNames(ctx context.Context) error {
	names, err := f.Names.Of(ctx, f.outline.Accounts()...)
	if err != nil {
		return err
	}
	var renamed []string
	for id, label := range names {
		if was, known := f.names[id]; known && was.Name != label.Name {
			renamed = append(renamed, id)
		}
	}
	if f.names = names; len(renamed) > 0 {
		f.tell(&update{renamed: renamed})
	}
	return nil
}
