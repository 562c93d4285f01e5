package view

import (
	"fmt"
	"slices"
	"strings"
	"time"

	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// RecordHeader returns a record with the match's terms, players, result and date.
func (v Viewer) RecordHeader() *rulesv1.Record {
	m, s := v.m, v.m.GetOptions()
	return &rulesv1.Record{
		BoardSize: s.GetBoardSize(), Rules: s.GetRules(), Komi: s.GetKomi(), Handicap: s.GetHandicap(), StartPrisoners: s.GetStartPrisoners(),
		Black: v.recordPlayer(m.GetBlack()), White: v.recordPlayer(m.GetWhite()),
		Result: m.GetResult().GetText(), Date: time.UnixMilli(m.GetCreateTime()).UTC().Format(time.DateOnly),
	}
}

// Record returns the game for an SGF file, given the whole public log.
func (v Viewer) Record(log []game.Entry) *rulesv1.Record {
	m, s := v.m, v.m.GetOptions()
	control, line := game.Control(s), game.LineOf(log)
	// A record has free handicap stones in its first position, and not as moves.
	start, placed := game.AfterHandicap(m, line)
	comments := v.comments(log)
	line, comments = line[placed:], append([][]string{slices.Concat(comments[:placed+1]...)}, comments[placed+1:]...)
	record := v.RecordHeader()
	record.Start, record.Comment = start, strings.Join(comments[0], "\n")
	if m.GetAnnulled() {
		annulled := words.New("record.annulled", "A moderator annulled this game.")
		record.Comment = strings.TrimSpace(v.Language.Say(annulled) + "\n" + record.Comment)
	}
	record.MainTime, record.Overtime = recordControl(control)
	for i, turn := range line {
		move := &rulesv1.RecordMove{Color: turn.Color, Point: turn.Point, Comment: strings.Join(comments[i+1], "\n")}
		if turn.After != nil {
			left := game.Left(turn.After, turn.Color)
			move.TimeLeft = new(float32(left.Main.Seconds()))
			if left.Main == 0 {
				move.TimeLeft, move.OvertimeLeft = new(float32(left.Period.Seconds())), int32(left.Periods+left.Stones)
			}
		}
		record.Moves = append(record.Moves, move)
	}
	return record
}

// comments returns the chat before the first move and after each move. What was
// said about moves that were taken back goes to the move before them.
func (v Viewer) comments(log []game.Entry) [][]string {
	comments := [][]string{nil}
	for _, entry := range log {
		switch kind := entry.Event.GetKind().(type) {
		case *stored.Event_Move:
			comments = append(comments, nil)
		case *stored.Event_Undone:
			kept := kind.Undone.GetMoveCount()
			comments = append(comments[:kept], slices.Concat(comments[kept:]...))
		case *stored.Event_Chat:
			if message := v.Message(entry); !message.GetMuted() && !message.GetRemoved() {
				comments[len(comments)-1] = append(comments[len(comments)-1], v.Language.Say(v.describeMessage(message)))
			}
		}
	}
	return comments
}

func (v Viewer) recordPlayer(seat *stored.Seat) *rulesv1.RecordPlayer {
	return &rulesv1.RecordPlayer{Name: v.Names[seat.GetId()].Name, Rank: seat.GetRank()}
}

// recordControl spells overtime as other servers' records do.
func recordControl(c timecontrol.Control) (mainTime float32, overtime string) {
	switch c.System {
	case timecontrol.PerTurn:
		return 0, fmt.Sprintf("%.f simple", c.Main.Seconds())
	case timecontrol.Fischer:
		overtime = fmt.Sprintf("%.f fischer", c.Increment.Seconds())
	case timecontrol.Byoyomi:
		overtime = fmt.Sprintf("%dx%.f byo-yomi", c.Periods, c.Period.Seconds())
	case timecontrol.Canadian:
		overtime = fmt.Sprintf("%d/%.f Canadian", c.Stones, c.Period.Seconds())
	}
	return float32(c.Main.Seconds()), overtime
}
