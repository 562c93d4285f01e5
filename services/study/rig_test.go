package study_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	black, white = gamev1.Color_COLOR_BLACK, gamev1.Color_COLOR_WHITE
	root         = "0"
)

// person is an account, and its way to one replica.
type person struct {
	studyv1.BoardServiceClient
	t         *testing.T
	ctx       context.Context
	conn      grpc.ClientConnInterface
	id, token string
}

func logIn(t *testing.T, s *servertest.Server, name string) person {
	request := &lobbyv1.CreateExternalSessionRequest{ExternalId: name, Name: name}
	session := must.Answer(lobbyv1.NewAccountServiceClient(s.AsService()).CreateExternalSession(t.Context(), request))(t)
	return person{t: t, ctx: t.Context(), id: session.GetAccount().GetId(), token: session.GetAccessToken()}.at(s)
}

func visitor(t *testing.T, s *servertest.Server) person {
	return person{BoardServiceClient: studyv1.NewBoardServiceClient(s.Conn()), t: t, ctx: t.Context()}
}

func (p person) at(s *servertest.Server) person {
	p.conn = rpc.WithToken(s.Conn(), p.token)
	p.BoardServiceClient = studyv1.NewBoardServiceClient(p.conn)
	return p
}

// inBubble runs a test on one server, in fake time.
func inBubble(t *testing.T, test func(t *testing.T, s *servertest.Server, ann, bo person), options ...servertest.Option) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t, options...)
		test(t, s, logIn(t, s, "ann"), logIn(t, s, "bo"))
	})
}

// settle lets the background work of a bubble's server finish.
func settle() { time.Sleep(10 * time.Second) }

func upload(file string) *studyv1.ImportBoardRequest {
	return &studyv1.ImportBoardRequest{File: &httpbody.HttpBody{Data: []byte(file)}}
}

// share makes a board of a file, and has others join it.
func (p person) share(file string, members ...person) *studyv1.SharedBoard {
	p.t.Helper()
	b := must.Answer(p.ImportBoard(p.ctx, upload(file)))(p.t).GetBoard()
	for _, m := range members {
		must.Answer(m.JoinBoard(m.ctx, &studyv1.JoinBoardRequest{Id: b.GetId(), InviteCode: b.GetInviteCode()}))(p.t)
	}
	return b
}

func (p person) get(b *studyv1.SharedBoard) *studyv1.SharedBoard {
	p.t.Helper()
	return must.Answer(p.GetBoard(p.ctx, &studyv1.GetBoardRequest{Id: b.GetId()}))(p.t).GetBoard()
}

func (p person) tryPlay(b *studyv1.SharedBoard, parent, point string) (*studyv1.NodeResponse, error) {
	return p.AddNode(p.ctx, &studyv1.AddNodeRequest{Id: b.GetId(), Parent: parent, Point: point})
}

func (p person) play(b *studyv1.SharedBoard, parent, point string) *studyv1.BoardNode {
	p.t.Helper()
	return must.Answer(p.tryPlay(b, parent, point))(p.t).GetNode()
}

func (p person) tryComment(b *studyv1.SharedBoard, node string, version int32, text string) (*studyv1.NodeResponse, error) {
	return p.SetNodeComment(p.ctx, &studyv1.SetNodeCommentRequest{Id: b.GetId(), NodeId: node, CommentVersion: version, Comment: text})
}

func (p person) tryLabel(b *studyv1.SharedBoard, node, point, text string) (*studyv1.NodeResponse, error) {
	return p.SetNodeMark(p.ctx, &studyv1.SetNodeMarkRequest{Id: b.GetId(), NodeId: node, Point: point, Shape: studyv1.MarkShape_MARK_SHAPE_LABEL, Label: text})
}

func (p person) update(b *studyv1.SharedBoard, r *studyv1.UpdateBoardRequest) *studyv1.BoardSettings {
	p.t.Helper()
	r.Id = b.GetId()
	return must.Answer(p.UpdateBoard(p.ctx, r))(p.t).GetSettings()
}

