// Package runner is the tournament service's background work: it pairs and begins
// rounds, has the lobby make their matches and tell their players, and takes results from
// the feed. Each step is decided by what is stored and may be repeated, so any replica may take
// it, and one that dies loses only time.
package runner

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/outbox"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/tournamentstore"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

const (
	pollEvery = 250 * time.Millisecond
	// lease is how long a tournament waits for another try after a failure or a crash.
	lease = 5 * time.Second
	// width is how many tournaments, or calls for one, are handled at once.
	width = 8
	// batch is how many matches are made between two commits.
	batch = 100
	// noticeBatch is how many notices are delivered between two.
	noticeBatch = 500
)

// Runner does the work for one replica.
type Runner struct {
	tournaments tournamentstore.Tournaments
	lobby       lobbyv1.LobbyServiceClient
	accounts    lobbyv1.AccountServiceClient
	inboxes     lobbyv1.InboxServiceClient
	feed        feedv1.FeedServiceClient
	nudge       chan struct{}
}

// New returns a runner.
func New(r tournamentstore.Tournaments, lobby, feed grpc.ClientConnInterface) *Runner {
	return &Runner{
		tournaments: r, lobby: lobbyv1.NewLobbyServiceClient(lobby), accounts: lobbyv1.NewAccountServiceClient(lobby),
		inboxes: lobbyv1.NewInboxServiceClient(lobby), feed: feedv1.NewFeedServiceClient(feed), nudge: make(chan struct{}, 1),
	}
}

// Run works until ctx ends. It deletes each tournament a time after its end, unless that is 0.
func (r *Runner) Run(ctx context.Context, logger *slog.Logger, retention time.Duration) {
	due := worker.Queue{Store: r.tournaments, Index: tournamentstore.DueIndex}
	running := worker.Queue{Store: r.tournaments, Index: tournamentstore.StateIndex(tourney.Running)}
	jobs := []worker.Job{
		{Name: "run tournaments", Every: pollEvery, Queue: due, Nudge: r.nudge, Step: worker.Due(r.tournaments, tournamentstore.DueIndex, lease, width, r.attend)},
		{Name: "take tournament results", Every: pollEvery, Queue: running, Step: r.feedStep()},
	}
	if retention > 0 {
		jobs = append(jobs, worker.Job{Name: "delete old tournaments", Every: min(retention, time.Minute), AtOnce: true, Step: func(ctx context.Context) (bool, error) {
			return false, r.tournaments.DeleteOver(ctx, time.Now().Add(-retention))
		}})
	}
	worker.Run(ctx, logger, jobs...)
}

// Nudge says that a tournament may have become due.
func (r *Runner) Nudge() {
	select {
	case r.nudge <- struct{}{}:
	default:
	}
}

// attend does all that is due for a tournament. Rounds go on while the feed is
// down, and events go out while the lobby is.
func (r *Runner) attend(ctx context.Context, id string) error {
	playErr := r.Play(ctx, id)
	t, err := r.tournaments.Read(ctx, id)
	if err != nil {
		return err
	}
	if playErr == nil {
		playErr = r.check(ctx, t)
	}
	var sendErr error
	if len(t.Outbox) > 0 {
		sendErr = outbox.Send(ctx, r.feed, eventBox{r.tournaments}, id)
	}
	return errors.Join(playErr, sendErr, r.deliver(ctx, t))
}

// deliver hands a tournament's notices to the lobby, in order. A crash only makes some be
// handed over again, and the lobby drops those by their numbers.
func (r *Runner) deliver(ctx context.Context, t *tourney.Tournament) error {
	for notices := range slices.Chunk(t.Notices, noticeBatch) {
		if _, err := r.inboxes.DeliverNotices(ctx, &lobbyv1.DeliverNoticesRequest{TournamentId: t.Id, Notices: notices}); err != nil {
			return fmt.Errorf("deliver notices: %w", err)
		}
		if err := r.change(ctx, t.Id, func(t *tourney.Tournament) { t.Delivered(notices[len(notices)-1].Number) }); err != nil {
			return err
		}
	}
	return nil
}

