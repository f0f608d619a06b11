package chess

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestPositions(t *testing.T) {
	start := PositionStart()
	defer start.Close()
	equal(t, must(start.Perft(4)), 197281)
	next := must(start.MakeMove(must(start.ParseMove("e4"))))
	equal(t, must(next.FEN()), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1")
	equal(t, next.Board()[28], Piece{PiecePawn, White})
	equal(t, len(must(PositionFromFEN("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -")).LegalMoves()), 218)
	next.Close()
	_, err := next.FEN()
	equal(t, errors.Is(err, ErrClosed), true)
}

func TestErrors(t *testing.T) {
	_, err := PositionFromFEN("8/8/8/8/8/8/8/8 w")
	equal(t, strings.Contains(err.Error(), "one king"), true)
	equal(t, errors.Is(NewGame().PlayText("e5"), ErrIllegalMove), true)
	equal(t, errors.Is(NewGame().PlayText("e4\x00x"), ErrInvalidArgument), true)
}

func TestSankiDrop(t *testing.T) {
	game := must(NewGameFrom(must(PositionFromFEEN("7k^/6ff/8/8/8/8/8/K^7 R/ J/j"))))
	equal(t, game.Position().HandCount(White, PieceRook), 1)
	equal(t, game.PlayText("R@a8") == nil, true)
	equal(t, fmt.Sprint(game.Status(), game.Result(), game.Moves()), "checkmate white_wins [R@a8]")
}

func TestSameChoiceAsC(t *testing.T) {
	choice := must(NewGame().Choose(context.Background(), Search{MaxNodes: 20000}))
	equal(t, fmt.Sprint(choice.Move, choice.Centipawns, choice.Nodes), os.Getenv("CHESS_EXPECTED_CHOICE"))
}

func TestCancelledSearch(t *testing.T) {
	engine, game := must(NewEngine(1024)), NewGame()
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		for line, _ := engine.Progress(); line == nil || line.Depth < 5; line, _ = engine.Progress() {
		}
		cancel()
	}()
	choice, err := engine.Search(ctx, game, Search{Infinite: true}, nil)
	equal(t, errors.Is(err, context.Canceled) && choice.Depth >= 5 && game.Play(choice.Move) == nil, true)
}

func TestSlices(t *testing.T) {
	engine, game, search := must(NewEngine(1024)), NewGame(), Search{Level: 12, Seed: 1, Style: StyleSolid}
	equal(t, engine.Begin(game, search) == nil, true)
	for !must(engine.Step(100)) {
	}
	equal(t, game.Play(must(engine.Finish()).Move) == nil, true)
}

func TestPGNAndReview(t *testing.T) {
	reader := NewPGNReader(iotest.OneByteReader(strings.NewReader("1. e5 *\n\n[White \"A\"]\n1. f3 e5 2. g4 Qh4# 0-1")))
	defer reader.Close()
	_, err := reader.Next()
	equal(t, errors.Is(err, ErrIllegalMove), true)
	pgn := must(reader.Next())
	_, err = reader.Next()
	equal(t, err == io.EOF, true)
	review := must(NewReview(must(pgn.Game(pgn.LastNode())), Search{MaxNodes: 2000}))
	for must(review.Step()) > 0 {
	}
	equal(t, must(review.Verdict(2)).MoveClass.String(), "blunder")
	equal(t, review.Annotate(pgn) == nil && pgn.SetTag("Black", "B") == nil, true)
	equal(t, strings.Contains(must(pgn.Text()), "g4 $4"), true)
	equal(t, must(pgn.Tag("White")), "A")
}

func TestSeek(t *testing.T) {
	reader := NewPGNReader(strings.NewReader("1. e4 *\n\n1. d4 *\n\n1. c4 *"))
	must(reader.Next())
	must(reader.Next())
	second := reader.Offset()
	must(reader.Next())
	equal(t, reader.Seek(second) == nil, true)
	equal(t, fmt.Sprint(must(must(reader.Next()).FinishedGame()).Moves()), "[d2d4]")
	equal(t, NewPGNReader(iotest.OneByteReader(strings.NewReader("*"))).Seek(0) != nil, true)
}