func (p person) block(other person) {
	must.Answer(lobbyv1.NewAccountServiceClient(p.conn).BlockAccount(p.ctx, &lobbyv1.BlockAccountRequest{Id: other.id}))(p.t)
}

// sgf returns a board's file on one line, without its fixed header.
func (p person) sgf(b *studyv1.SharedBoard) string {
	p.t.Helper()
	file := must.Answer(p.ExportBoardSgf(p.ctx, &studyv1.ExportBoardSgfRequest{Id: b.GetId()}))(p.t).GetData()
	return strings.NewReplacer("GM[1]FF[4]CA[UTF-8]", "", "\n", "").Replace(string(file))
}

func (p person) list() []*studyv1.BoardSummary {
	return must.Answer(p.ListOwnBoards(p.ctx, &studyv1.ListOwnBoardsRequest{}))(p.t).GetBoards()
}

// viewer keeps a copy of a board from its stream.
type viewer struct {
	t         *testing.T
	stream    grpc.ServerStreamingClient[studyv1.BoardEvent]
	board     *studyv1.SharedBoard
	snapshots int
}

// watch resumes from a copy of the board, or for a version of 0 waits for a snapshot.
func (p person) watch(from *studyv1.SharedBoard, inviteCode string) *viewer {
	request := &studyv1.WatchBoardRequest{Id: from.GetId(), InviteCode: inviteCode, After: new(from.GetVersion())}
	v := &viewer{t: p.t, stream: must.Answer(p.WatchBoard(p.ctx, request))(p.t), board: from}
	if from.GetVersion() == 0 {
		v.next()
	}
	return v
}

func afresh(b *studyv1.SharedBoard) *studyv1.SharedBoard { return &studyv1.SharedBoard{Id: b.GetId()} }

func (v *viewer) next() *studyv1.BoardEvent {
	v.t.Helper()
	event := must.Answer(v.stream.Recv())(v.t)
	if event.GetSnapshot() != nil {
		v.snapshots++
	} else if event.GetRenamed() == nil && event.GetSeq() != v.board.GetVersion()+1 {
		v.t.Fatalf("event %d follows %d", event.GetSeq(), v.board.GetVersion())
	}
	v.board = client.ApplyBoardEvent(v.board, event)
	return event
}

// reach reads up to a board's version, and wants the copy to equal that board.
func (v *viewer) reach(want *studyv1.SharedBoard) {
	v.t.Helper()
	for v.board.GetVersion() < want.GetVersion() {
		v.next()
	}
	if !proto.Equal(v.board, want) {
		v.t.Fatalf("the stream gave\n%.3000v\nand the board is\n%.3000v", fmt.Sprint(v.board), fmt.Sprint(want))
	}
}

// end reads the rest of a stream, which must end as NOT_FOUND.
func (v *viewer) end() (rest string) {
	v.t.Helper()
	for {
		event, err := v.stream.Recv()
		if err != nil {
			refused(event, err).as(v.t, apiv1.Reason_NOT_FOUND)
			return rest
		}
		rest += fmt.Sprint(event)
	}
}

type outcome struct{ err error }

func refused(_ any, err error) outcome { return outcome{err} }

func (o outcome) as(t *testing.T, want apiv1.Reason) {
	t.Helper()
	if fault.ReasonOf(o.err) != want {
		t.Errorf("got %v, want %v", o.err, want)
	}
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

// stores reports whether the store holds a text in a board or in the name of a board's index.
func stores(t *testing.T, s store.Store, text string) (found bool) {
	must.Succeed(t, s.Dump(t.Context(), func(c store.Commit) error {
		all := fmt.Sprintf("%s %s", c.Value, c.Appends)
		found = found || c.Key.Kind == "board" && strings.Contains(all, text)
		for _, entry := range c.Shared {
			found = found || strings.HasPrefix(entry.Index, "boards-") && strings.Contains(entry.Index, text)
		}
		return nil
	}))
	return found
}
