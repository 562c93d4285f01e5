package server_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	reflectionv1 "google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/test/bufconn"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const password = "a long password"

// servedMethods asks a server, by reflection, for every method of Tengen's.
func servedMethods(t *testing.T) (methods []protoreflect.MethodDescriptor) {
	listener := bufconn.Listen(1 << 16)
	defer servertest.Start(t, func(c *servertest.Config) { c.GRPC = listener }).Close()
	conn := must.Get(rpc.DialInProcess(listener.DialContext))
	defer conn.Close()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stream := must.Get(reflectionv1.NewServerReflectionClient(conn).ServerReflectionInfo(ctx))
	must.Get(0, stream.Send(&reflectionv1.ServerReflectionRequest{MessageRequest: &reflectionv1.ServerReflectionRequest_ListServices{}}))
	for _, service := range must.Get(stream.Recv()).GetListServicesResponse().GetService() {
		if strings.HasPrefix(service.GetName(), "grpc.") {
			continue
		}
		all := must.Get(protoregistry.GlobalFiles.FindDescriptorByName(protoreflect.FullName(service.GetName()))).(protoreflect.ServiceDescriptor).Methods()
		for i := range all.Len() {
			methods = append(methods, all.Get(i))
		}
	}
	return methods
}

// nameOf returns a name such as "match.v1.MatchService/Resign".
func nameOf(method protoreflect.MethodDescriptor) string {
	return fmt.Sprintf("%s/%s", method.Parent().FullName()[len("tengen."):], method.Name())
}

// caller is someone who calls any method, by name and with JSON.
type caller struct {
	t    *testing.T
	conn grpc.ClientConnInterface
	*lobbyv1.Session
}

func nobody(t *testing.T, s *servertest.Server) caller { return caller{t: t, conn: s.Conn()} }

// logIn makes an account, or a guest if the name is empty.
func logIn(t *testing.T, s *servertest.Server, name string) caller {
	accounts := lobbyv1.NewAccountServiceClient(s.Conn())
	var session *lobbyv1.Session
	if name == "" {
		session = must.Get(accounts.CreateGuestSession(t.Context(), &lobbyv1.CreateGuestSessionRequest{}))
	} else {
		session = must.Get(accounts.CreateAccount(t.Context(), &lobbyv1.CreateAccountRequest{Name: name, Password: password}))
	}
	return caller{t, rpc.WithToken(s.Conn(), session.GetAccessToken()), session}
}

// try makes a call. It listens to a stream for a second, which in a synctest
// bubble is until the server has nothing more to say.
func (c caller) try(name, request string) (answers []proto.Message, err error) {
	method := must.Get(protoregistry.GlobalFiles.FindDescriptorByName(protoreflect.FullName("tengen." + strings.Replace(name, "/", ".", 1)))).(protoreflect.MethodDescriptor)
	message := dynamicpb.NewMessage(method.Input())
	if err := protojson.Unmarshal([]byte(request), message); err != nil {
		c.t.Fatalf("%s %s: %v", name, request, err)
	}
	ctx, cancel := context.WithCancel(c.t.Context())
	defer cancel()
	if method.IsStreamingServer() {
		defer time.AfterFunc(time.Second, cancel).Stop()
	}
	stream := must.Get(c.conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, "/tengen."+name))
	_, _ = stream.SendMsg(message), stream.CloseSend()
	for {
		answer := must.Get(protoregistry.GlobalTypes.FindMessageByName(method.Output().FullName())).New().Interface()
		if err := stream.RecvMsg(answer); errors.Is(err, io.EOF) || ctx.Err() != nil {
			return answers, nil
		} else if err != nil {
			return answers, err
		}
		answers = append(answers, answer)
	}
}

// do makes a call that must succeed.
func (c caller) do(name, request string, args ...any) proto.Message {
	c.t.Helper()
	answers, err := c.try(name, fmt.Sprintf(request, args...))
	if err != nil {
		c.t.Fatalf("%s: %v", name, err)
	}
	return answers[0]
}

func (c caller) open(options string) *matchv1.Match {
	c.t.Helper()
	return c.do("lobby.v1.LobbyService/CreateMatch", `{"boardSize": 9, "color": "COLOR_BLACK", %s}`, options).(*lobbyv1.CreateMatchResponse).GetMatch()
}

// begin starts a game with c as Black, and plays its first moves.
func (c caller) begin(white caller, options string, moves ...string) *matchv1.Match {
	c.t.Helper()
	m := c.open(options)
	white.do("lobby.v1.LobbyService/JoinMatch", `{"id": %q, "inviteCode": %q}`, m.GetId(), m.GetYou().GetInviteCode())
	for i, point := range moves {
		[]caller{c, white}[i%2].do("match.v1.MatchService/PlayMove", `{"id": %q, "point": %q}`, m.GetId(), point)
	}
	return m
}

// refused makes a call that must fail for a reason.
func (c caller) refused(reason apiv1.Reason, name, request string, args ...any) {
	c.t.Helper()
	if _, err := c.try(name, fmt.Sprintf(request, args...)); fault.ReasonOf(err) != reason {
		c.t.Errorf("%s: got %v, want %v", name, err, reason)
	}
}

// lists makes a call whose answer must hold each of some texts, and none of some others.
func (c caller) lists(name, request string, has, lacks []string) {
	c.t.Helper()
	answer := protojson.Format(c.do(name, "%s", request))
	for _, text := range slices.Concat(has, lacks) {
		if want := slices.Contains(has, text); strings.Contains(answer, text) != want {
			c.t.Errorf("%s %s: having %q should be %v in %s", name, request, text, want, answer)
		}
	}
}
