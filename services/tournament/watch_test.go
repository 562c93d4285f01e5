package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// follower applies a stream of changes.
type follower struct {
	*user
	stream tournamentv1.TournamentService_WatchTournamentClient
	known  *tournamentv1.Tournament
}

func (w *world) follow(u *user) *follower {
	stream := must.Answer(u.WatchTournament(w.Context(), &tournamentv1.WatchTournamentRequest{Id: w.id, Changes: true}))(w)
	return &follower{u, stream, must.Answer(stream.Recv())(w).GetSnapshot()}
}

// catchUp reads until the follower has the latest version, which must be what a read gives.
func (w *world) catchUp(f *follower) (bytes int) {
	w.Helper()
	want := must.Answer(f.GetTournament(w.Context(), &tournamentv1.GetTournamentRequest{Id: w.id}))(w).GetTournament()
	for f.known.Version < want.Version {
		event := must.Answer(f.stream.Recv())(w)
		if event.GetChanges() == nil {
			w.Fatalf("a stream of changes sent %v", event)
		}
		f.known, bytes = client.ApplyTournamentEvent(f.known, event), bytes+proto.Size(event)
	}
	// A deletion changes a name at once, and the version only when the feed tells of it.
	got := proto.CloneOf(f.known)
	account.StripNames(got)
	if account.StripNames(want); !proto.Equal(got, want) {
		w.Fatalf("the changes gave\n%v\nwant\n%v", f.known, want)
	}
	return bytes
}

// stir does something at random to the tournament. Much of it is refused, to no harm.
func (w *world) stir(random *rand.Rand) {
	t, ctx := w.get(), w.Context()
	someone := w.players[random.IntN(len(w.players))]
	switch random.IntN(12) {
	case 0:
		w.players = append(w.players, w.account(fmt.Sprint("player", len(w.players))))
		_, _ = w.director.InviteToTournament(ctx, &tournamentv1.InviteToTournamentRequest{Id: w.id, AccountId: w.players[len(w.players)-1].id})
	case 1, 2:
		_, _ = w.join(someone)
	case 3:
		_, _ = w.withdraw(someone, "")
	case 4:
		_, _ = w.director.SetEntryRank(ctx, &tournamentv1.SetEntryRankRequest{Id: w.id, AccountId: someone.id, Rank: fmt.Sprint(1+random.IntN(9), "k")})
	case 5:
		_, _ = w.start()
		_, _ = w.director.StartRound(ctx, &tournamentv1.StartRoundRequest{Id: w.id, Round: t.Round + 1})
		_, _ = w.send(w.director, "Good luck")
	case 6:
		if w.seed(someone.id) > 6 {
			_, _ = lobbyv1.NewAccountServiceClient(someone.conn).DeleteAccount(ctx, &lobbyv1.DeleteAccountRequest{})
		}
	default:
		for i := len(t.Pairings) - 1; i >= 0 && random.IntN(4) > 0; i-- {
			_, _ = w.correct(t.Pairings[i], []tournamentv1.Outcome{blackWins, whiteWins}[random.IntN(2)])
		}
	}
	time.Sleep(700 * time.Millisecond)
}

func TestAStreamOfChangesGivesWhatAReadDoes(t *testing.T) {
	for seed, system := range []tournamentv1.System{mcMahon, swiss, knockout} {
		t.Run(system.String(), func(t *testing.T) {
			inWorld(t, func(w *world) {
				request := &terms{System: system, ManualRounds: true, Private: true}
				if system != knockout {
					request.Rounds = 5
				}
				w.open(request, 7)
				// The last reads so seldom that it is sent several versions' changes as one.
				player, director, laggard := w.follow(w.players[0]), w.follow(w.director), w.follow(w.players[1])
				random := rand.New(rand.NewPCG(uint64(seed), 23))
				for step := 1; step <= 120; step++ {
					w.stir(random)
					w.catchUp(player)
					if w.catchUp(director); step%40 == 0 {
						w.catchUp(laggard)
					}
				}
				if games := director.known.Pairings; director.known.Round < 2 || games[0].InviteCode == "" || player.known.Pairings[0].InviteCode != "" {
					w.Errorf("the director has %v, and a player %v", games, player.known.Pairings)
				}
			})
		})
	}
}

func TestAResultIsAFewRowsOfTheTournament(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 2}, 60)
		must.Answer(w.start())(w)
		time.Sleep(time.Second)
		f := w.follow(w.players[0])
		w.play(w.round(1)[0])
		time.Sleep(2 * time.Second)
		if bytes, whole := w.catchUp(f), proto.Size(f.known); bytes == 0 || bytes > whole/8 {
			w.Errorf("a result took %d bytes, and the tournament has %d", bytes, whole)
		}
	})
}

