package tourney

import (
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

var (
	countryCode = regexp.MustCompile(`^([A-Z]{2})?$`)
	egfPIN      = regexp.MustCompile(`^([0-9]{8})?$`)
)

// readDetails returns details as they are stored: nil if there are none. path is their field's.
func readDetails(path string, d *tournamentv1.EntryDetails) (details *tournamentv1.EntryDetails, _ error) {
	d = &tournamentv1.EntryDetails{
		GivenName: strings.TrimSpace(d.GetGivenName()), FamilyName: strings.TrimSpace(d.GetFamilyName()), Club: strings.TrimSpace(d.GetClub()),
		Country: strings.ToUpper(strings.TrimSpace(d.GetCountry())), EgfPin: strings.TrimSpace(d.GetEgfPin()),
	}
	switch {
	case !isLine(d.GivenName):
		return nil, badLine(path + ".givenName")
	case !isLine(d.FamilyName):
		return nil, badLine(path + ".familyName")
	case !isLine(d.Club):
		return nil, badLine(path + ".club")
	case !countryCode.MatchString(d.Country):
		return nil, fault.BadField(path+".country", "tournament.badCountry", "must be a country's two letters, such as DK")
	case !egfPIN.MatchString(d.EgfPin):
		return nil, fault.BadField(path+".egfPin", "tournament.badPin", "must be the eight digits of an EGF PIN")
	case proto.Size(d) > 0:
		details = d
	}
	return details, nil
}

// checkPINIsNew catches a director's slip. A player is not checked, who could learn from
// a refusal whose PIN is in the tournament.
func (t *Tournament) checkPINIsNew(field, pin string) error {
	if pin != "" && slices.ContainsFunc(t.Players, func(p *stored.Player) bool { return p.Details.GetEgfPin() == pin }) {
		return fault.BadField(field, "tournament.pinTaken", "is that of another player")
	}
	return nil
}

// SetDetails replaces what the directors know of a player.
func (t *Tournament) SetDetails(id string, details *tournamentv1.EntryDetails) error {
	i, err := t.player("accountId", id)
	if err == nil {
		details, err = readDetails("details", details)
	}
	if err != nil {
		return err
	}
	p := t.Players[i]
	if p.Entry.Withdrawal == tournamentv1.Withdrawal_WITHDRAWAL_DELETED {
		// Nothing would erase them again.
		return fault.BadField("accountId", "tournament.notEntered", "has not entered the tournament")
	}
	if !strings.EqualFold(p.Details.GetClub(), details.GetClub()) && t.begun() < int(t.Terms.ClubsApartRounds) {
		t.unpair()
	}
	p.Details = details
	return nil
}

// DetailsOf returns an account's own details, or nil.
func (t *Tournament) DetailsOf(accountID string) *tournamentv1.EntryDetails {
	if i := t.indexOf(accountID); i >= 0 {
		return t.Players[i].Details
	}
	return nil
}
