package e2e

import (
	"context"
	"fmt"
	"path/filepath"
	"sync"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	api "github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/goban"
)

func TestSharedBoardsOutlastCrashesAndABackup(t *testing.T) {
	t.Parallel()
	const editors, moves = 3, 40
	d := startWithRedis(t, testenv.Plan{Apart: true, Services: append(testenv.CoreServices(), "study"), Replicas: map[string]int{"study": 2}})
	ctx, cancel := context.WithTimeout(t.Context(), 4*testenv.Patience)
	defer cancel()
	guest := func(url string) *api.Client {
		c := must.Answer(api.New(api.Config{Address: url}))(t)
		t.Cleanup(func() { must.Succeed(t, c.Close()) })
		must.Answer(c.LogInAsGuest(ctx))(t)
		return c
	}
	viewer := guest(d.URLs[0])
	b := must.Answer(guest(d.URLs[0]).Boards.CreateBoard(ctx, &studyv1.CreateBoardRequest{}))(t).GetBoard()
	get := &studyv1.GetBoardRequest{Id: b.GetId(), InviteCode: b.GetInviteCode()}
	seen := must.Answer(viewer.Boards.GetBoard(ctx, get))(t).GetBoard()

	var editing sync.WaitGroup
	defer editing.Wait()
	// The editors may run only a little ahead of the viewer, so each crash falls among edits.
	turns := make(chan struct{}, 2*editors)
	for i := range editors {
		c := guest(d.URLs[0])
		must.Answer(c.Boards.JoinBoard(ctx, &studyv1.JoinBoardRequest{Id: b.GetId(), InviteCode: b.GetInviteCode()}))(t)
		editing.Go(func() { addFirstMoves(ctx, t, c, b.GetId(), turns, i*moves, moves) })
	}
	for event, err := range viewer.WatchBoard(ctx, &studyv1.WatchBoardRequest{Id: b.GetId(), InviteCode: b.GetInviteCode(), After: new(seen.GetVersion())}) {
		if must.Succeed(t, err); event.GetSeq() != seen.GetVersion()+1 || event.GetSnapshot() != nil {
			t.Fatalf("after event %d came %v", seen.GetVersion(), event)
		}
		if seen = api.ApplyBoardEvent(seen, event); event.GetChanged() == nil {
			continue
		}
		<-turns
		if len(seen.GetNodes()) > editors*moves {
			break
		}
		if name, due := map[int]string{30: "study", 60: "study2", 90: "study"}[len(seen.GetNodes())]; due {
			d.Processes[name].Kill()
			d.Processes[name].Start()
		}
	}

	file, data := filepath.Join(t.TempDir(), "backup"), t.TempDir()
	tengen(t, "backup", "--server", d.URLs[0], "--secret-file", secretFile(t), file)
	tengen(t, "restore", "--data", data, file)
	restored := guest(testenv.StartFleet(t, testenv.Plan{Data: data}).URLs[0])
	for _, c := range []*api.Client{viewer, restored} {
		if got := must.Answer(c.Boards.GetBoard(ctx, get))(t).GetBoard(); !proto.Equal(got, seen) {
			t.Errorf("the board is %.2000s, and its stream gave %.2000s", fmt.Sprint(got), fmt.Sprint(seen))
		}
	}
	must.Answer(restored.Boards.JoinBoard(ctx, &studyv1.JoinBoardRequest{Id: b.GetId(), InviteCode: b.GetInviteCode()}))(t)
}

// addFirstMoves adds moves to a board's root, on so many points from the one with that number.
func addFirstMoves(ctx context.Context, t *testing.T, c *api.Client, id string, turns chan<- struct{}, from, count int) {
	for n := from; n < from+count; n++ {
		select {
		case turns <- struct{}{}:
		case <-ctx.Done():
			return
		}
		if _, err := c.Boards.AddNode(ctx, &studyv1.AddNodeRequest{Id: id, Parent: "0", Point: goban.Pt(n%19, n/19).String()}); err != nil {
			t.Error(err)
		}
	}
}
