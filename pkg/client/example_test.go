package client_test

import (
	"context"
	"fmt"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/fault"
)

// A guest plays a move against the CPU and waits for its reply.
func Example() {
	address, stop := startServer() // such as "localhost:9090" or "https://go.example"
	defer stop()
	ctx := context.Background()

	c, err := client.New(client.Config{Address: address})
	check(err)
	defer c.Close()
	_, err = c.LogInAsGuest(ctx)
	check(err)

	created, err := c.Lobby.CreateMatch(ctx, &lobbyv1.CreateMatchRequest{Mode: matchv1.Mode_MODE_SOLO, BoardSize: 9})
	check(err)
	id := created.GetMatch().GetId()
	_, err = c.Matches.PlayMove(ctx, &matchv1.PlayMoveRequest{Id: id, Point: "E5"})
	check(err)

	for event, err := range c.WatchMatch(ctx, &matchv1.WatchMatchRequest{Id: id, After: proto.Int32(0)}) {
		check(err)
		if move := event.GetMove(); move.GetMoveNumber() == 2 {
			fmt.Println(move.GetColor(), "has replied")
			break
		}
	}

	_, err = c.Matches.PlayMove(ctx, &matchv1.PlayMoveRequest{Id: id, Point: "E5"})
	fmt.Println(fault.ReasonOf(err), fault.From(err).Message)
	// Output:
	// COLOR_WHITE has replied
	// OCCUPIED E5 already has a stone.
}

// An account's owner makes a token once, and a program logs in with it for good.
func ExampleClient_LogInWithAPIToken() {
	address, stop := startServer()
	defer stop()
	ctx := context.Background()

	owner, err := client.New(client.Config{Address: address})
	check(err)
	defer owner.Close()
	_, err = owner.Accounts.CreateAccount(ctx, &lobbyv1.CreateAccountRequest{Name: "robot", Password: "a long password", Bot: true})
	check(err)
	token, err := owner.Accounts.CreateApiToken(ctx, &lobbyv1.CreateApiTokenRequest{Password: "a long password"})
	check(err)

	program, err := client.New(client.Config{Address: address})
	check(err)
	defer program.Close()
	account, err := program.LogInWithAPIToken(ctx, token.GetSecret())
	check(err)
	fmt.Println(account.GetName(), account.GetBot())
	// Output: robot true
}
