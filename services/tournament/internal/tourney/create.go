package tourney

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/rankrange"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

const (
	// longestWait is how long a tournament may wait for its start, a round for its
	// time after the one before, and a game for a player.
	longestWait     = 366 * 24 * time.Hour
	longestBreak    = 30 * 24 * time.Hour
	usualClubsApart = 2
)

// largestRoundRobin returns the most players who can all meet in the most rounds.
func largestRoundRobin(double bool) int32 {
	if double {
		return tournament.MaxRounds / 2
	}
	return tournament.MaxRounds
}

// New returns a tournament that takes entries, or refuses one that cannot work.
func New(id string, req *tournamentv1.CreateTournamentRequest, director auth.Caller, now time.Time) (*Tournament, error) {
	if director.Guest {
		return nil, fault.Refused(apiv1.Reason_ACCOUNT_REQUIRED, "tournament.guestDirector", "A guest cannot direct a tournament. Register first.")
	}
	t := At(&stored.Tournament{Id: id, State: Open, DirectorId: director.ID, DirectorKey: director.Key, CreateTime: now.UnixMilli()}, now)
	if director.ID == "" {
		t.DirectorName = director.Name
	}
	t.adopt(req)
	if err := t.checkTerms(); err != nil {
		return nil, err
	}
	t.emit(feedtype.TournamentCreated, 0, director.ID)
	return t, nil
}

// adopt gives the tournament all that a request asks for, unchecked.
func (t *Tournament) adopt(req *tournamentv1.CreateTournamentRequest) {
	t.Name, t.Description, t.Location = strings.TrimSpace(req.Name), strings.TrimSpace(req.Description), strings.TrimSpace(req.Location)
	t.System, t.RoundCount, t.Options, t.Terms = req.System, req.Rounds, options.From(req), termsOf(req)
}

// checkTerms refuses a tournament that has not started, and cannot work.
func (t *Tournament) checkTerms() error {
	for _, check := range []func() error{t.checkTexts, t.checkSize, t.checkScoring, t.checkOptions, t.checkTimes} {
		if err := check(); err != nil {
			return err
		}
	}
	_, err := rankrange.Read(t.Terms)
	return cmp.Or(err, t.checkSchedule(nil))
}

// termsOf fills in the defaults.
func termsOf(req *tournamentv1.CreateTournamentRequest) *tournamentv1.TournamentTerms {
	terms := &tournamentv1.TournamentTerms{
		Bar: strings.ToLower(req.Bar), Floor: strings.ToLower(req.Floor), ByePoints: 1, HandicapRule: proto.CloneOf(req.HandicapRule),
		InvitationOnly: req.InvitationOnly, NoLateEntry: req.NoLateEntry || !tournament.System(req.System).ByScore(),
		MaxPlayers: cmp.Or(req.MaxPlayers, tournament.MaxPlayers), Schedule: req.Schedule, ManualRounds: req.ManualRounds,
		RoundBreak: req.RoundBreak, NoShowAfter: req.NoShowAfter,
		MinRank: strings.ToLower(strings.TrimSpace(req.MinRank)), MaxRank: strings.ToLower(strings.TrimSpace(req.MaxRank)),
		RoundInterval: req.RoundInterval, StartWindow: req.StartWindow, RemindBefore: req.RemindBefore,
		OverTheBoard: req.OverTheBoard, DoubleRoundRobin: req.DoubleRoundRobin,
	}
	if tournament.System(req.System).ByScore() {
		terms.ClubsApartRounds = *cmp.Or(req.ClubsApartRounds, new(int32(usualClubsApart)))
	}
	switch tournament.System(req.System) {
	case tournament.McMahon:
		terms.Bar, terms.Floor = cmp.Or(terms.Bar, tournament.Strongest.String()), cmp.Or(terms.Floor, tournament.Weakest.String())
		terms.AbsentPoints = 0.5
	case tournament.RoundRobin:
		terms.ByePoints, terms.MaxPlayers = 0, cmp.Or(req.MaxPlayers, largestRoundRobin(req.DoubleRoundRobin))
	}
	if req.ByePoints != nil {
		terms.ByePoints = req.GetByePoints()
	}
	if req.AbsentPoints != nil {
		terms.AbsentPoints = req.GetAbsentPoints()
	}
	if rule := terms.HandicapRule; rule != nil {
		rule.Threshold, rule.Ceiling = cmp.Or(strings.ToLower(rule.Threshold), tournament.Strongest.String()), cmp.Or(rule.Ceiling, 9)
	}
	return terms
}

