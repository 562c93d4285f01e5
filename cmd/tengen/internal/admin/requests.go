package admin

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"
	"google.golang.org/protobuf/encoding/protojson"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// subjectFlag returns what finds the account that an argument names, which may be by the site's own id.
func subjectFlag(flags *pflag.FlagSet, s *Session) func(ctx context.Context, argument string) (id, externalID string, err error) {
	external := flags.Bool("external", false, "ACCOUNT is the id by which your own site knows the player")
	return func(ctx context.Context, argument string) (id, externalID string, err error) {
		if *external {
			return "-", argument, nil
		}
		id, err = s.accountID(ctx, argument)
		return id, "", err
	}
}

func exportAccount(flags *pflag.FlagSet, s *Session) Action {
	subject := subjectFlag(flags, s)
	return func(ctx context.Context, args []string) (err error) {
		request := &lobbyv1.ExportAccountRequest{}
		if request.Id, request.ExternalId, err = subject(ctx, args[0]); err != nil {
			return err
		}
		for more := true; more; more = request.GetPageToken() != "" {
			page, err := s.Players.ExportAccount(ctx, request)
			if err != nil {
				return err
			}
			line, err := protojson.Marshal(page)
			if err == nil {
				_, err = fmt.Fprintf(s.Out, "%s\n", line)
			}
			if request.PageToken = page.GetNextPageToken(); err != nil {
				return err
			}
		}
		return nil
	}
}

func deleteAccount(flags *pflag.FlagSet, s *Session) Action {
	subject, reason := subjectFlag(flags, s), reasonFlag(flags)
	return func(ctx context.Context, args []string) error {
		id, externalID, err := subject(ctx, args[0])
		if err != nil {
			return err
		}
		answer, err := s.Moderation.EraseAccount(ctx, &lobbyv1.EraseAccountRequest{Id: id, ExternalId: externalID, Reason: *reason})
		return s.showLine(answer, err, "deleted", "What the account wrote follows within moments.")
	}
}
