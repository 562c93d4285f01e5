package stream

import (
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/challenges"
	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/quickmatch"
)

// ticketEvents tells of the tickets that were made or closed between two readings.
func ticketEvents(before, after *stored.Account) []*lobbyv1.PlayerEvent {
	var events []*lobbyv1.PlayerEvent
	for _, ticket := range after.GetTickets() {
		if !slices.ContainsFunc(before.GetTickets(), func(old *stored.Ticket) bool {
			return old.GetId() == ticket.GetId() && quickmatch.Unclosed(old) == quickmatch.Unclosed(ticket)
		}) {
			events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Ticket{Ticket: quickmatch.Show(ticket, time.Now())}})
		}
	}
	return events
}

// challengeEvents does the same for challenges.
func challengeEvents(before, after *stored.Account) []*lobbyv1.PlayerEvent {
	var events []*lobbyv1.PlayerEvent
	for _, c := range after.GetChallenges() {
		if !slices.ContainsFunc(before.GetChallenges(), func(old *stored.Challenge) bool {
			return old.GetId() == c.GetId() && old.GetState() == c.GetState()
		}) {
			events = append(events, &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Challenge{Challenge: challenges.Show(c)}})
		}
	}
	return events
}

func finished(entry *lobbyv1.HistoryEntry) *lobbyv1.PlayerEvent {
	return &lobbyv1.PlayerEvent{Kind: &lobbyv1.PlayerEvent_Finished{Finished: entry}}
}
