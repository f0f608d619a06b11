package chess

import (
	"context"
	"errors"
	"fmt"
	"math"
	"testing"
)

func TestSeveralOutputs(t *testing.T) {
	reason, culprits := PositionStart().DiagnoseMove(Move{From: A1, To: A3})
	equal(t, reason, IllegalBlocked)
	equal(t, culprits, 1<<8)
}

func TestStructsAndListsGoIn(t *testing.T) {
	board, setup := must(PositionFromFEN("4k3/8/8/8/8/8/8/4K2R w K - 0 1")).Board(), NewSetup()
	setup.SideToMove = Black
	equal(t, must(must(PositionFromBoard(board, nil, &setup)).FEN()), "4k3/8/8/8/8/8/8/4K2R b - - 0 1")
	equal(t, must(PositionFromBoard(board, nil, nil)).SideToMove(), White)
	search := Search{MaxDepth: 2, RootMoves: []Move{{From: 8, To: 16}}}
	equal(t, must(NewGame().Choose(context.Background(), search)).Move.String(), "a2a3")
}

func TestBytes(t *testing.T) {
	chess960 := must(PositionStartChess960(100))
	equal(t, must(PositionFromPacked(chess960.Pack())).Equals(chess960), true)
	_, err := PGNFromBytes(nil)
	equal(t, errors.Is(err, ErrNotFound), true)
}

func TestANumberNeverWrapsRound(t *testing.T) {
	_, err := must(PGNFromGame(NewGame())).Node(math.MinInt)
	equal(t, errors.Is(err, ErrNotFound), true)
	_, err = PositionStartChess960(math.MinInt)
	equal(t, errors.Is(err, ErrInvalidArgument), true)
}

func TestProgress(t *testing.T) {
	engine, game, depths := must(NewEngine(1024)), NewGame(), []int{}
	must(engine.Search(context.Background(), game, Search{MaxDepth: 4}, func(line Choice) { depths = append(depths, line.Depth) }))
	equal(t, fmt.Sprint(depths), "[1 2 3 4]")

	defer func() {
		equal(t, fmt.Sprint(recover()), "from a callback")
		equal(t, engine.Clear() == nil, true)
	}()
	must(engine.Search(context.Background(), game, Search{Infinite: true}, func(Choice) { panic("from a callback") }))
}

func TestRawHandle(t *testing.T) {
	game := NewGame()
	equal(t, game.Handle() != nil, true)
	game.Close()
	equal(t, game.Handle() == nil, true)
}
