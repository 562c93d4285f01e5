package tournamentinfo

import "strconv"

// The labels of a tournament's matches.
const (
	labelTournament = "tournament"
	labelRound      = "round"
	labelBoard      = "board"
	// labelListing finds the matches of one round.
	labelListing = "tournamentRound"
)

// Place is where a game is in a tournament. Round and Board count from 1.
type Place struct {
	ID           string
	Round, Board int
}

// PlaceOf returns what a match's labels say. Its ID is empty unless they are a tournament's,
// since another service may have a label `tournament` of its own.
func PlaceOf(labels map[string]string) Place {
	p := Place{ID: labels[labelTournament]}
	p.Round, _ = strconv.Atoi(labels[labelRound])
	p.Board, _ = strconv.Atoi(labels[labelBoard])
	if labels[labelListing] != p.listing() {
		return Place{}
	}
	return p
}

// Labels returns those of the game's match.
func (p Place) Labels() map[string]string {
	return map[string]string{labelTournament: p.ID, labelRound: strconv.Itoa(p.Round), labelBoard: strconv.Itoa(p.Board), labelListing: p.listing()}
}

// Filter returns the label that lists the matches of the round, or with none all of the tournament's.
func (p Place) Filter() string {
	if p.Round == 0 {
		return labelTournament + "=" + p.ID
	}
	return labelListing + "=" + p.listing()
}

func (p Place) listing() string { return p.ID + "/" + strconv.Itoa(p.Round) }
