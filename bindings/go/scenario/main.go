// The program of bindings/c/scenario.c.
package main

import (
	"context"
	"fmt"
	"os"

	chess "libchess"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func main() {
	game := chess.NewGame()
	defer game.Close()
	check(game.SetTimeControl("180+2"))
	for game.Ply() < 40 && game.Result() == chess.ResultNone {
		side := chess.Side(game.Ply() % 2)
		clock := must(game.Clock(side, 0))
		player := chess.Search{
			Rating:    map[chess.Side]int{chess.White: 1500, chess.Black: 600}[side],
			Seed:      7,
			Remaining: clock.Remaining,
			Increment: clock.Increment,
		}
		move := must(game.Choose(context.Background(), player)).Move
		must(game.PlayTimed(move, must(game.Advise(side, player)).ThinkTime))
		fmt.Println(move, clock.Remaining.Milliseconds())
	}

	pgn := must(chess.PGNFromGame(game))
	defer pgn.Close()
	review := must(chess.NewReview(game, chess.Search{MaxNodes: 2000}))
	defer review.Close()
	for ply, verdict := range must(review.Run(context.Background(), nil)) {
		if verdict.Reason != chess.ReasonNone {
			fmt.Printf("reason %d %d: %s\n", ply, len(verdict.Line), verdict.Text)
		}
	}
	check(review.Annotate(pgn))

	removed := must(pgn.AddMove(chess.PGNRoot, must(chess.MoveFromUCI("h2h4"))))
	kept := must(pgn.AddMove(chess.PGNRoot, must(chess.MoveFromUCI("a2a3"))))
	check(pgn.RemoveNode(removed))
	check(pgn.SetCommentText(kept, "Anderssen's move ♙"))
	check(pgn.SetArrows(kept, []chess.Arrow{{From: chess.B2, To: chess.B4, Color: chess.ColorBlue}}))
	check(pgn.MakeMainLine(kept))

	check(os.WriteFile("scenario.pgn", must(pgn.Bytes()), 0o644))
	again := must(chess.PGNFromBytes(must(os.ReadFile("scenario.pgn"))))
	defer again.Close()
	fmt.Print(must(again.Text()))
}
