// An opponent rated 1200 opens a game.
package main

import (
	"context"
	"fmt"

	chess "libchess"
)

func main() {
	game := chess.NewGame()
	defer game.Close()
	choice, err := game.Choose(context.Background(), chess.Search{Rating: 1200})
	if err != nil {
		panic(err)
	}
	fmt.Println("move:", choice.Move)
}
