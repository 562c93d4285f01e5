package view

import (
	"time"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// Actions returns what the viewer may do now, or nil for a spectator.
func (v Viewer) Actions(now time.Time) *matchv1.Actions {
	if v.Color == game.Nobody {
		return nil
	}
	a := game.At(v.m, now).Actions(v.Color)
	return &matchv1.Actions{
		Move: a.Move, Pass: a.Pass, PassEndsPlay: a.PassEndsPlay, Undo: a.UndoMoveNumber != 0, UndoMoveNumber: a.UndoMoveNumber,
		Claim: a.Claim, ClaimTime: v.atUnlessZero(a.ClaimTime), ClaimGives: a.ClaimGives,
		Adjudicate: a.Adjudicate, AdjudicateTime: v.atUnlessZero(a.AdjudicateTime), Resume: a.Resume,
		Pause: a.Pause, Unpause: a.Unpause, Plan: a.Plan,
	}
}
