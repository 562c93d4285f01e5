package handlers

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/referee"
	"github.com/tengen-go/tengen/services/match/internal/stored"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

const (
	defaultListPage = 20
	largestListPage = 100
	// wakesAtOnce lets the store batch the commits of one call.
	wakesAtOnce = 64
	// With wakeBacklog matches waiting to be woken, the clock service is behind.
	wakeBacklog = 300
)

// Control serves the other services.
type Control struct {
	matchv1.UnimplementedControlServiceServer
	Referee *referee.Referee
	Matches *Matches
	waking  atomic.Int64
}

// CreateMatch opens a match.
func (h *Control) CreateMatch(ctx context.Context, req *matchv1.CreateMatchRequest) (*matchv1.MatchResponse, error) {
	m, err := h.Referee.Create(ctx, req)
	if err != nil {
		return nil, err
	}
	return respondTo(m, req.GetHost().GetId())
}

// SeatPlayer gives the empty seat to a player.
func (h *Control) SeatPlayer(ctx context.Context, req *matchv1.SeatPlayerRequest) (*matchv1.MatchResponse, error) {
	return h.actFor(ctx, req.GetId(), req.GetPlayer().GetId(), req.GetInviteCode(),
		referee.Decide(func(g *game.Game) error { return g.Join(req.GetPlayer()) }))
}

// SeatCpu gives the empty seat to the CPU.
func (h *Control) SeatCpu(ctx context.Context, req *matchv1.SeatCpuRequest) (*matchv1.MatchResponse, error) {
	return h.actFor(ctx, req.GetId(), req.GetAccountId(), "", func(ctx context.Context, g *game.Game) (referee.Decision, error) {
		if g.Phase == game.Open {
			if err := h.Referee.CheckCPUStart(ctx, g); err != nil {
				return nil, err
			}
		}
		return func(g *game.Game) error { return g.SeatCPU(req.GetAccountId(), req.GetCpuRank(), req.GetCpuLevel()) }, nil
	})
}

// CancelMatch closes an open match.
func (h *Control) CancelMatch(ctx context.Context, req *matchv1.CancelMatchRequest) (*matchv1.MatchResponse, error) {
	return h.actFor(ctx, req.GetId(), req.GetAccountId(), "", referee.Decide(func(g *game.Game) error { return g.Cancel(req.GetAccountId()) }))
}

func (h *Control) actFor(ctx context.Context, id, accountID, inviteCode string, prepare referee.Prepare) (*matchv1.MatchResponse, error) {
	m, err := h.Referee.Do(ctx, referee.Command{ID: id, Prepare: prepare, Admit: func(m *stored.Match) error {
		_, err := view.Of(m, accountID, inviteCode)
		return err
	}})
	if err != nil {
		return nil, err
	}
	return respondTo(m, accountID)
}

func respondTo(m *stored.Match, accountID string) (*matchv1.MatchResponse, error) {
	v, err := view.Of(m, accountID, "")
	if err != nil {
		return nil, err
	}
	return respond(v), nil
}

// matchList names the list of matches in its page tokens.
const matchList = "matches"

// ListMatches lists the public online matches.
func (h *Control) ListMatches(ctx context.Context, req *matchv1.ListMatchesRequest) (*matchv1.ListMatchesResponse, error) {
	after, err := paging.After(matchList, req.GetPageToken())
	if err != nil {
		return nil, err
	}
	matches, next, err := h.Referee.Matches.List(ctx, req, after, pageSize(req, defaultListPage, largestListPage))
	page := &matchv1.ListMatchesResponse{Matches: spectate(matches)}
	if next != nil {
		page.NextPageToken = paging.Token(matchList, *next)
	}
	return page, err
}

func spectate(matches []*stored.Match) []*matchv1.Match {
	views := make([]*matchv1.Match, len(matches))
	for i, m := range matches {
		views[i] = view.Spectator(m).Match(time.Now())
	}
	return views
}

