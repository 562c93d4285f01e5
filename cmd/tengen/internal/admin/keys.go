package admin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"google.golang.org/protobuf/types/known/timestamppb"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

var keyCommands = []Command{
	{"create NAME", "Make a key for another service, and print it", createKey},
	{"list", "List the keys, newest first", listKeys},
	{"revoke ID", "Revoke a key", revokeKey},
	{"hand-over ID NEW_ID", "Give the matches that a key has arranged to another key", handOver},
}

var keyTable = table[*lobbyv1.Key]{"ID\tNAME\tSCOPES\tMADE\tLAST USED\tEXPIRES\tREVOKED", func(k *lobbyv1.Key) []string {
	var scopes []string
	for _, scope := range k.GetScopes() {
		scopes = append(scopes, word(scope))
	}
	return []string{
		k.GetId(), k.GetName(), strings.Join(scopes, ","),
		when(k.GetCreateTime()), when(k.GetLastUseTime()), when(k.GetExpireTime()), when(k.GetRevokeTime()),
	}
}}

// ShowRestoredKeys tells the operator which keys a restore has brought back.
func ShowRestoredKeys(out io.Writer, keys []*lobbyv1.Key) error {
	if len(keys) == 0 {
		_, err := fmt.Fprintln(out, "It brings back no keys.")
		return err
	}
	fmt.Fprintln(out, `These keys work again. Revoke any that was revoked since, with "tengen admin keys revoke ID".`)
	return keyTable.show(&Session{Out: out}, nil, nil, keys...)
}

func createKey(flags *pflag.FlagSet, s *Session) Action {
	const choice = "sessions, feed, matches, engine, moderate, backup or admin"
	scopes := flags.StringSlice("scope", nil, "what the key may do: "+choice)
	lifetime := flags.Duration("expires", 0, "how long it lasts, such as 720h (default for ever)")
	reason := reasonFlag(flags)
	return func(ctx context.Context, args []string) error {
		if len(*scopes) == 0 {
			return errors.New("say what the key may do with --scope: " + choice)
		}
		request := &lobbyv1.CreateKeyRequest{Name: args[0], Reason: *reason}
		for _, text := range *scopes {
			scope, err := parseWord[apiv1.Scope]("--scope", text)
			if err != nil || scope == apiv1.Scope_SCOPE_UNSPECIFIED {
				return fmt.Errorf("--scope: %q is not %s", text, choice)
			}
			request.Scopes = append(request.Scopes, scope)
		}
		if flags.Changed("expires") {
			request.ExpireTime = timestamppb.New(time.Now().Add(*lifetime))
		}
		answer, err := s.Keys.CreateKey(ctx, request)
		return s.showLine(answer, err, answer.GetSecret(), "Made the key with the id "+answer.GetKey().GetId()+". It cannot be shown again.")
	}
}

func listKeys(flags *pflag.FlagSet, s *Session) Action {
	limit := limitFlag(flags)
	return func(ctx context.Context, _ []string) error {
		all, err := gather(ctx, s, *limit, func(p *lobbyv1.ListKeysResponse) int { return len(p.GetKeys()) },
			func(ctx context.Context, size int32, token string) (*lobbyv1.ListKeysResponse, error) {
				return s.Keys.ListKeys(ctx, &lobbyv1.ListKeysRequest{PageSize: size, PageToken: token})
			})
		return keyTable.show(s, all, err, all.GetKeys()...)
	}
}

func revokeKey(flags *pflag.FlagSet, s *Session) Action {
	reason := reasonFlag(flags)
	return func(ctx context.Context, args []string) error {
		answer, err := s.Keys.RevokeKey(ctx, &lobbyv1.RevokeKeyRequest{Id: args[0], Reason: *reason})
		return keyTable.show(s, answer, err, answer.GetKey())
	}
}

func handOver(flags *pflag.FlagSet, s *Session) Action {
	reason := reasonFlag(flags)
	return func(ctx context.Context, args []string) error {
		answer, err := s.Keys.HandOverMatches(ctx, &lobbyv1.HandOverMatchesRequest{Id: args[0], ToKeyId: args[1], Reason: *reason})
		return s.showLine(answer, err, "", "The matches belong to the key "+args[1]+" now.")
	}
}
