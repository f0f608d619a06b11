// A bot of level 8 opens a game.
package main

import (
	"context"
	"fmt"

	chess "libchess"
)

func main() {
	game := chess.NewGame()
	defer game.Close()
	choice, err := game.Choose(context.Background(), chess.Search{Level: 8})
	if err != nil {
		panic(err)
	}
	fmt.Println("move:", choice.Move)
}
