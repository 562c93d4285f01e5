package tourney

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/timecontrol"
)

// plannedTime returns when a round, from 0, is due by the schedule and the interval, or 0.
func (t *Tournament) plannedTime(round int) int64 {
	schedule, interval := t.Terms.Schedule, t.Terms.RoundInterval.AsDuration().Milliseconds()
	switch last := len(schedule) - 1; {
	case round <= last:
		return schedule[round].AsTime().UnixMilli()
	case interval == 0:
		return 0
	case last >= 0:
		return schedule[last].AsTime().UnixMilli() + int64(round-last)*interval
	case t.begun() > 0:
		return t.Rounds[0].StartTime + int64(round)*interval
	default:
		return 0
	}
}

// continueSchedule keeps a schedule's last gap, if the players need more rounds than it
// has times. Those rounds would otherwise be played in one sitting.
func (t *Tournament) continueSchedule() {
	schedule := t.Terms.Schedule
	if last := len(schedule) - 1; last > 0 && len(schedule) < int(t.RoundCount) && t.Terms.RoundInterval == nil {
		t.Terms.RoundInterval = durationpb.New(schedule[last].AsTime().Sub(schedule[last-1].AsTime()))
	}
}

// beginTime returns the earliest that the next round may begin, or 0 for at once.
func (t *Tournament) beginTime() int64 {
	begun := t.begun()
	at := t.plannedTime(begun)
	if pause := t.Terms.RoundBreak.AsDuration(); begun > 0 && pause > 0 && t.Rounds[begun-1].EndTime != 0 {
		at = max(at, t.Rounds[begun-1].EndTime+pause.Milliseconds())
	}
	return at
}

// nextRoundTime returns when the next round is due, or 0 if there is none or it has no time.
func (t *Tournament) nextRoundTime() int64 {
	if t.Over() || t.Terms.ManualRounds || t.State == Running && t.begun() == int(t.RoundCount) {
		return 0
	}
	return t.beginTime()
}

// roundTimes returns when each round began or is due, as far as that is known.
func (t *Tournament) roundTimes() (times []*timestamppb.Timestamp) {
	for _, round := range t.Rounds[:t.begun()] {
		times = append(times, timestamp(round.StartTime))
	}
	rounds := int(t.RoundCount)
	if rounds == 0 {
		rounds = max(len(t.Terms.Schedule), t.library(nil).RoundsFor(len(t.Players)))
	}
	for at := t.nextRoundTime(); at != 0 && len(times) < rounds; at = t.plannedTime(len(times)) {
		times = append(times, timestamp(at))
	}
	return times
}

// pastSchedule returns the times of the rounds that have begun. One that began late keeps
// its planned time, so that an interval goes on from that.
func (t *Tournament) pastSchedule() (times []*timestamppb.Timestamp) {
	for i, round := range t.Rounds[:t.begun()] {
		times = append(times, timestamp(min(cmp.Or(t.plannedTime(i), round.StartTime), round.StartTime)))
	}
	return times
}

func (t *Tournament) checkTimes() error {
	terms := t.Terms
	for _, term := range []struct {
		field  string
		length *durationpb.Duration
	}{{"roundBreak", terms.RoundBreak}, {"remindBefore", terms.RemindBefore}} {
		if length := term.length.AsDuration(); length < 0 || length > longestBreak {
			return fault.BadField(term.field, "tournament.roundBreak", "must be from 0 to 30 days")
		}
	}
	for _, term := range []struct {
		field  string
		length *durationpb.Duration
	}{{"noShowAfter", terms.NoShowAfter}, {"roundInterval", terms.RoundInterval}, {"startWindow", terms.StartWindow}} {
		if length := term.length.AsDuration(); term.length != nil && (length < time.Second || length > longestWait) {
			return fault.BadField(term.field, "arranged.noShowAfter", "must be from 1 second to a year")
		}
	}
	switch {
	case terms.ManualRounds && len(terms.Schedule) > t.begun():
		return fault.BadField("schedule", "tournament.scheduleWithManual", "cannot go with manualRounds")
	case terms.ManualRounds && terms.RoundInterval != nil:
		return fault.BadField("roundInterval", "tournament.scheduleWithManual", "cannot go with manualRounds")
	case terms.RoundInterval != nil:
		return t.checkGap("roundInterval", t.begun()+1, terms.RoundInterval.AsDuration())
	}
	return nil
}

// checkGap refuses too short a time from the beginning of a round to that of the next.
func (t *Tournament) checkGap(field string, round int, gap time.Duration) error {
	least := t.Terms.RoundBreak.AsDuration()
	if control := t.control(); control.System != timecontrol.PerTurn {
		least += 2 * control.Main
	}
	switch window := t.Terms.StartWindow.AsDuration(); {
	case gap < least:
		return fault.BadField(field, "tournament.roundTooShort",
			"leaves round {.round} only {duration .seconds}, and both players' main time and the break take {duration .neededSeconds}",
			"round", round, "seconds", gap, "neededSeconds", least)
	case gap < window:
		return fault.BadField(field, "tournament.windowTooLong",
			"leaves round {.round} only {duration .seconds}, and its players have {duration .neededSeconds} to start their games",
			"round", round, "seconds", gap, "neededSeconds", window)
	}
	return nil
}

// checkSchedule checks the times of the rounds to come. One that is among the old
// times may have passed, since a round waits for the one before it.
func (t *Tournament) checkSchedule(old []*timestamppb.Timestamp) error {
	schedule, rounds := t.Terms.Schedule, int(t.RoundCount)
	if short := len(schedule) > 1 && len(schedule) < rounds && t.Terms.RoundInterval == nil; t.State == Open && (short || rounds > 0 && len(schedule) > rounds) {
		return fault.BadField("schedule", "tournament.scheduleLength",
			"has {.times} {if one .times}time{else}times{end} for {.rounds} {if one .rounds}round{else}rounds{end}; give one for each round, or the first alone",
			"times", len(schedule), "rounds", rounds)
	}
	before, first := time.UnixMilli(t.now), t.begun()
	for i := first; i < len(schedule); i++ {
		path, at := fmt.Sprintf("schedule[%d]", i), schedule[i].AsTime()
		switch gap, kept := at.Sub(before), slices.ContainsFunc(old, func(o *timestamppb.Timestamp) bool { return o.AsTime().Equal(at) }); {
		case at.UnixMilli() <= t.now && !kept && (i == first || gap > 0):
			return fault.BadField(path, "tournament.timeInPast", "is in the past")
		case gap > longestWait:
			return fault.BadField(path, "tournament.timeTooFar", "is more than a year's wait")
		case i == first:
		case gap <= 0:
			return fault.BadField(path, "tournament.timeOutOfOrder", "must come after the round before")
		default:
			if err := t.checkGap(path, i, gap); err != nil {
				return err
			}
		}
		before = at
	}
	return nil
}
