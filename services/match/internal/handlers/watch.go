package handlers

import (
	"cmp"
	"context"
	"slices"
	"time"

	"go.opentelemetry.io/otel"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/freshstack"
	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/relay"
	"github.com/tengen-go/tengen/internal/rpc"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/stored"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

const (
	// replayBatch is how many events a watcher that is behind reads at once.
	replayBatch = 64
	// tracedSends keeps a large audience from swamping the trace of a move.
	tracedSends = 16
)

// WatchMatch follows a match. The watcher keeps its own place in the logs, so
// however notices are merged or missed, it sends each event once and in order.
func (h *Matches) WatchMatch(req *matchv1.WatchMatchRequest, stream grpc.ServerStreamingServer[matchv1.Event]) error {
	ctx := stream.Context()
	// Subscribing before the first read leaves no moment for a move to fall in.
	following, unfollow := context.WithCancel(ctx)
	defer unfollow()
	changes, err := h.Referee.Matches.Follow(following, req.GetId())
	if err != nil {
		return err
	}
	w := &watcher{matches: h.Referee.Matches, req: req, stream: stream, language: rpc.Language(ctx)}
	first, err := w.open(h)
	if err != nil {
		return err
	}
	presence := attendance{referee: h.Referee, id: req.GetId()}
	defer presence.end(ctx)
	for update := matchstore.UpdateOf(first); ; {
		v, err := viewer(ctx, update.GetMatch(), req)
		if err != nil {
			return err
		}
		v.Language = w.language
		presence.begin(ctx, update.GetMatch(), v.Color)
		if err := w.catchUp(ctx, update, v); err != nil {
			return err
		}
		if err := w.tellPlan(v); err != nil {
			return err
		}
		if update.GetMatch().GetPhase() == game.Finished && !req.GetKeepOpen() {
			return nil
		}
		// Once both seats are taken, a spectator stays one.
		if v.Color == game.Nobody && update.GetMatch().GetPhase() != game.Open && w.mayShare {
			unfollow()
			return w.leaveToGateway(ctx)
		}
		if update, err = changes.Next(ctx, update.GetMatch()); err != nil {
			return err
		}
	}
}

type watcher struct {
	matches *matchstore.Matches
	req     *matchv1.WatchMatchRequest
	stream  grpc.ServerStreamingServer[matchv1.Event]
	cursor  matchstore.Cursor
	// language is for a player's private entries. No event that spectators share has words.
	language words.Language
	// mayShare is set if a gateway may take the stream over.
	mayShare bool
	// lines are the viewer's conditional moves as they were last sent. linesUnknown is
	// set instead while a stream that resumed has yet to send any.
	lines        []*matchv1.PlannedLine
	linesUnknown bool
}

// open reads the match, and sends what the stream starts with.
func (w *watcher) open(h *Matches) (m *stored.Match, err error) {
	freshstack.Run(func() {
		ctx := w.stream.Context()
		g, v, failed := h.readWithChat(ctx, w.req)
		if err = failed; err != nil {
			return
		}
		// The stream that a gateway shares among spectators has everyone's chat, and no
		// rights but the invite code: a moderator without that keeps a stream of their own.
		_, hidden := view.Of(g.Match, "", w.req.GetInviteCode())
		w.mayShare = hidden == nil && len(v.Blocked) == 0 && relay.Offered(ctx)
		m, err = g.Match, w.start(g.Match, v)
	})
	return m, err
}

func (w *watcher) start(m *stored.Match, v view.Viewer) error {
	own := game.OwnLog(v.Color)
	w.cursor[game.SpectatorLog] = m.GetSpectatorSeq()
	if w.req.After == nil {
		snapshot := v.Snapshot(time.Now())
		w.cursor[game.PublicLog], w.cursor[own] = snapshot.GetSeq(), snapshot.GetPrivateSeq()
		w.lines = v.Lines()
		return w.stream.Send(snapshot)
	}
	if w.req.GetAfter() > m.GetSeq() {
		return fault.BadField("after", "stream.afterNewest", "must be at most {.max}, the number of the match's newest event", "max", m.GetSeq())
	}
	w.cursor[game.PublicLog], w.cursor[own] = w.req.GetAfter(), min(w.req.GetPrivateAfter(), own.Length(m))
	w.linesUnknown = v.Actions(time.Now()).GetPlan()
	if m.GetPhase() == game.Finished && !w.req.GetKeepOpen() {
		// With nothing to send and no headers, the gateway can say "no content".
		return nil
	}
	return w.stream.SendHeader(nil)
}

func (w *watcher) leaveToGateway(ctx context.Context) error {
	if err := w.stream.Send(relay.HandOver(w.cursor[game.PublicLog], w.cursor[game.SpectatorLog])); err != nil {
		return err
	}
	// The shared stream has everyone's chat. The gateway answers UNAVAILABLE by opening a
	// stream of the spectator's own, which goes on from the same event.
	blocked, valid, err := account.WatchBlocks(ctx, w.matches.Store, auth.From(ctx).ID)
	if err != nil {
		return err
	}
	if len(blocked) == 0 {
		<-valid.Done()
	}
	return cmp.Or[error](ctx.Err(), fault.Unavailable())
}

func (w *watcher) catchUp(ctx context.Context, update *matchstore.Update, v view.Viewer) error {
	logs := []game.Log{game.PublicLog}
	if w.req.GetIncludePrivate() {
		logs = v.Logs(game.PublicLog, game.BlackLog, game.WhiteLog, game.SpectatorLog)
	}
	if !v.MayRead(game.SpectatorLog) {
		// A player gets the spectators' chat only from the end of the game on.
		w.cursor[game.SpectatorLog] = update.GetMatch().GetSpectatorSeq()
	}
	if !w.cursor.Behind(update.GetMatch(), logs) {
		return nil
	}
	if update.GetTrace() != "" && update.Sends.Add(1) <= tracedSends {
		_, span := otel.Tracer("github.com/tengen-go/tengen/services/match").Start(update.InTrace(ctx), "send to a watcher")
		defer span.End()
	}
	for w.cursor.Behind(update.GetMatch(), logs) {
		entries, err := w.matches.Read(ctx, update.Notice, logs, &w.cursor, replayBatch)
		if err != nil {
			return err
		}
		if v.Blocked, err = blockedIfChat(ctx, w.matches, auth.From(ctx).ID, entries); err != nil {
			return err
		}
		for i, entry := range entries {
			e := event(update, entry, v)
			if v.Color != game.Nobody && i == len(entries)-1 && !w.cursor.Behind(update.GetMatch(), logs) {
				e.Actions = v.Actions(time.Now())
			}
			if err := w.stream.Send(e); err != nil {
				return err
			}
		}
	}
	if update.GetSendTime() != 0 {
		metrics.FanOutDelay.Observe(time.Since(time.UnixMicro(update.GetSendTime())).Seconds())
	}
	return nil
}

// tellPlan sends a player their conditional moves if those have changed. No log has them.
func (w *watcher) tellPlan(v view.Viewer) error {
	lines := v.Lines()
	same := slices.EqualFunc(lines, w.lines, func(a, b *matchv1.PlannedLine) bool { return slices.Equal(a.GetPoints(), b.GetPoints()) })
	if !w.req.GetIncludePrivate() || same && !w.linesUnknown {
		return nil
	}
	w.lines, w.linesUnknown = lines, false
	return w.stream.Send(&matchv1.Event{Time: timestamppb.Now(), Kind: &matchv1.Event_Planned{Planned: &matchv1.Planned{Lines: lines}}})
}

// blockedIfChat reads whom an account has blocked, if that matters for the entries.
func blockedIfChat(ctx context.Context, r *matchstore.Matches, accountID string, entries []game.Entry) (map[string]bool, error) {
	if !slices.ContainsFunc(entries, func(e game.Entry) bool { return e.Event.GetChat() != nil }) {
		return nil, nil
	}
	return account.Blocks(ctx, r.Store, accountID)
}

// event makes a fresh move's event once for all spectators. They then get the same
// bytes, which lets a gateway encode those once too.
func event(update *matchstore.Update, entry game.Entry, v view.Viewer) *matchv1.Event {
	if v.Color != game.Nobody || entry.Event.GetMove() == nil || !slices.Contains(update.GetPublic(), entry.Event) {
		return v.Event(entry, time.Now())
	}
	made, ok := update.Shared.Load(entry.Event)
	if !ok {
		made, _ = update.Shared.LoadOrStore(entry.Event, view.Spectator(update.GetMatch()).Event(entry, time.Now()))
	}
	return made.(*matchv1.Event)
}
