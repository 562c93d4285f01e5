package gateway

import (
	"context"
	"errors"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/services/gateway/internal/api"
)

// register adds the generated handlers of every service that has routes.
func (c Config) register(mux *runtime.ServeMux) error {
	ctx, lobby, match, feed := context.Background(), api.Peer("lobby", c.Lobby), api.Peer("match", c.Match), api.Peer("feed", c.Feed)
	return errors.Join(
		botv1.RegisterBotServiceHandlerClient(ctx, mux, botv1.NewBotServiceClient(api.Peer("bot", c.Bot))),
		clockv1.RegisterClockServiceHandlerClient(ctx, mux, clockv1.NewClockServiceClient(api.Peer("clock", c.Clock))),
		rulesv1.RegisterRulesServiceHandlerClient(ctx, mux, rulesv1.NewRulesServiceClient(api.Peer("rules", c.Rules))),
		tournamentv1.RegisterTournamentServiceHandlerClient(ctx, mux, tournamentv1.NewTournamentServiceClient(api.Peer("tournament", c.Tournament))),
		studyv1.RegisterBoardServiceHandlerClient(ctx, mux, studyv1.NewBoardServiceClient(api.Peer("study", c.Study))),
		studyv1.RegisterProblemServiceHandlerClient(ctx, mux, studyv1.NewProblemServiceClient(api.Peer("study", c.Study))),
		feedv1.RegisterFeedServiceHandlerClient(ctx, mux, feedv1.NewFeedServiceClient(feed)),
		feedv1.RegisterWebhookServiceHandlerClient(ctx, mux, feedv1.NewWebhookServiceClient(feed)),
		lobbyv1.RegisterAccountServiceHandlerClient(ctx, mux, lobbyv1.NewAccountServiceClient(lobby)),
		lobbyv1.RegisterCatalogueServiceHandlerClient(ctx, mux, lobbyv1.NewCatalogueServiceClient(lobby)),
		lobbyv1.RegisterChallengeServiceHandlerClient(ctx, mux, lobbyv1.NewChallengeServiceClient(lobby)),
		lobbyv1.RegisterInboxServiceHandlerClient(ctx, mux, lobbyv1.NewInboxServiceClient(lobby)),
		lobbyv1.RegisterKeyServiceHandlerClient(ctx, mux, lobbyv1.NewKeyServiceClient(lobby)),
		lobbyv1.RegisterLobbyServiceHandlerClient(ctx, mux, lobbyv1.NewLobbyServiceClient(lobby)),
		lobbyv1.RegisterModerationServiceHandlerClient(ctx, mux, lobbyv1.NewModerationServiceClient(lobby)),
		lobbyv1.RegisterPlayerServiceHandlerClient(ctx, mux, lobbyv1.NewPlayerServiceClient(lobby)),
		lobbyv1.RegisterQuickMatchServiceHandlerClient(ctx, mux, lobbyv1.NewQuickMatchServiceClient(lobby)),
		matchv1.RegisterBackupServiceHandlerClient(ctx, mux, matchv1.NewBackupServiceClient(match)),
		matchv1.RegisterReviewServiceHandlerClient(ctx, mux, matchv1.NewReviewServiceClient(match)),
		// The mux tries the routes one by one from the last, so moves go here.
		matchv1.RegisterMatchServiceHandlerClient(ctx, mux, matchv1.NewMatchServiceClient(match)),
	)
}