// Play takes the steps of a tournament that are due, ends the matches that a director has
// decided, and makes those that it lacks.
func (r *Runner) Play(ctx context.Context, id string) error {
	t, err := r.tournaments.Update(ctx, id, (*tourney.Tournament).Advance)
	if err != nil {
		return err
	}
	// These go first, so that no one has two games at once.
	for _, matchID := range t.MatchesToStop() {
		if err := r.stop(ctx, id, matchID); err != nil {
			return err
		}
	}
	for requests := range slices.Chunk(t.MatchesToMake(), batch) {
		if err := r.arrange(ctx, id, requests); err != nil {
			return err
		}
	}
	return nil
}

func (r *Runner) stop(ctx context.Context, id, matchID string) error {
	answer, err := r.lobby.StopArrangedMatch(ctx, &lobbyv1.StopArrangedMatchRequest{Id: matchID})
	if err != nil && fault.ReasonOf(err) != apiv1.Reason_NOT_FOUND {
		return fmt.Errorf("stop a match: %w", err)
	}
	return r.change(ctx, id, func(t *tourney.Tournament) { t.Stopped(matchID, answer.GetMatch()) })
}

// arrange asks the lobby for matches, and stores the answers that it gets.
func (r *Runner) arrange(ctx context.Context, id string, requests []*lobbyv1.ArrangeMatchRequest) error {
	answers := make(chan func(*tourney.Tournament), len(requests))
	failure := worker.Each(requests, width, func(request *lobbyv1.ArrangeMatchRequest) error {
		answer, err := r.lobby.ArrangeMatch(ctx, request)
		switch fault.ReasonOf(err) {
		case apiv1.Reason_REASON_UNSPECIFIED:
			answers <- func(t *tourney.Tournament) { t.Arranged(request, answer) }
		case apiv1.Reason_UNAVAILABLE, apiv1.Reason_INTERNAL, apiv1.Reason_RATE_LIMITED, apiv1.Reason_UNAUTHENTICATED:
			return fmt.Errorf("arrange a match: %w", err)
		default:
			answers <- func(t *tourney.Tournament) { t.Refused(request, fault.From(err)) }
		}
		return nil
	})
	close(answers)
	var changes []func(*tourney.Tournament)
	for change := range answers {
		changes = append(changes, change)
	}
	_, err := r.tournaments.Update(ctx, id, func(t *tourney.Tournament) error {
		for _, change := range changes {
			change(t)
		}
		return t.Advance()
	})
	return errors.Join(failure, err)
}

// check reads the results of a round from the lobby, so that a round ends even if
// the feed is down, or has dropped events that were not yet read.
func (r *Runner) check(ctx context.Context, t *tourney.Tournament) error {
	label, due := t.LabelToCheck()
	if !due {
		return nil
	}
	reports, err := r.matches(ctx, label)
	if err != nil {
		return err
	}
	_, err = r.tournaments.Update(ctx, t.Id, func(t *tourney.Tournament) error {
		t.Checked(reports)
		return nil
	})
	return err
}

// matches returns all the arranged matches that have a label.
func (r *Runner) matches(ctx context.Context, label string) ([]tourney.Report, error) {
	var matches []*matchv1.Match
	for request := (&lobbyv1.ListArrangedMatchesRequest{Label: label, PageSize: batch}); ; {
		page, err := r.lobby.ListArrangedMatches(ctx, request)
		if err != nil {
			return nil, fmt.Errorf("list a tournament's matches: %w", err)
		}
		matches = append(matches, page.GetMatches()...)
		if request.PageToken = page.GetNextPageToken(); request.PageToken == "" {
			return r.reports(ctx, matches)
		}
	}
}

// reports adds to each void match which of its players are suspended.
func (r *Runner) reports(ctx context.Context, matches []*matchv1.Match) ([]tourney.Report, error) {
	reports := make([]tourney.Report, len(matches))
	for i, m := range matches {
		if reports[i].Match = m; !tourney.IsVoid(m) {
			continue
		}
		for _, id := range []string{m.GetBlack().GetId(), m.GetWhite().GetId()} {
			if a, err := account.Read(ctx, r.tournaments, id); err != nil {
				return nil, err
			} else if a.Suspended() {
				reports[i].Suspended = append(reports[i].Suspended, id)
			}
		}
	}
	return reports, nil
}
