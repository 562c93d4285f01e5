package tournament_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/pkg/tournament"
)

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"Ann": "Ann", "Иван": "Иван", `a,"b"`: `a,"b"`, "Mark": "Mark", "May": "May",
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", " =1": "' =1", "\t=1": "' =1",
		"007": "'007", "1e5": "'1e5", "TRUE": "'TRUE", "Mar-5": "'Mar-5", "a;=1": "a =1", "a\r\n=1": "a  =1",
	} {
		event := field(tournament.Swiss, 1)
		event.Players[0].Name = name
		rows, err := csv.NewReader(bytes.NewReader(event.CSV())).ReadAll()
		if err != nil || rows[1][2] != want {
			t.Errorf("%q gives %q, %v; want %q", name, rows, err, want)
		}
	}
}

func TestExports(t *testing.T) {
	event := played(field(tournament.Swiss, 4), "A>B C", "C=A B<D")
	event.AbsentPoints = 0.5
	event.Rounds[0].Games[0].Handicap, event.Rounds[1].Games[1].ByDefault = 2, true
	for i, name := range []string{"Zoë van Dijk", "b;|\n1", "李", "Dee"} {
		event.Players[i].Name = name
	}
	day := time.Date(2030, 5, 1, 0, 0, 0, 0, time.UTC)
	want := `; CL[D]
; EV[Spring open]
; DT[2030-05-01,2030-05-02]
; HA[h9]
; KM[6.5]
; TM[45]
;
; Pl Name          Rk  Co Club Score SOS SOSOS Rounds
1    Zoe  van_Dijk 30k xx xxxx 1.5   1.5 4.5   4+/b2 2=/w0
2    Li   _        30k xx xxxx 1.5   1.5 1.5   0+    1=/b0
3    Dee  _        30k xx xxxx 1.5   0   3     0=    0+
4    b    1        30k xx xxxx 0     3   1.5   1-/w2 0-
`
	if got := string(event.EGF(tournament.Event{Name: "Spring]\nopen", First: day, Last: day.AddDate(0, 0, 1), Komi: 6.5, Time: 45 * time.Minute, Class: "D"})); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	want = "\ufeffNo,Place,Name,Rank,Score,SOS,SOSOS,Direct,Round 1,Round 2,Wins\r\n1,1,Zoë van Dijk,30k,1.5,1.5,4.5,0,4+/b2,2=/w0,1.5\r\n"
	if got := string(event.CSV()); !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want it to begin %q", got, want)
	}
}

func TestTheTableTransliteratesNames(t *testing.T) {
	for want, player := range map[string]tournament.Player{
		"Soren Moller 30k xx xxxx":                        {Name: "Søren Møller"},
		"Ivan Petrov 30k xx xxxx":                         {Name: "Иван Петров"},
		"Li Chang_Hao 30k xx xxxx":                        {Name: "李昌镐"},
		"isedol _ 30k xx xxxx":                            {Name: "이세돌"},
		"Player_1 _ 30k xx xxxx":                          {Name: "🙂"},
		"van_der_Berg Lukasz 30k PL Lodz 0 0 0 |12345678": {Name: "luk", FamilyName: "van der Berg", GivenName: "Łukasz", Country: "PL", Club: "Łódź;Go", PIN: "12345678"},
	} {
		event := tournament.Tournament{System: tournament.Swiss, Players: []tournament.Player{player}}
		if got := strings.Join(strings.Fields(string(event.EGF(tournament.Event{}))), " "); !strings.Contains(got, " 1 "+want) || strings.Contains(got, "CL[") {
			t.Errorf("got %s, want %s and no class", got, want)
		}
	}
}

func TestTheClassFollowsTheClock(t *testing.T) {
	const m, s = time.Minute, time.Second
	for _, c := range []struct {
		control           timecontrol.Control
		overBoard, online string
	}{
		{timecontrol.Control{System: timecontrol.Byoyomi, Main: 60 * m, Period: 20 * s, Periods: 3}, "A", "D"},
		{timecontrol.Control{System: timecontrol.Byoyomi, Main: 60 * m, Period: 19 * s, Periods: 3}, "B", "D"},
		{timecontrol.Control{System: timecontrol.Fischer, Main: 45 * m, Increment: 15 * s}, "A", "D"},
		{timecontrol.Control{System: timecontrol.Fischer, Main: 20 * m, Increment: 5 * s}, "C", ""},
		{timecontrol.Control{System: timecontrol.Canadian, Main: 39 * m, Period: 5 * m, Stones: 10}, "C", ""},
		{timecontrol.Control{System: timecontrol.Absolute, Main: 29 * m}, "", ""},
		{timecontrol.Control{System: timecontrol.PerTurn, Main: 24 * time.Hour}, "", ""},
	} {
		if overBoard, online := tournament.Class(c.control, false), tournament.Class(c.control, true); overBoard != c.overBoard || online != c.online {
			t.Errorf("%+v: got %q and %q", c, overBoard, online)
		}
	}
}

func Example() {
	event := tournament.Tournament{System: tournament.Swiss, ByePoints: 1, Players: []tournament.Player{
		{Name: "Ann", Rating: 1900}, {Name: "Ben", Rating: 1700}, {Name: "Cho", Rating: 1500},
	}}
	round, err := event.Pair()
	if err != nil {
		panic(err)
	}
	round.Games[0].Result = tournament.WhiteWins
	event.Rounds = append(event.Rounds, round)
	for _, s := range event.Standings() {
		fmt.Println(s.Place, event.Players[s.Player].Name, s.Score, s.SOS)
	}
	// Output:
	// 1 Ann 1 0
	// 2 Cho 1 0
	// 3 Ben 0 1
}
