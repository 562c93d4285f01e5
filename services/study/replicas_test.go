package study_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
)

// silent is a store that tells watchers of commits but withholds their notices, as Redis with replicas does.
type silent struct{ store.Store }

func (s silent) Commit(ctx context.Context, c store.Commit) error {
	c.Notice, c.Decoded = nil, nil
	return s.Store.Commit(ctx, c)
}

func replica(t *testing.T, s store.Store) *servertest.Server {
	return servertest.Start(t, servertest.On(s), servertest.Only(servertest.Study, servertest.Match, servertest.Rules, servertest.Bot))
}

func TestEditsFromSeveralPeopleAtOnceAllStand(t *testing.T) {
	t.Parallel()
	for name, open := range map[string]func(*testing.T) store.Store{
		"embedded":        func(t *testing.T) store.Store { return servertest.NewStore(t) },
		"without notices": func(t *testing.T) store.Store { return silent{servertest.NewStore(t)} },
		"redis": func(t *testing.T) store.Store {
			s := must.Answer(redisstore.Open(t.Context(), testenv.Redis(t)))(t)
			t.Cleanup(func() { must.Succeed(t, s.Close()) })
			return s
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			editTogether(t, open(t))
		})
	}
}

func editTogether(t *testing.T, s store.Store) {
	const editors, rounds = 4, 15
	servers := []*servertest.Server{servertest.Start(t, servertest.On(s)), replica(t, s)}
	var people []person
	for i := range editors {
		people = append(people, logIn(t, servers[0], fmt.Sprint("editor", i)).at(servers[i%2]))
	}
	// Node 1 gets what must all stand, and node 2 random edits that may undo each other.
	b := people[0].share("(;SZ[9](;B[aa])(;AB[ee]))", people[1:]...)
	start, live := people[0].get(b), people[1].watch(afresh(b), "")
	var editing sync.WaitGroup
	for i, p := range people {
		editing.Go(func() {
			rng := rand.New(rand.NewPCG(1, uint64(i)))
			for round := range rounds {
				point := goban.Pt(round%8, 2*i+round/8).String()
				must.Get(p.tryPlay(b, "1", point))
				must.Get(p.tryLabel(b, "1", point, "x"))
				p.appendComment(b, "abcd"[i:i+1])
				p.editAtRandom(b, rng)
			}
		})
	}
	editing.Wait()

	end := people[0].at(replica(t, s)).get(b)
	one := end.GetNodes()[slices.IndexFunc(end.GetNodes(), func(n *studyv1.BoardNode) bool { return n.GetId() == "1" })]
	moves := slices.DeleteFunc(slices.Clone(end.GetNodes()), func(n *studyv1.BoardNode) bool { return n.GetParent() != "1" })
	equal(t, [3]int{len(moves), len(one.GetMarks()), len(one.GetComment())}, [3]int{editors * rounds, editors * rounds, editors * rounds})
	live.reach(people[1].get(b))
	resumed := people[0].watch(start, "")
	resumed.reach(end)
	equal(t, live.snapshots+resumed.snapshots, 1)
	// Reading the file plays every move anew.
	equal(t, effects(people[0].share(people[0].sgf(b)), root), effects(end, root))
}

// appendComment adds a letter that is this editor's own to node 1's comment.
func (p person) appendComment(b *studyv1.SharedBoard, letter string) {
	for {
		n := must.Get(p.tryPlay(b, root, "A9")).GetNode()
		if _, err := p.tryComment(b, n.GetId(), n.GetCommentVersion(), n.GetComment()+letter); fault.ReasonOf(err) != apiv1.Reason_STALE_COMMENT {
			must.Do(err)
			return
		}
	}
}

// editAtRandom makes an edit at or below node 2, in a corner that is small enough for captures.
func (p person) editAtRandom(b *studyv1.SharedBoard, rng *rand.Rand) {
	below := []string{"2"}
	for _, n := range must.Get(p.GetBoard(p.ctx, &studyv1.GetBoardRequest{Id: b.GetId()})).GetBoard().GetNodes() {
		if slices.Contains(below, n.GetParent()) {
			below = append(below, n.GetId())
		}
	}
	id, point := below[rng.IntN(len(below))], func() string { return goban.Pt(rng.IntN(3), rng.IntN(2)).String() }
	var err error
	switch choice := rng.IntN(8); {
	case choice == 0 && id != "2":
		_, err = p.DeleteNode(p.ctx, &studyv1.DeleteNodeRequest{Id: b.GetId(), NodeId: id})
	case choice == 1:
		_, err = p.PromoteNode(p.ctx, &studyv1.PromoteNodeRequest{Id: b.GetId(), NodeId: id})
	case choice < 4:
		stones := []*gamev1.Move{{Color: gamev1.Color(rng.IntN(3)), Point: point()}}
		_, err = p.SetNodeStones(p.ctx, &studyv1.SetNodeStonesRequest{Id: b.GetId(), NodeId: id, Stones: stones, ToMove: black})
	default:
		_, err = p.AddLines(p.ctx, &studyv1.AddLinesRequest{Id: b.GetId(), Lines: []*studyv1.NewLine{line(id, point()+" "+point())}})
	}
	if reason := fault.ReasonOf(err); reason == apiv1.Reason_INTERNAL || reason == apiv1.Reason_UNAVAILABLE {
		p.t.Error(err)
	}
}

// effects spells the shape of the tree below a node, and what each move did.
func effects(b *studyv1.SharedBoard, id string) string {
	var text strings.Builder
	for _, n := range b.GetNodes() {
		if n.GetParent() == id {
			fmt.Fprintf(&text, "(%s %v %t %s %s)", n.GetPoint(), slices.Sorted(slices.Values(n.GetCaptured())), n.GetSuicide(), n.GetKoPoint(), effects(b, n.GetId()))
		}
	}
	return text.String()
}

func TestALogThatStartsAfreshLosesNothing(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server, ann, bo person) {
		b := ann.share("(;SZ[5];B[aa])", bo)
		other := replica(t, s.Store)
		start, live := bo.at(other).get(b), bo.watch(afresh(b), "")
		first := &studyv1.DeleteNodeRequest{Id: b.GetId(), NodeId: "1", RequestId: "first"}
		must.Answer(ann.DeleteNode(ann.ctx, first))(t)
		for version := range int32(60) {
			must.Answer(ann.tryComment(b, root, version, fmt.Sprintf("%10000d", version)))(t)
			live.reach(bo.get(b))
		}
		equal(t, stores(t, s.Store, "         0"), false)
		equal(t, proto.Equal(bo.at(other).get(b), live.board), true)
		must.Answer(ann.at(other).DeleteNode(ann.ctx, first))(t)
		late := bo.watch(start, "")
		late.reach(live.board)
		equal(t, [2]int{live.snapshots, late.snapshots}, [2]int{1, 1})
	})
}
