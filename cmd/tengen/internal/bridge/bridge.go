// Package bridge lets a GTP engine play for an account: it accepts the
// account's challenges and plays its matches, one engine process a match.
//
// It keeps nothing of its own. After a restart, the server tells it all again.
package bridge

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// Config is what a bridge needs.
type Config struct {
	// Client is logged in as the account to play for.
	Client *client.Client
	// Engine is a command and its arguments, in which {rules} stands for the way of
	// counting, "chinese" or "japanese", and {ruleset} for the rule set's keyword.
	Engine []string
	Policy Policy
	Logger *slog.Logger
}

type bridge struct {
	Config
	self string

	games sync.WaitGroup
	// turn is held while a challenge is answered, so that no seat is given twice. It is
	// held across calls, and waiting for a mutex would stop the clock of testing/synctest.
	turn    chan struct{}
	playing map[string]bool
	waiting []*lobbyv1.Challenge
}

// Run plays until ctx ends, which is no error, or the login stops working.
// Unfinished games stay as they are, with their clocks running.
func Run(ctx context.Context, config Config) error {
	sizes, err := probe(ctx, config.Engine, config.Policy.Sizes)
	if err != nil {
		return err
	}
	config.Policy.Sizes = sizes
	b := &bridge{Config: config, turn: make(chan struct{}, 1), playing: map[string]bool{}}
	defer b.games.Wait()
	running, stop := context.WithCancel(ctx)
	defer stop()
	for event, err := range b.Client.WatchPlayer(running) {
		if err == nil {
			b.handleEvent(running, event)
		} else if ctx.Err() == nil {
			return fmt.Errorf("follow the account: %w", err)
		}
	}
	return nil
}

func (b *bridge) handleEvent(ctx context.Context, event *lobbyv1.PlayerEvent) {
	b.turn <- struct{}{}
	defer func() { <-b.turn }()
	switch kind := event.GetKind().(type) {
	case *lobbyv1.PlayerEvent_Snapshot:
		account := kind.Snapshot.GetAccount()
		b.self, b.waiting = account.GetId(), nil
		b.Logger.InfoContext(ctx, "waiting for challenges", "account", account.GetName(), "sizes", b.Policy.Sizes)
		for _, match := range kind.Snapshot.GetMatches() {
			b.play(ctx, match)
		}
		for _, challenge := range kind.Snapshot.GetChallenges() {
			b.handleChallenge(ctx, challenge)
		}
	case *lobbyv1.PlayerEvent_Started:
		b.play(ctx, kind.Started)
	case *lobbyv1.PlayerEvent_Turn:
		b.play(ctx, kind.Turn)
	case *lobbyv1.PlayerEvent_Challenge:
		b.handleChallenge(ctx, kind.Challenge)
	}
	b.acceptWaiting(ctx)
}

// handleChallenge declines a challenge or puts it in the queue.
func (b *bridge) handleChallenge(ctx context.Context, challenge *lobbyv1.Challenge) {
	b.waiting = slices.DeleteFunc(b.waiting, func(c *lobbyv1.Challenge) bool { return c.GetId() == challenge.GetId() })
	if challenge.GetState() != lobbyv1.ChallengeState_CHALLENGE_STATE_PENDING || challenge.GetOpponent().GetId() != b.self {
		return
	}
	objection := b.Policy.declineReason(challenge)
	if objection == "" {
		b.waiting = append(b.waiting, challenge)
		return
	}
	b.Logger.InfoContext(ctx, "declining a challenge", "from", challenge.GetChallenger().GetName(), "because", objection)
	if _, err := b.Client.Challenges.DeclineChallenge(ctx, &lobbyv1.DeclineChallengeRequest{Id: challenge.GetId()}); err != nil {
		b.Logger.WarnContext(ctx, "could not decline a challenge", "error", err)
	}
}

func (b *bridge) acceptWaiting(ctx context.Context) {
	for len(b.waiting) > 0 && len(b.playing) < b.Policy.MaxGames && ctx.Err() == nil {
		challenge := b.waiting[0]
		b.waiting = b.waiting[1:]
		answer, err := b.Client.Challenges.AcceptChallenge(ctx, &lobbyv1.AcceptChallengeRequest{Id: challenge.GetId()})
		if err != nil {
			b.Logger.WarnContext(ctx, "could not accept a challenge", "from", challenge.GetChallenger().GetName(), "error", err)
			continue
		}
		b.play(ctx, answer.GetMatch())
	}
}

// play takes up a match that is under way, whatever the policy says of it.
func (b *bridge) play(ctx context.Context, match *matchv1.Match) {
	id, phase := match.GetId(), match.GetPhase()
	if b.playing[id] || phase != matchv1.Phase_PHASE_PLAYING && phase != matchv1.Phase_PHASE_SCORING {
		return
	}
	b.playing[id] = true
	b.games.Go(func() {
		playGame(ctx, b.Config, match)
		b.turn <- struct{}{}
		defer func() { <-b.turn }()
		delete(b.playing, id)
		b.acceptWaiting(ctx)
	})
}