func (t *Tournament) checkSize() error {
	system, rounds, most := t.system(), int(t.RoundCount), int(t.Terms.MaxPlayers)
	limit, fit, double := tournament.MaxPlayers, t.library(nil).RoundsFor(most), t.Terms.DoubleRoundRobin
	if system == tournament.RoundRobin {
		limit = int(largestRoundRobin(t.Terms.DoubleRoundRobin))
	}
	switch {
	case t.System == tournamentv1.System_SYSTEM_UNSPECIFIED:
		return fault.BadField("system", "tournament.badSystem", "must be SYSTEM_MCMAHON, SYSTEM_SWISS, SYSTEM_ROUND_ROBIN or SYSTEM_KNOCKOUT")
	case double && system != tournament.RoundRobin:
		return fault.BadField("doubleRoundRobin", "tournament.roundRobinOnly", "is for a round robin only")
	case most < 2 || most > limit:
		return fault.BadField("maxPlayers", "tournament.maxPlayers", "must be from 2 to {.max}", "max", limit)
	case most < len(t.Players):
		return fault.BadField("maxPlayers", "tournament.belowEntries", "is fewer than the {.players} who have entered", "players", len(t.Players))
	case rounds < 0 || rounds > tournament.MaxRounds || rounds == 0 && system.ByScore():
		return fault.BadField("rounds", "tournament.roundsRange", "must be from 1 to {.max}", "max", tournament.MaxRounds)
	case rounds > fit:
		return fault.BadField("rounds", "tournament.roundsAboveOpponents",
			"are more than there are opponents: {.players} players can play at most {.max}", "players", most, "max", fit)
	case double && rounds > 0 && rounds%4 != 2:
		return fault.BadField("rounds", "tournament.doubleRounds",
			"of a double round robin are always twice an odd number; leave them out to have as many as its players need")
	case !double && system == tournament.RoundRobin && rounds > 0 && rounds%2 == 0:
		return fault.BadField("rounds", "tournament.evenRoundRobin",
			"of a round robin are always an odd number; leave them out to have as many as its players need")
	}
	return nil
}

func (t *Tournament) checkScoring() error {
	terms, mcMahon := t.Terms, t.system() == tournament.McMahon
	for _, rank := range [][2]string{{"bar", terms.Bar}, {"floor", terms.Floor}, {"handicapRule.threshold", terms.HandicapRule.GetThreshold()}} {
		if _, err := readRank(rank[0], rank[1]); err != nil && rank[1] != "" {
			return err
		}
	}
	points := []float32{0, 0.5, 1}
	switch {
	case !mcMahon && terms.Bar != "":
		return fault.BadField("bar", "tournament.mcMahonOnly", "is for McMahon only")
	case !mcMahon && terms.Floor != "":
		return fault.BadField("floor", "tournament.mcMahonOnly", "is for McMahon only")
	case !mcMahon && terms.HandicapRule.GetByScore():
		return fault.BadField("handicapRule.byScore", "tournament.mcMahonOnly", "is for McMahon only")
	case rankOf(terms.Floor) > rankOf(terms.Bar):
		return fault.BadField("floor", "tournament.floorAboveBar", "must not be above the bar")
	case !slices.Contains(points, terms.ByePoints):
		return fault.BadField("byePoints", "tournament.badPoints", "must be 0, 0.5 or 1")
	case !slices.Contains(points, terms.AbsentPoints):
		return fault.BadField("absentPoints", "tournament.badPoints", "must be 0, 0.5 or 1")
	}
	return nil
}

func (t *Tournament) checkOptions() error {
	if t.Terms.HandicapRule != nil && (t.Options.Handicap != 0 || t.Options.StartPosition != nil) {
		return fault.BadField("handicapRule", "tournament.handicapRule", "cannot go with handicap or startPosition")
	}
	if t.Terms.OverTheBoard && (t.Options.Rated || t.Terms.StartWindow != nil) {
		return fault.BadField("overTheBoard", "tournament.overTheBoard", "cannot go with rated or startWindow")
	}
	if t.Options.TimeControl != nil {
		if _, err := wire.ReadTimeControl(t.Options.TimeControl); err != nil {
			return err
		}
	}
	return options.Check(t.Options)
}
