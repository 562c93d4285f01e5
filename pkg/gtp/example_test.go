package gtp_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os/exec"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
)

func ExampleStart() {
	gnugo, err := gtp.Start(exec.Command("gnugo", "--mode", "gtp"))
	if err != nil {
		log.Fatal(err)
	}
	defer gnugo.Close()
	ctx := context.Background()
	if err := gnugo.NewGame(ctx, 9, 7.5); err != nil {
		log.Print(err)
		return
	}
	fmt.Println(gnugo.GenMove(ctx, goban.Black))
}

func ExampleServer_Serve() {
	server := gtp.Server{Name: "First", Version: "1", Engine: firstPoint{}}
	var out bytes.Buffer
	if err := server.Serve(context.Background(), strings.NewReader("1 name\n2 genmove black\n"), &out); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q", &out)
	// Output: "=1 First\n\n=2 A19\n\n"
}
