package tourney

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/wire"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/words"
)

// Summary returns the tournament without its players and games.
func (t *Tournament) Summary(viewer auth.Caller, language words.Language) *tournamentv1.Tournament {
	v := &tournamentv1.Tournament{
		Id: t.Id, Name: t.Name, Description: t.Description, System: t.System, State: t.State, Rounds: t.RoundCount,
		Round: int32(len(t.announced())), Finished: t.Over(), DirectorId: t.DirectorId, DirectorName: t.DirectorName,
		Options: t.Options, Terms: t.Terms, PlayerCount: int32(t.activePlayers()), EndCause: wire.Say(language, t.EndCauseWording, t.EndCause),
		CreateTime: timestamp(t.CreateTime), FinishTime: timestamp(t.FinishTime),
		MayDirect: t.DirectedBy(viewer), EntryOpen: t.entryOpen(), Version: t.Version,
	}
	if !t.Over() && !t.Terms.ManualRounds && (t.State == Open || t.begun() < int(t.RoundCount)) {
		v.NextRoundTime = timestamp(t.beginTime())
	}
	return v
}

// View returns all that a viewer may see of the tournament. Only the director's
// differs from everyone else's: it has the invite codes of private games.
func (t *Tournament) View(viewer auth.Caller, language words.Language) *tournamentv1.Tournament {
	v := t.Summary(viewer, language)
	v.Invited = t.Invited
	for _, p := range t.Players {
		v.Players = append(v.Players, p.Entry)
	}
	for r, round := range t.Rounds {
		list := &v.Pairings
		if !round.Announced {
			list = &v.NextPairings
		}
		for i, g := range round.Games {
			pairing := &tournamentv1.Pairing{
				Round: int32(r + 1), Board: int32(i + 1), BlackId: v.Players[g.Black].AccountId, WhiteId: v.Players[g.White].AccountId,
				MatchId: g.MatchId, Handicap: g.Handicap, Outcome: outcome(g), ByDefault: byDefault(g), Annulled: g.Annulled,
				Corrected: g.Corrected != undecided, ResultText: g.ResultText, Problem: wire.Say(language, g.ProblemWording, g.Problem),
			}
			if v.MayDirect {
				pairing.InviteCode = g.InviteCode
			}
			*list = append(*list, pairing)
		}
		for _, player := range round.Byes {
			v.Byes = append(v.Byes, &tournamentv1.Bye{Round: int32(r + 1), AccountId: v.Players[player].AccountId})
		}
	}
	for _, s := range t.library(t.announced()).Standings() {
		v.Standings = append(v.Standings, &tournamentv1.Standing{
			AccountId: v.Players[s.Player].AccountId, Place: int32(s.Place),
			Score: float32(s.Score), Sos: float32(s.SOS), Sosos: float32(s.SOSOS), Direct: float32(s.Direct), Wins: float32(s.Wins),
		})
	}
	return v
}

func timestamp(at int64) *timestamppb.Timestamp {
	if at == 0 {
		return nil
	}
	return timestamppb.New(time.UnixMilli(at))
}