// BatchGetMatches reads several matches as one account may see them.
func (h *Control) BatchGetMatches(ctx context.Context, req *matchv1.BatchGetMatchesRequest) (*matchv1.BatchGetMatchesResponse, error) {
	matches, err := h.Referee.Matches.GetMany(ctx, req.GetIds())
	answer := &matchv1.BatchGetMatchesResponse{}
	for _, m := range matches {
		if v, hidden := view.Of(m, req.GetAccountId(), ""); hidden == nil {
			answer.Matches = append(answer.Matches, v.Match(time.Now()))
		} else if req.GetIncludePrivate() {
			answer.Matches = append(answer.Matches, view.Spectator(m).Match(time.Now()))
		}
	}
	return answer, err
}

// SetVacation stops or starts a player's clock in a correspondence game.
func (h *Control) SetVacation(ctx context.Context, req *matchv1.SetVacationRequest) (*matchv1.SetVacationResponse, error) {
	return &matchv1.SetVacationResponse{}, h.change(ctx, req.GetId(), func(g *game.Game) { g.SetVacation(req.GetAccountId(), req.GetEndTime()) })
}

// MarkChatRead marks the opponent's chat as read for a player.
func (h *Control) MarkChatRead(ctx context.Context, req *matchv1.MarkChatReadRequest) (*matchv1.MarkChatReadResponse, error) {
	return &matchv1.MarkChatReadResponse{}, h.change(ctx, req.GetId(), func(g *game.Game) { g.ReadChat(game.ColorOf(g.Match, req.GetAccountId())) })
}

// SetArranger gives an arranged match to another key.
func (h *Control) SetArranger(ctx context.Context, req *matchv1.SetArrangerRequest) (*matchv1.SetArrangerResponse, error) {
	return &matchv1.SetArrangerResponse{}, h.change(ctx, req.GetId(), func(g *game.Game) { g.SetArranger(req.GetArranger()) })
}

// LeaseChanges leases the matches whose effects are not yet acknowledged.
func (h *Control) LeaseChanges(ctx context.Context, req *matchv1.LeaseChangesRequest) (*matchv1.LeaseChangesResponse, error) {
	// Recording a result costs more than a timeout does, and can wait for those.
	if h.waking.Load() >= wakeBacklog {
		return &matchv1.LeaseChangesResponse{}, nil
	}
	matches, err := h.Referee.Matches.LeaseUnreported(ctx, time.Now(), int(req.GetLimit()))
	changes := &matchv1.LeaseChangesResponse{Matches: spectate(matches)}
	for _, m := range matches {
		changes.AutoVacations = append(changes.AutoVacations, view.Spectator(m).AutoVacations()...)
	}
	return changes, err
}

// AcknowledgeChange says that a leased match's effects are stored.
func (h *Control) AcknowledgeChange(ctx context.Context, req *matchv1.AcknowledgeChangeRequest) (*matchv1.AcknowledgeChangeResponse, error) {
	return &matchv1.AcknowledgeChangeResponse{}, h.change(ctx, req.GetId(), func(g *game.Game) { g.Acknowledge(req.GetVersion()) })
}

// change makes a change that cannot be refused, to a match that may not exist.
func (h *Control) change(ctx context.Context, id string, change func(*game.Game)) error {
	return h.doIfThere(ctx, id, referee.Decide(referee.Change(change)))
}

func (h *Control) doIfThere(ctx context.Context, id string, prepare referee.Prepare) error {
	_, err := h.Referee.Do(ctx, referee.Command{ID: id, Prepare: prepare})
	if fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
		return nil
	}
	return err
}

// Wake lets matches do whatever is due. One that fails or panics holds up no other.
func (h *Control) Wake(ctx context.Context, req *matchv1.WakeRequest) (*matchv1.WakeResponse, error) {
	h.waking.Add(int64(len(req.GetIds())))
	defer h.waking.Add(-int64(len(req.GetIds())))
	return &matchv1.WakeResponse{}, worker.Each(req.GetIds(), wakesAtOnce, func(id string) error { return h.Referee.Wake(ctx, id) })
}

// Pulse takes a gateway's sign of life.
func (h *Control) Pulse(ctx context.Context, _ *matchv1.PulseRequest) (*matchv1.PulseResponse, error) {
	return &matchv1.PulseResponse{}, h.Referee.Uptime.Pulse(ctx)
}
