// Package auditlog is how the audit log is stored, so that any service with a store can
// add to it. The lobby lists it, and carries out most acts itself.
package auditlog

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// Index orders all acts by time. Each thing that is acted on has one more.
	Index = "audit"
	// DueIndex has the acts that the lobby has yet to carry out.
	DueIndex = "acts-due"
	// Grace is how long the call that stored an act has to carry it out by itself.
	Grace = 5 * time.Second
	// OperatorName is what the log calls the holder of the deployment's secret.
	OperatorName = "operator"
)

// Key names an act in the store.
func Key(id string) store.Key { return store.Key{Kind: "act", ID: id} }

// SubjectIndex has the acts on one account, match, tournament, board or problem set.
func SubjectIndex(id string) string { return "audit " + id }

// ActorOf returns who a caller is in the log. An account's name is looked up when that is read.
func ActorOf(caller auth.Caller) *lobbyv1.Actor {
	if caller.ID != "" {
		return &lobbyv1.Actor{AccountId: caller.ID}
	}
	return &lobbyv1.Actor{KeyId: caller.Key, Name: cmp.Or(caller.Name, OperatorName)}
}

// ActionOf returns the name of the RPC that a request is for.
func ActionOf(request proto.Message) string {
	return strings.TrimSuffix(string(proto.MessageName(request).Name()), "Request")
}

// Refusal reports whether an error would come again however often the act was tried.
func Refusal(err error) bool {
	return err != nil && !slices.Contains([]apiv1.Reason{apiv1.Reason_UNAVAILABLE, apiv1.Reason_INTERNAL}, fault.ReasonOf(err))
}

// CommitOf returns the commit that stores an act, or removes it.
func CommitOf(act *Act, remove bool) (commit *store.Commit, err error) {
	entry := act.GetEntry()
	at := entry.GetTime().AsTime()
	commit = &store.Commit{Delete: remove, Shared: []store.IndexChange{
		{Index: Index, Score: at.UnixMicro(), Remove: remove},
		{Index: DueIndex, Score: at.Add(Grace).UnixMilli(), Remove: act.GetDone()},
	}}
	for _, subject := range []string{entry.GetAccountId(), entry.GetMatchId(), entry.GetTournamentId(), entry.GetBoardId(), entry.GetProblemSetId()} {
		if subject != "" {
			commit.Shared = append(commit.Shared, store.IndexChange{Index: SubjectIndex(subject), Score: at.UnixMicro(), Remove: remove})
		}
	}
	if !remove {
		commit.Value, err = store.Marshal(act)
	}
	return commit, err
}
