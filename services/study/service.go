// Package study is the service for studying together. Each of its rooms is a folder
// under internal. All its state is in the store, so it runs as any number of replicas.
package study

import (
	"cmp"
	"context"
	"log/slog"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/study/internal/boards"
	"github.com/tengen-go/tengen/services/study/internal/boards/boardstore"
	"github.com/tengen-go/tengen/services/study/internal/problems"
	"github.com/tengen-go/tengen/services/study/internal/upload"
)

// Config is what the service needs.
type Config struct {
	Store store.Store
	Names *account.Names
	Auth  *auth.Authority
	// Rules carries the service credential. Match carries none, to read a game as a player would.
	Rules, Match grpc.ClientConnInterface
	Logger       *slog.Logger
	// Unlimited lifts the limits on how many boards, problem sets and mistakes an account has.
	Unlimited bool
}

// Service is one replica of the study service.
type Service struct {
	boards   *boards.Room
	problems *problems.Room
	logger   *slog.Logger
}

// New returns a replica.
func New(c Config) *Service {
	uploads := upload.NewReader()
	return &Service{
		boards: &boards.Room{
			Store: c.Store, Boards: boardstore.New(c.Store), Names: c.Names, Auth: c.Auth, Uploads: uploads,
			Rules: rulesv1.NewRulesServiceClient(c.Rules), Match: c.Match, Unlimited: c.Unlimited,
		},
		problems: &problems.Room{Store: c.Store, Auth: c.Auth, Uploads: uploads, Match: c.Match, Unlimited: c.Unlimited},
		logger:   c.Logger,
	}
}

// Run clears up after deleted problem sets until ctx ends, and then returns nil.
func (s *Service) Run(ctx context.Context) error {
	s.problems.Sweeper().Run(ctx, s.logger)
	return nil
}

// Register adds all that the service exposes to a server.
func (s *Service) Register(server grpc.ServiceRegistrar) {
	studyv1.RegisterBoardServiceServer(server, s.boards)
	studyv1.RegisterProblemServiceServer(server, s.problems)
	studyv1.RegisterStudyControlServiceServer(server, control{Service: s})
}

// control passes each of the lobby's calls to the rooms that it concerns.
type control struct {
	studyv1.UnimplementedStudyControlServiceServer
	*Service
}

func (c control) InspectBoard(ctx context.Context, req *studyv1.InspectBoardRequest) (*studyv1.InspectBoardResponse, error) {
	return c.boards.Inspect(ctx, req)
}

func (c control) ExportBoards(ctx context.Context, req *studyv1.ExportBoardsRequest) (*studyv1.ExportBoardsResponse, error) {
	return c.boards.Export(ctx, req)
}

func (c control) InspectProblemSet(ctx context.Context, req *studyv1.InspectProblemSetRequest) (*studyv1.InspectProblemSetResponse, error) {
	return c.problems.Inspect(ctx, req)
}

func (c control) ExportProblems(ctx context.Context, req *studyv1.ExportProblemsRequest) (*studyv1.ExportProblemsResponse, error) {
	return c.problems.Export(ctx, req)
}

func (c control) ForgetStudent(ctx context.Context, req *studyv1.ForgetStudentRequest) (*studyv1.ForgetStudentResponse, error) {
	return &studyv1.ForgetStudentResponse{}, cmp.Or(c.boards.Forget(ctx, req.GetAccountId()), c.problems.Forget(ctx, req.GetAccountId()))
}
