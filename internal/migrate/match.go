package migrate

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/migrate/internal/old"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/wakeup"
	"github.com/tengen-go/tengen/internal/wire"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
)

const matchKind, reviewKind = "match", "review"

// ArchivedMatch returns a finished match with its logs in the current format. review is
// the value of the entity of kind "review" that had its id, or nil.
func ArchivedMatch(c store.Commit, review []byte) (_ store.Commit, err error) {
	if c.Value, err = withReview(c.Value, review); err != nil {
		return c, err
	}
	c.Appends = slices.Clone(c.Appends)
	for i := 0; err == nil && i < len(c.Appends); i++ {
		if upgrade := chatLogs[c.Appends[i].Log]; upgrade != nil {
			c.Appends[i].Entries, err = upgradeEach(c.Appends[i].Entries, upgrade)
		}
	}
	return c, err
}

func withReview(value, review []byte) ([]byte, error) {
	m, err := readMatch(value)
	if err != nil {
		return nil, err
	}
	if len(review) > 0 {
		m.KeptReview = review[1:]
	}
	return store.Marshal(m)
}

// Restoring brings a piece of a finished match up to date on its way out of a backup,
// since it may go on to the archive before [Entities] runs. It leaves any other commit as it is.
func Restoring(c store.Commit) (store.Commit, error) {
	if c.Key.Kind != matchKind || len(c.Value) == 0 || c.Value[0] > 2 {
		return c, nil
	}
	if m, err := readMatch(c.Value); err != nil || m.GetPhase() != matchv1.Phase_PHASE_FINISHED {
		return c, err
	}
	return ArchivedMatch(c, nil)
}

// readMatch decodes a match of any format as one of the current.
func readMatch(value []byte) (*old.Match, error) {
	m := &old.Match{}
	err := store.Unmarshal(value, m)
	account.StripNames(m)
	dropTitle(m.GetArrangement().GetLabels())
	if err == nil && m.GetSettings() != nil {
		convertSettings(m)
	}
	// Medium was 2d, and a game from before there were ranks goes on at that strength.
	if s := m.GetOptions(); s.GetCpuRank() == "" && s.GetCpuLevel() == gamev1.CpuLevel_CPU_LEVEL_MEDIUM && m.GetPhase() != matchv1.Phase_PHASE_FINISHED {
		s.CpuRank = "2d"
	}
	return m, err
}

func convertSettings(m *old.Match) {
	s := m.GetSettings()
	m.Settings, m.HoldTime, m.Start = nil, 0, s.GetStart()
	m.Options = &matchv1.Settings{
		Mode: s.GetMode(), BoardSize: s.GetBoardSize(), Rules: s.GetRules(), Komi: new(s.GetKomi()), Handicap: s.GetHandicap(),
		KoRule: s.GetKoRule(), TimeControl: timeControl(s.GetTimeControl()), OnTimeout: s.GetOnTimeout(), CpuLevel: s.GetCpuLevel(),
		Rated: s.GetRated(), Private: s.GetPrivate(),
	}
	if counting := m.GetCounting(); counting != nil {
		counting.Judged = counting.GetJudgement() != nil || m.Result != nil
		counting.Edited = len(counting.GetMarking().GetDeadStones()) > 0
	}
}

func timeControl(c *old.TimeControl) *clockv1.TimeControl {
	ms := func(n int64) time.Duration { return time.Duration(n) * time.Millisecond }
	return wire.TimeControl(timecontrol.Control{
		System: timecontrol.System(c.GetSystem()), Periods: int(c.GetPeriods()), Stones: int(c.GetStones()),
		Main: ms(c.GetMain()), Increment: ms(c.GetIncrement()), Max: ms(c.GetMax()), Period: ms(c.GetPeriod()),
	})
}

// upgradeMatch also moves a match of format 1 to the new lists. It wakes an unfinished one,
// so that the match service works out when it is next due.
func upgradeMatch(ctx context.Context, s store.Store, id string, value []byte) (*store.Commit, error) {
	m, err := readMatch(value)
	if err != nil {
		return nil, err
	}
	commit := &store.Commit{}
	if value[0] == 1 && m.GetPhase() != matchv1.Phase_PHASE_FINISHED {
		commit.Shared = append(relist(m), store.IndexChange{Index: wakeup.Index, Score: time.Now().UnixMilli()})
	}
	for _, log := range slices.Sorted(maps.Keys(chatLogs)) {
		if err == nil && m.GetSpectatorSeq() > 0 {
			err = upgradeLog(ctx, s, store.Key{Kind: matchKind, ID: id}, log, commit, chatLogs[log])
		}
	}
	if err == nil {
		commit.Value, err = store.Marshal(m)
	}
	return commit, err
}

// relist moves a public match from a list of format 1, whose scores had room for only
// three rule sets, to the list of format 2.
func relist(m *old.Match) []store.IndexChange {
	s, list := m.GetOptions(), "match-live"
	if s.GetPrivate() || s.GetMode() == matchv1.Mode_MODE_SOLO {
		return nil
	}
	if m.GetPhase() == matchv1.Phase_PHASE_OPEN {
		list = "match-open"
	}
	control, _ := wire.ReadTimeControl(s.GetTimeControl())
	speed := wire.Speed(control.Speed()) - clockv1.Speed_SPEED_BLITZ
	score := m.GetCreateTime()<<11 | int64(s.GetBoardSize()-5)<<7 | int64(speed)<<5 | int64(s.GetRules())<<1
	if s.GetRated() {
		score |= 1
	}
	return []store.IndexChange{{Index: list, Remove: true}, {Index: list + "-2", Score: score}}
}

// foldReview copies a review into its match, and only then has it deleted.
func foldReview(ctx context.Context, s store.Store, id string, review []byte) (*store.Commit, error) {
	return &store.Commit{Delete: true}, rewrite(ctx, s, store.Key{Kind: matchKind, ID: id}, func(value []byte) (*store.Commit, error) {
		value, err := withReview(value, review)
		return &store.Commit{Value: value}, err
	})
}
