package main

import (
	"fmt"
	"slices"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// alwaysSet has the message fields that the server never sends as null, which
// proto3 has no way to say. A field that is not here is declared nullable, so
// an omission costs callers a check and never misleads them. The contract test
// holds real answers to this list.
var alwaysSet = map[protoreflect.FullName][]protoreflect.Name{
	"tengen.api.v1.ErrorResponse":                {"error"},
	"tengen.bot.v1.EstimateResponse":             {"estimate"},
	"tengen.bot.v1.Mistake":                      {"move"},
	"tengen.clock.v1.GetTimeResponse":            {"server_time"},
	"tengen.clock.v1.Preset":                     {"time_control"},
	"tengen.feed.v1.Delivery":                    {"time", "duration"},
	"tengen.feed.v1.FeedEvent":                   {"time"},
	"tengen.feed.v1.TestWebhookResponse":         {"delivery"},
	"tengen.feed.v1.Webhook":                     {"create_time"},
	"tengen.feed.v1.WebhookResponse":             {"webhook"},
	"tengen.feed.v1.WebhookSecretResponse":       {"webhook"},
	"tengen.game.v1.Position":                    {"board"},
	"tengen.game.v1.Score":                       {"black", "white"},
	"tengen.lobby.v1.Account":                    {"create_time"},
	"tengen.lobby.v1.AccountResponse":            {"account"},
	"tengen.lobby.v1.ArrangeMatchResponse":       {"match"},
	"tengen.lobby.v1.AuditEntry":                 {"time", "actor"},
	"tengen.lobby.v1.Challenge":                  {"challenger", "opponent", "time_control", "create_time"},
	"tengen.lobby.v1.CreateApiTokenResponse":     {"api_token"},
	"tengen.lobby.v1.CreateKeyResponse":          {"key"},
	"tengen.lobby.v1.CreateLoginCodeResponse":    {"expire_time"},
	"tengen.lobby.v1.CreateMatchResponse":        {"match"},
	"tengen.lobby.v1.CreateStreamTicketResponse": {"expire_time"},
	"tengen.lobby.v1.ExportedGame":               {"entry"},
	"tengen.lobby.v1.GameMode":                   {"time_control"},
	"tengen.lobby.v1.GetGameResponse":            {"game"},
	"tengen.lobby.v1.HistoryEntry":               {"match"},
	"tengen.lobby.v1.InboxItem":                  {"time"},
	"tengen.lobby.v1.Key":                        {"create_time"},
	"tengen.lobby.v1.ManagedAccount":             {"account"},
	"tengen.lobby.v1.ManagedAccountResponse":     {"account"},
	"tengen.lobby.v1.MatchChat":                  {"message"},
	"tengen.lobby.v1.OwnData":                    {"account"},
	"tengen.lobby.v1.PlayerSnapshot":             {"account"},
	"tengen.lobby.v1.RatingPoint":                {"time", "rating"},
	"tengen.lobby.v1.Report":                     {"create_time"},
	"tengen.lobby.v1.ResetPasswordResponse":      {"expire_time"},
	"tengen.lobby.v1.ResolveReportResponse":      {"report"},
	"tengen.lobby.v1.RevokeKeyResponse":          {"key"},
	"tengen.lobby.v1.Sanction":                   {"start_time"},
	"tengen.lobby.v1.Session":                    {"account", "expire_time"},
	"tengen.lobby.v1.Ticket":                     {"time_control", "create_time"},
	"tengen.lobby.v1.TicketResponse":             {"ticket"},
	"tengen.match.v1.AnalysePositionResponse":    {"analysis"},
	"tengen.match.v1.ChatMessage":                {"time"},
	"tengen.match.v1.Event":                      {"time"},
	"tengen.match.v1.Finished":                   {"result"},
	"tengen.match.v1.GameReview":                 {"start", "black", "white", "expire_time"},
	"tengen.match.v1.ListedReview":               {"black", "white", "ask_time", "expire_time"},
	"tengen.match.v1.PlayerSummary":              {"game", "opening", "middle_game", "endgame"},
	"tengen.match.v1.GameReviewResponse":         {"review"},
	"tengen.match.v1.GetEstimateResponse":        {"estimate"},
	"tengen.match.v1.GetPositionResponse":        {"position"},
	"tengen.match.v1.GetReviewResponse":          {"review"},
	"tengen.match.v1.Joined":                     {"player"},
	"tengen.match.v1.LogEntry":                   {"time"},
	"tengen.match.v1.Marking":                    {"scoring", "score"},
	"tengen.match.v1.Match":                      {"board", "time_control", "create_time"},
	"tengen.match.v1.MatchPosition":              {"board"},
	"tengen.match.v1.MatchResponse":              {"match"},
	"tengen.match.v1.Undone":                     {"position"},
	"tengen.rules.v1.CountResponse":              {"score"},
	"tengen.rules.v1.PlayResponse":               {"position"},
	"tengen.rules.v1.Record":                     {"board", "start"},
	"tengen.rules.v1.SetupResponse":              {"position"},
	"tengen.study.v1.BoardMemberChanged":         {"member", "you"},
	"tengen.study.v1.BoardResponse":              {"board"},
	"tengen.study.v1.BoardSettings":              {"you"},
	"tengen.study.v1.BoardSummary":               {"black", "white", "create_time", "update_time"},
	"tengen.study.v1.NodeResponse":               {"node"},
	"tengen.study.v1.OwnMistake":                 {"due_time"},
	"tengen.study.v1.Problem":                    {"board"},
	"tengen.study.v1.ProblemProgress":            {"update_time"},
	"tengen.study.v1.ProblemSetResponse":         {"problem_set"},
	"tengen.study.v1.TryProblemResponse":         {"board", "position"},
	"tengen.study.v1.SharedBoard":                {"you", "black", "white", "create_time"},
	"tengen.study.v1.UpdateBoardResponse":        {"settings"},
	"tengen.tournament.v1.Tournament":            {"options", "terms", "create_time"},
	"tengen.tournament.v1.TournamentEvent":       {"time"},
	"tengen.tournament.v1.TournamentMessage":     {"time"},
	"tengen.tournament.v1.TournamentResponse":    {"tournament"},
}

func isAlwaysSet(f protoreflect.FieldDescriptor) bool {
	return slices.Contains(alwaysSet[f.Parent().FullName()], f.Name())
}

func (a *api) checkAlwaysSet() error {
	for message, names := range alwaysSet {
		for _, name := range names {
			if m := a.sent[message]; m == nil || m.Fields().ByName(name) == nil {
				return fmt.Errorf("alwaysSet names %s.%s, which no route sends", message, name)
			}
		}
	}
	return nil
}

// isRequired reports whether f's key is always there. The server writes out
// every field but an unset member of a oneof, which is what `optional` makes.
func isRequired(f protoreflect.FieldDescriptor, d direction) bool {
	if d == fromCaller {
		return refusesZero(f)
	}
	return f.ContainingOneof() == nil
}

func isNullable(f protoreflect.FieldDescriptor, d direction) bool {
	if f.Message() == nil || f.Cardinality() == protoreflect.Repeated || f.ContainingOneof() != nil {
		return false
	}
	if d == fromCaller {
		return !refusesZero(f)
	}
	return !isAlwaysSet(f)
}
