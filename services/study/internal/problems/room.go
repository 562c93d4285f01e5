// Package problems is the study service's room for problems: the starter set, teachers'
// sets, and each player's own mistakes.
package problems

import (
	"context"
	"errors"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/upload"
)

var (
	errNoSet     = fault.Refused(apiv1.Reason_NOT_FOUND, "problem.noSet", "There is no such problem set.")
	errNoProblem = fault.Refused(apiv1.Reason_NOT_FOUND, "problem.notFound", "There is no such problem.")
)

// Room implements ProblemService.
type Room struct {
	studyv1.UnimplementedProblemServiceServer
	Store   store.Store
	Auth    *auth.Authority
	Uploads *upload.Reader
	// Match carries no credential.
	Match grpc.ClientConnInterface
	// Unlimited lifts the limits on how many sets and mistakes an account has.
	Unlimited bool
}

// asCaller reaches the match service with the caller's own rights and rates.
func (r *Room) asCaller(ctx context.Context) (grpc.ClientConnInterface, error) {
	token, err := r.Auth.AccessToken(auth.From(ctx), time.Now())
	return rpc.WithToken(r.Match, token), err
}

// load reads an entity's value, and reports whether there is one.
func (r *Room) load(ctx context.Context, key store.Key, value proto.Message) (found bool, _ error) {
	entity, err := r.Store.Get(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return true, store.Unmarshal(entity.Value, value)
}

// checkRoom returns a refusal if an index has no room for so many more entries. Calls at
// the same moment can go past it.
func (r *Room) checkRoom(ctx context.Context, index string, more, most int, refusal error) error {
	if r.Unlimited {
		return nil
	}
	count, err := r.Store.Count(ctx, index)
	if err == nil && count+more > most {
		return refusal
	}
	return err
}