// countSnapshots watches from an address, and notes what comes after the first event.
func (w *world) countSnapshots(address string, bytes *atomic.Int64, version *atomic.Int32) {
	anyone := tournamentv1.NewTournamentServiceClient(servertest.From(w, w.server.Conn(), address))
	stream := must.Answer(anyone.WatchTournament(w.Context(), &tournamentv1.WatchTournamentRequest{Id: w.id}))(w)
	must.Answer(stream.Recv())(w)
	go func() {
		for event, err := stream.Recv(); err == nil; event, err = stream.Recv() {
			bytes.Add(int64(proto.Size(event)))
			version.Store(event.GetSnapshot().GetVersion())
		}
	}()
}

// Whole snapshots cost the server no more as their watchers grow in number, and each
// watcher still ends with the latest.
func TestWholeSnapshotsKeepToABudget(t *testing.T) {
	for _, test := range []struct {
		name      string
		address   func(watcher int) string
		perSecond int64
		atOnce    int64
	}{
		{"of the tournament", func(n int) string { return fmt.Sprintf("10.0.%d.%d", n/200, n%200) }, 4 << 20, 4 << 20},
		{"of an address", func(int) string { return "10.0.0.1" }, 1<<20 + 200<<10, 16<<20 + 200*16<<10},
	} {
		t.Run(test.name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				const watchers, seconds = 200, 20
				w.open(&terms{System: swiss, Rounds: 2, Description: strings.Repeat("🏆", 2000)}, 0)
				var bytes atomic.Int64
				var versions [watchers]atomic.Int32
				for n := range watchers {
					w.countSnapshots(test.address(n), &bytes, &versions[n])
				}
				for range 2 * seconds {
					for range 3 {
						w.enter()
					}
					time.Sleep(500 * time.Millisecond)
				}
				if most := test.atOnce + seconds*test.perSecond; bytes.Load() > most || bytes.Load() < most/2 {
					w.Errorf("%d bytes were sent, want up to %d", bytes.Load(), most)
				}
				time.Sleep(15 * time.Second)
				for n := range versions {
					w.want("a watcher's last version", versions[n].Load(), w.get().Version)
				}
			}, func(c *servertest.Config) { c.RateLimit = true })
		})
	}
}

func TestChangesThatAnswerWithTheWholeTournamentWaitForTheirBudget(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 2, Description: strings.Repeat("🏆", 2000)}, 1)
		began, bytes := time.Now(), 0
		for bytes < 14<<20 {
			request := &tournamentv1.SetEntryRankRequest{Id: w.id, AccountId: w.players[0].id, Rank: "3k"}
			bytes += proto.Size(must.Answer(w.director.SetEntryRank(w.Context(), request))(w))
			time.Sleep(5 * time.Millisecond)
		}
		// The first 4 MiB come at once, and then one a second.
		w.want("seconds for 14 MiB", time.Since(began).Round(time.Second), 10*time.Second)
	}, func(c *servertest.Config) { c.RateLimit = true })
}

func TestRetentionDeletesATournamentAfterItsEnd(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: knockout}, 2)
		must.Answer(w.start())(w)
		cancelled := must.Answer(w.director.CreateTournament(w.Context(), &terms{Name: "Off", System: knockout}))(w).GetTournament().GetId()
		must.Answer(w.director.CancelTournament(w.Context(), &tournamentv1.CancelTournamentRequest{Id: cancelled}))(w)
		time.Sleep(100 * time.Second)
		refused(w.director.GetTournament(w.Context(), &tournamentv1.GetTournamentRequest{Id: cancelled}))(w, apiv1.Reason_NOT_FOUND, "no such")
		w.play(w.round(1)...)
		w.finished()
		time.Sleep(35 * time.Second)
		w.get()
		time.Sleep(50 * time.Second)
		must.Do(w.server.Store.Dump(w.Context(), func(c store.Commit) error {
			if c.Key.Kind == "tournament" || c.Key.ID == w.id {
				w.Errorf("the store still has %v with %v", c.Key, c.Shared)
			}
			return nil
		}))
		listed := must.Answer(w.director.ListTournaments(w.Context(), &tournamentv1.ListTournamentsRequest{AccountId: w.players[0].id}))(w)
		w.want("a player's tournaments", len(listed.Tournaments), 0)
	}, func(c *servertest.Config) { c.GameRetention = 40 * time.Second })
}
