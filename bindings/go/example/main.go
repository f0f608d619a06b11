// An opponent rated 1200 opens a game.
package main

import (
	"context"
	"fmt"
	"time"

	chess "libchess"
)

func main() {
	game := chess.NewGame()
	defer game.Close()
	opponent := chess.Search{Rating: 1200, Seed: uint64(time.Now().UnixNano())} // a new seed for each game
	choice, err := game.Choose(context.Background(), opponent)
	if err != nil {
		panic(err)
	}
	fmt.Println("move:", choice.Move)
}
