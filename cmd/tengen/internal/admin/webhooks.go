package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"google.golang.org/protobuf/types/known/durationpb"

	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
)

var webhookCommands = []Command{
	{"create URL", "Register a webhook, and print its secret", createWebhook},
	{"list", "List the webhooks", listWebhooks},
	{"deliveries WEBHOOK", "List its attempts to deliver, latest first", listDeliveries},
	{"test WEBHOOK", "Post a test event, and fail unless it is taken", testWebhook},
	{"replay WEBHOOK", "Send events again", replayWebhook},
	{"rotate-secret WEBHOOK", "Make a new secret, and print it", rotateSecret},
	{"pause WEBHOOK", "Stop its deliveries", pauseWebhook},
	{"resume WEBHOOK", "Go on from where they stopped", resumeWebhook},
	{"delete WEBHOOK", "Remove a webhook", deleteWebhook},
}

var webhookTable = table[*feedv1.Webhook]{"ID\tURL\tTYPES\tPAUSED\tBACKLOG\tRETRYING\tMISSED", func(w *feedv1.Webhook) []string {
	paused := yesOrNo(w.GetPaused())
	if w.GetPauseCause() != feedv1.PauseCause_PAUSE_CAUSE_UNSPECIFIED {
		paused += " (" + word(w.GetPauseCause()) + ")"
	}
	return []string{
		w.GetId(), w.GetUrl(), cmp.Or(strings.Join(w.GetTypes(), ","), "all"), paused,
		fmt.Sprint(w.GetBacklog()), fmt.Sprint(w.GetRetrying()), fmt.Sprint(w.GetMissed()),
	}
}}

var deliveryTable = table[*feedv1.Delivery]{"WHEN\tEVENT\tTYPE\tATTEMPT\tTOOK\tDELIVERED\tNEXT\tERROR", func(d *feedv1.Delivery) []string {
	return []string{
		when(d.GetTime()), d.GetEventId(), d.GetEventType(), fmt.Sprint(d.GetAttempt()),
		d.GetDuration().AsDuration().Round(time.Millisecond).String(), yesOrNo(d.GetDelivered()), when(d.GetRetryTime()), d.GetError(),
	}
}}

func (s *Session) showWebhook(answer *feedv1.WebhookResponse, err error) error {
	return webhookTable.show(s, answer, err, answer.GetWebhook())
}

func (s *Session) showSecret(answer *feedv1.WebhookSecretResponse, err error) error {
	return s.showLine(answer, err, answer.GetSecret(), "That is the secret of the webhook "+answer.GetWebhook().GetId()+". It cannot be shown again.")
}

func createWebhook(flags *pflag.FlagSet, s *Session) Action {
	types := flags.StringSlice("type", nil, "the `types` of event to send, such as match.finished or match.* (default all)")
	return func(ctx context.Context, args []string) error {
		return s.showSecret(s.Webhooks.CreateWebhook(ctx, &feedv1.CreateWebhookRequest{Url: args[0], Types: *types}))
	}
}

func listWebhooks(_ *pflag.FlagSet, s *Session) Action {
	return func(ctx context.Context, _ []string) error {
		answer, err := s.Webhooks.ListWebhooks(ctx, &feedv1.ListWebhooksRequest{})
		return webhookTable.show(s, answer, err, answer.GetWebhooks()...)
	}
}

func listDeliveries(flags *pflag.FlagSet, s *Session) Action {
	limit := limitFlag(flags)
	return func(ctx context.Context, args []string) error {
		all, err := gather(ctx, s, *limit, func(p *feedv1.ListDeliveriesResponse) int { return len(p.GetDeliveries()) },
			func(ctx context.Context, size int32, token string) (*feedv1.ListDeliveriesResponse, error) {
				return s.Webhooks.ListDeliveries(ctx, &feedv1.ListDeliveriesRequest{Id: args[0], PageSize: size, PageToken: token})
			})
		return deliveryTable.show(s, all, err, all.GetDeliveries()...)
	}
}

func testWebhook(_ *pflag.FlagSet, s *Session) Action {
	return func(ctx context.Context, args []string) error {
		answer, err := s.Webhooks.TestWebhook(ctx, &feedv1.TestWebhookRequest{Id: args[0]})
		if err = deliveryTable.show(s, answer, err, answer.GetDelivery()); err == nil && !answer.GetDelivery().GetDelivered() {
			return errors.New("the receiver did not take the event")
		}
		return err
	}
}

func replayWebhook(flags *pflag.FlagSet, s *Session) Action {
	request := &feedv1.ReplayWebhookRequest{}
	flags.StringVar(&request.EventId, "event-id", "", "the `id` of the one event to send")
	flags.StringVar(&request.After, "after", "", "send the events after this `cursor`")
	flags.BoolVar(&request.All, "all", false, "send all the events that the feed keeps")
	return func(ctx context.Context, args []string) error {
		request.Id = args[0]
		return s.showWebhook(s.Webhooks.ReplayWebhook(ctx, request))
	}
}

func rotateSecret(flags *pflag.FlagSet, s *Session) Action {
	overlap := flags.Duration("overlap", 24*time.Hour, "how long the old secret still signs")
	return func(ctx context.Context, args []string) error {
		return s.showSecret(s.Webhooks.RotateWebhookSecret(ctx, &feedv1.RotateWebhookSecretRequest{Id: args[0], Overlap: durationpb.New(*overlap)}))
	}
}

func pauseWebhook(_ *pflag.FlagSet, s *Session) Action {
	return func(ctx context.Context, args []string) error {
		return s.showWebhook(s.Webhooks.PauseWebhook(ctx, &feedv1.PauseWebhookRequest{Id: args[0]}))
	}
}

func resumeWebhook(flags *pflag.FlagSet, s *Session) Action {
	skip := flags.Bool("skip-failed", false, "give up the events whose every attempt failed")
	return func(ctx context.Context, args []string) error {
		return s.showWebhook(s.Webhooks.ResumeWebhook(ctx, &feedv1.ResumeWebhookRequest{Id: args[0], SkipFailed: *skip}))
	}
}

func deleteWebhook(_ *pflag.FlagSet, s *Session) Action {
	return func(ctx context.Context, args []string) error {
		answer, err := s.Webhooks.DeleteWebhook(ctx, &feedv1.DeleteWebhookRequest{Id: args[0]})
		return s.showLine(answer, err, "", "The webhook is removed.")
	}
}
