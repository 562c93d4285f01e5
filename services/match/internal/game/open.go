package game

import (
	"cmp"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/rankrange"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// An open match goes stale soon if its host would have to be at the board when
// a stranger joins, and late otherwise.
const (
	shortWait = 30 * time.Minute
	longWait  = 7 * 24 * time.Hour
)

// Chance is what [Create] leaves to the caller's source of randomness.
type Chance struct {
	HostColor  Color
	InviteCode string
}

// Create opens a match, and starts it if both players are known.
func Create(request *matchv1.CreateMatchRequest, setup *rulesv1.SetupResponse, chance Chance, now time.Time) (*Game, error) {
	settings, err := resolveSettings(request.GetSettings(), setup)
	if err != nil {
		return nil, err
	}
	ranks, err := rankrange.Read(request)
	if err != nil {
		return nil, err
	}
	if ranks.Limited() && settings.Mode == matchv1.Mode_MODE_SOLO {
		return nil, fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "rank.limitsSolo", "A game against the CPU takes no rank limits.")
	}
	taken := settings.GetStartPrisoners()
	start := setPosition(&stored.Position{BlackCaptures: taken.GetBlack(), WhiteCaptures: taken.GetWhite()}, setup.GetPosition())
	g := Resume(&stored.Match{
		Id: request.GetId(), CreateTime: now.UnixMilli(), Options: settings, Start: start, HostId: request.GetHost().GetId(),
		Phase: Open, Position: proto.CloneOf(start), Clocks: StartingClocks(settings),
		ExpireTime: shortWait.Milliseconds(), MinRank: ranks.Min, MaxRank: ranks.Max,
	}, now, now)
	if settings.Private {
		g.InviteCode = chance.InviteCode
	}
	if settings.Private || g.byCorrespondence() {
		g.ExpireTime = longWait.Milliseconds()
	}
	if request.GetArrangement() != nil {
		if err := g.arrange(request); err != nil {
			return nil, err
		}
	}
	g.remember(setup.GetHash(), g.Position.ToMove, false)
	g.announce(&stored.Event{Kind: &stored.Event_Created{}})
	if err := g.seatEntrant(cmp.Or(request.GetHostColor(), chance.HostColor), request.GetHost()); err != nil {
		return nil, err
	}
	switch {
	case settings.Mode == matchv1.Mode_MODE_SOLO:
		err = g.SeatCPU(g.HostId, settings.CpuRank, settings.CpuLevel)
	case request.GetOpponent() != nil:
		err = g.Join(request.GetOpponent())
	}
	return g, err
}

// Join gives the empty seat to a player. For the one who got it, it does nothing.
func (g *Game) Join(entrant *matchv1.Entrant) error {
	switch {
	case entrant.GetId() == g.HostId:
		return fault.Refused(apiv1.Reason_OWN_MATCH, "match.own", "You opened this match; someone else must take the other seat.")
	case ColorOf(g.Match, entrant.GetId()) != Nobody:
		return nil
	}
	c, err := g.emptySeat()
	if err != nil {
		return err
	}
	if err := rankrange.Of(g.Match).Check(entrant.GetRank()); err != nil {
		return err
	}
	return g.seatEntrant(c, entrant)
}

// SeatCPU gives the empty seat to the CPU, at the rank, or else the level, or else
// as the match's options say. If it has the seat, this does nothing.
func (g *Game) SeatCPU(accountID, rank string, level gamev1.CpuLevel) error {
	if err := g.needHost(accountID); err != nil || g.CPU() != Nobody {
		return err
	}
	c, err := g.emptySeat()
	if err != nil {
		return err
	}
	if g.Options.Rated {
		return fault.Refused(apiv1.Reason_RATED_MATCH, "rated.cpuSeat", "The CPU cannot play in a rated match.")
	}
	if rank == "" && level == gamev1.CpuLevel_CPU_LEVEL_UNSPECIFIED {
		rank, level = g.Options.CpuRank, g.Options.CpuLevel
	}
	if err := setCPURank(g.Options, rank, level); err != nil {
		return err
	}
	g.sit(c, &stored.Seat{Id: account.CPU, Rank: g.Options.CpuRank, Cpu: true})
	return nil
}

// Cancel closes an open match. If it was cancelled, this does nothing.
func (g *Game) Cancel(accountID string) error {
	if err := g.needHost(accountID); err != nil || g.Result.GetReason() == matchv1.ResultReason_RESULT_REASON_CANCELLED {
		return err
	}
	if err := g.need(Open); err != nil {
		return err
	}
	g.void(matchv1.ResultReason_RESULT_REASON_CANCELLED)
	return nil
}

func (g *Game) needHost(accountID string) error {
	switch {
	case g.Arrangement != nil:
		return fault.Refused(apiv1.Reason_NOT_THE_HOST, "match.noHost", "This match was arranged, so neither player is its host.")
	case accountID != g.HostId:
		return fault.Refused(apiv1.Reason_NOT_THE_HOST, "match.notHost", "Only the player who opened the match may do this.")
	}
	return nil
}

func (g *Game) full() bool { return g.Black != nil && g.White != nil }

func (g *Game) emptySeat() (Color, error) {
	switch {
	case g.full():
		return Nobody, fault.Refused(apiv1.Reason_MATCH_FULL, "match.full", "Both seats are taken.")
	case g.Black == nil:
		return Black, g.need(Open)
	default:
		return White, g.need(Open)
	}
}

func (g *Game) seatEntrant(c Color, entrant *matchv1.Entrant) error {
	if g.Options.Rated && entrant.GetGuest() {
		return fault.Refused(apiv1.Reason_RATED_MATCH, "rated.guest", "A guest cannot play a rated match; make an account first.")
	}
	g.sit(c, &stored.Seat{
		Id: entrant.GetId(), Rank: entrant.GetRank(), Guest: entrant.GetGuest(),
		DetailedLog: entrant.GetLogLevel() == matchv1.LogLevel_LOG_LEVEL_DETAILED,
	})
	g.SetVacation(entrant.GetId(), entrant.GetVacationEndTime())
	return nil
}

func (g *Game) sit(c Color, seat *stored.Seat) {
	if c == Black {
		g.Black = seat
	} else {
		g.White = seat
	}
	g.announce(&stored.Event{Color: c, Kind: &stored.Event_Joined{}})
	g.report()
	g.startIfDue()
}

// startIfDue begins play once both seats are taken and the time has come.
func (g *Game) startIfDue() {
	if !g.full() || g.now < g.StartTime {
		return
	}
	g.restartAbsences()
	for _, seat := range g.seats() {
		if g.Arrangement != nil && len(seat.Streams) == 0 {
			seat.Awaited, seat.LeaveTime, g.StartTime = true, 0, g.now
		}
	}
	g.Phase = Playing
	g.beginTurn()
	g.awaitFirstMove()
	g.announceWithClocks(&stored.Event{Color: g.Position.ToMove, Kind: &stored.Event_Started{}})
	g.report()
}
