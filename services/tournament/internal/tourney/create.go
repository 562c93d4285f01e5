package tourney

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

const (
	// longestWait is how long a tournament may wait for its start, a round for its
	// time after the one before, and a game for a player.
	longestWait  = 366 * 24 * time.Hour
	longestBreak = 30 * 24 * time.Hour
	// largestRoundRobin is the most players who can all meet in the most rounds.
	largestRoundRobin = tournament.MaxRounds
)

// New returns a tournament that takes entries, or refuses one that cannot work.
func New(id string, req *tournamentv1.CreateTournamentRequest, director auth.Caller, now time.Time) (*Tournament, error) {
	if director.Guest {
		return nil, fault.Refused(apiv1.Reason_ACCOUNT_REQUIRED, "tournament.guestDirector", "A guest cannot direct a tournament. Register first.")
	}
	t := At(&stored.Tournament{
		Id: id, Name: strings.TrimSpace(req.Name), Description: strings.TrimSpace(req.Description), System: req.System, State: Open,
		RoundCount: req.Rounds, DirectorId: director.ID, DirectorKey: director.Key,
		Options: options.From(req), CreateTime: now.UnixMilli(),
	}, now)
	if t.Terms = termsOf(req); director.ID == "" {
		t.DirectorName = director.Name
	}
	for _, check := range []func() error{t.checkName, t.checkSize, t.checkScoring, t.checkOptions, t.checkTimes, t.checkSchedule} {
		if err := check(); err != nil {
			return nil, err
		}
	}
	t.emit(feedtype.TournamentCreated, 0, director.ID)
	return t, nil
}

// termsOf fills in the defaults.
func termsOf(req *tournamentv1.CreateTournamentRequest) *tournamentv1.TournamentTerms {
	terms := &tournamentv1.TournamentTerms{
		Bar: strings.ToLower(req.Bar), Floor: strings.ToLower(req.Floor), ByePoints: 1, HandicapRule: proto.CloneOf(req.HandicapRule),
		InvitationOnly: req.InvitationOnly, NoLateEntry: req.NoLateEntry || !tournament.System(req.System).ByScore(),
		MaxPlayers: cmp.Or(req.MaxPlayers, tournament.MaxPlayers), Schedule: req.Schedule, ManualRounds: req.ManualRounds,
		RoundBreak: req.RoundBreak, NoShowAfter: req.NoShowAfter,
	}
	switch tournament.System(req.System) {
	case tournament.McMahon:
		terms.Bar, terms.Floor = cmp.Or(terms.Bar, tournament.Strongest.String()), cmp.Or(terms.Floor, tournament.Weakest.String())
		terms.AbsentPoints = 0.5
	case tournament.RoundRobin:
		terms.ByePoints, terms.MaxPlayers = 0, cmp.Or(req.MaxPlayers, largestRoundRobin)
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

func (t *Tournament) checkName() error {
	unfit := func(r rune) bool { return !unicode.IsGraphic(r) }
	if t.Name == "" || strings.ContainsFunc(t.Name, unfit) {
		return fault.BadField("name", "tournament.badName", "must be one line of visible text")
	}
	return nil
}

func (t *Tournament) checkSize() error {
	system, rounds, most := t.system(), int(t.RoundCount), int(t.Terms.MaxPlayers)
	limit := tournament.MaxPlayers
	if system == tournament.RoundRobin {
		limit = largestRoundRobin
	}
	switch {
	case t.System == tournamentv1.System_SYSTEM_UNSPECIFIED:
		return fault.BadField("system", "tournament.badSystem", "must be SYSTEM_MCMAHON, SYSTEM_SWISS, SYSTEM_ROUND_ROBIN or SYSTEM_KNOCKOUT")
	case most < 2 || most > limit:
		return fault.BadField("maxPlayers", "tournament.maxPlayers", "must be from 2 to {.max}", "max", limit)
	case rounds < 0 || rounds > tournament.MaxRounds || rounds == 0 && system.ByScore():
		return fault.BadField("rounds", "tournament.roundsRange", "must be from 1 to {.max}", "max", tournament.MaxRounds)
	case rounds > system.RoundsFor(most):
		return fault.BadField("rounds", "tournament.roundsAboveOpponents",
			"are more than there are opponents: {.players} players can play at most {.max}", "players", most, "max", system.RoundsFor(most))
	case system == tournament.RoundRobin && rounds > 0 && rounds%2 == 0:
		return fault.BadField("rounds", "tournament.evenRoundRobin",
			"of a round robin are always an odd number; leave them out to have as many as its players need")
	}
	return nil
}

func (t *Tournament) checkScoring() error {
	terms, mcMahon := t.Terms, t.system() == tournament.McMahon
	for _, rank := range [][2]string{{"bar", terms.Bar}, {"floor", terms.Floor}, {"handicapRule.threshold", terms.HandicapRule.GetThreshold()}} {
		if _, err := tournament.ParseRank(rank[1]); err != nil && rank[1] != "" {
			return fault.BadField(rank[0], "tournament.badRank", "must be a rank from 30k to 9d")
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
	if t.Options.TimeControl != nil {
		if _, err := wire.ReadTimeControl(t.Options.TimeControl); err != nil {
			return err
		}
	}
	return options.Check(t.Options)
}

func (t *Tournament) checkTimes() error {
	if pause := t.Terms.RoundBreak.AsDuration(); pause < 0 || pause > longestBreak {
		return fault.BadField("roundBreak", "tournament.roundBreak", "must be from 0 to 30 days")
	}
	if wait := t.Terms.NoShowAfter; wait != nil && (wait.AsDuration() < time.Second || wait.AsDuration() > longestWait) {
		return fault.BadField("noShowAfter", "arranged.noShowAfter", "must be from 1 second to a year")
	}
	return nil
}

func (t *Tournament) checkSchedule() error {
	schedule := t.Terms.Schedule
	switch {
	case len(schedule) > 0 && t.Terms.ManualRounds:
		return fault.BadField("schedule", "tournament.scheduleWithManual", "cannot go with manualRounds")
	case len(schedule) > 1 && t.RoundCount > 0 && len(schedule) != int(t.RoundCount):
		return fault.BadField("schedule", "tournament.scheduleLength",
			"has {.times} {if one .times}time{else}times{end} for {.rounds} {if one .rounds}round{else}rounds{end}; give one for each round, or the first alone",
			"times", len(schedule), "rounds", t.RoundCount)
	}
	least := t.Terms.RoundBreak.AsDuration()
	if control := t.control(); control.System != timecontrol.PerTurn {
		least += 2 * control.Main
	}
	before := time.UnixMilli(t.now)
	for i, at := range schedule {
		path := fmt.Sprintf("schedule[%d]", i)
		switch gap := at.AsTime().Sub(before); {
		case i == 0 && gap <= 0:
			return fault.BadField(path, "tournament.timeInPast", "is in the past")
		case gap <= 0:
			return fault.BadField(path, "tournament.timeOutOfOrder", "must come after the round before")
		case gap > longestWait:
			return fault.BadField(path, "tournament.timeTooFar", "is more than a year's wait")
		case i > 0 && gap < least:
			return fault.BadField(path, "tournament.roundTooShort",
				"leaves round {.round} only {duration .seconds}, and both players' main time and the break take {duration .neededSeconds}",
				"round", i, "seconds", gap, "neededSeconds", least)
		}
		before = at.AsTime()
	}
	return nil
}
