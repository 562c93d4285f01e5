package tourney

import (
	"slices"

	"github.com/tengen-go/tengen/internal/account"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/words"
)

// Forget takes a deleted account out of the tournament, with its details and all that it wrote.
func (t *Tournament) Forget(accountID string) {
	t.uninvite(accountID)
	t.Barred, t.CoDirectors = without(t.Barred, accountID), without(t.CoDirectors, accountID)
	t.Messages = slices.DeleteFunc(t.Messages, func(m *tournamentv1.TournamentMessage) bool { return m.AuthorId == accountID })
	if i := t.indexOf(accountID); i >= 0 {
		t.withdraw(i, tournamentv1.Withdrawal_WITHDRAWAL_DELETED)
	}
	if accountID == t.DirectorId || slices.Contains(t.Editors, accountID) {
		t.eraseTexts()
	}
	if accountID == t.DirectorId {
		t.loseDirector()
	}
	t.dropNotices(func(n *lobbyv1.TournamentNotice) bool { return n.AccountId == accountID })
}

// loseDirector hands the tournament to its first co-director. With none it runs on by
// itself, or is cancelled if it cannot.
func (t *Tournament) loseDirector() {
	if len(t.CoDirectors) > 0 {
		t.DirectorId, t.CoDirectors = t.CoDirectors[0], t.CoDirectors[1:]
		return
	}
	t.DirectorId, t.DirectorName, t.Terms.ManualRounds = "", account.DeletedName, false
	// No one is left to answer for these.
	t.erasePlayerNames()
	if !t.Over() && (t.needsDirector() || t.State == Open && len(t.Terms.Schedule) == 0) {
		t.end(Cancelled, words.New("tournament.directorDeleted", "The director's account was deleted."))
	}
}

// Export returns what the tournament holds of an account.
func (t *Tournament) Export(accountID string) *lobbyv1.ExportedTournament {
	export := &lobbyv1.ExportedTournament{
		Id: t.Id, Name: t.Name, Description: t.Description, Details: map[string]string{},
		Directed: slices.Contains(t.directors(), accountID) || slices.Contains(t.Editors, accountID),
	}
	for field, value := range t.DetailsOf(accountID).ProtoReflect().Range {
		export.Details[field.JSONName()] = value.String()
	}
	for _, m := range t.Messages {
		if m.AuthorId == accountID {
			export.Messages = append(export.Messages, m.Text)
		}
	}
	return export
}
