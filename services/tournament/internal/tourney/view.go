package tourney

import (
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/wire"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// mostWinners is how many may share the first place and still be called its winners.
const mostWinners = 8

// Summary returns the tournament without its players and games.
func (t *Tournament) Summary(viewer auth.Caller, language words.Language) *tournamentv1.Tournament {
	v := &tournamentv1.Tournament{
		Id: t.Id, Name: t.Name, Description: t.Description, Location: t.Location, System: t.System, State: t.State, Rounds: t.RoundCount,
		Round: int32(len(t.announced())), Finished: t.Over(), DirectorId: t.DirectorId, DirectorName: t.DirectorName,
		Options: t.Options, Terms: t.Terms, PlayerCount: int32(t.activePlayers()), EndCause: wire.Say(language, t.EndCauseWording, t.EndCause),
		CreateTime: timestamp(t.CreateTime), FinishTime: timestamp(t.FinishTime),
		NextRoundTime: timestamp(t.nextRoundTime()), RoundTimes: t.roundTimes(),
		MayDirect: t.DirectedBy(viewer), EntryOpen: t.entryOpen(), StartClosesEntry: t.startClosesEntry(), Version: t.Version,
		Winners: t.winners(),
	}
	for _, id := range t.CoDirectors {
		v.CoDirectors = append(v.CoDirectors, &tournamentv1.Person{AccountId: id})
	}
	if t.windowOpen() {
		v.WindowEndTime = timestamp(t.last().WindowEndTime)
	}
	return v
}

func (t *Tournament) winners() (winners []*tournamentv1.Person) {
	if t.State != Finished {
		return nil
	}
	first := func(p *stored.Player) {
		winners = append(winners, &tournamentv1.Person{AccountId: p.Entry.AccountId, Name: p.Entry.Name})
	}
	for _, p := range t.Players {
		if p.Place == 1 {
			first(p)
		}
	}
	// An earlier release kept no places. A list is spared working them out for the rest.
	if t.Players[0].Place == 0 {
		for _, s := range t.library(t.Rounds).Standings() {
			if s.Place == 1 {
				first(t.Players[s.Player])
			}
		}
	}
	if len(winners) > mostWinners {
		return nil
	}
	return winners
}

// View returns all that a viewer may see of the tournament. Only the directors' differs
// from everyone else's: it has the entries' details, and the invite codes of private games.
func (t *Tournament) View(viewer auth.Caller, language words.Language) *tournamentv1.Tournament {
	v := t.Summary(viewer, language)
	v.Invited, v.Messages = t.Invited, t.Messages
	for _, p := range t.Players {
		entry := p.Entry
		if v.MayDirect && p.Details != nil {
			entry = proto.CloneOf(entry)
			entry.Details = p.Details
		}
		v.Players = append(v.Players, entry)
	}
	for r, round := range t.Rounds {
		list := &v.Pairings
		if !round.Announced {
			list = &v.NextPairings
		}
		for i, g := range round.Games {
			pairing := t.pairing(g, language)
			if pairing.Round, pairing.Board = int32(r+1), int32(i+1); v.MayDirect {
				pairing.InviteCode = g.InviteCode
			}
			*list = append(*list, pairing)
		}
		for _, player := range round.Byes {
			v.Byes = append(v.Byes, &tournamentv1.Bye{Round: int32(r + 1), AccountId: v.Players[player].AccountId, Fixed: round.ByeFixed})
		}
	}
	whole := t.library(t.announced())
	for _, s := range whole.Standings() {
		v.Standings = append(v.Standings, &tournamentv1.Standing{
			AccountId: v.Players[s.Player].AccountId, Place: int32(s.Place),
			Score: float32(s.Score), Sos: float32(s.SOS), Sosos: float32(s.SOSOS), Direct: float32(s.Direct), Wins: float32(s.Wins),
		})
	}
	if t.system() == tournament.Knockout && t.State != Open {
		t.addBracket(v, whole)
	}
	return v
}

func (t *Tournament) pairing(g *stored.Game, language words.Language) *tournamentv1.Pairing {
	p := &tournamentv1.Pairing{
		BlackId: t.Players[g.Black].Entry.AccountId, WhiteId: t.Players[g.White].Entry.AccountId, MatchId: g.MatchId,
		Handicap: g.Handicap, Komi: t.komi(g), Outcome: outcome(g), ByDefault: byDefault(g), Annulled: g.Annulled,
		Corrected: g.Corrected != undecided && !g.OverTheBoard, ResultText: g.ResultText, Problem: wire.Say(language, g.ProblemWording, g.Problem),
		OverTheBoard: g.OverTheBoard, Fixed: g.Fixed, MetInRound: g.MetInRound, AwaitsPlayers: waits(g) && !t.Over(),
	}
	if p.AwaitsPlayers {
		p.BlackReadyUntil, p.WhiteReadyUntil = timestamp(g.Wait.Black.GetUntil()), timestamp(g.Wait.White.GetUntil())
	}
	return p
}

func timestamp(at int64) *timestamppb.Timestamp {
	if at == 0 {
		return nil
	}
	return timestamppb.New(time.UnixMilli(at))
}
