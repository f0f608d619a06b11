package chess

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

var background = context.Background()

func gameOf(moves string) *Game {
	game := NewGame()
	for _, move := range strings.Fields(moves) {
		must(0, game.PlayText(move))
	}
	return game
}

func contains(t *testing.T, text any, part string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(text), part) {
		t.Fatalf("%v lacks %s", text, part)
	}
}

func survivesJSON[T any](t *testing.T, value T) string {
	t.Helper()
	var again T
	text := must(json.Marshal(value))
	if err := json.Unmarshal(text, &again); err != nil || !reflect.DeepEqual(again, value) {
		t.Fatalf("%s reads back as %v, with %v", text, again, err)
	}
	return string(text)
}

func TestSquaresSetsAndNames(t *testing.T) {
	start := PositionStart()
	targets := start.DragTargets(G1)
	equal(t, fmt.Sprintln(targets, targets.Len(), targets.Has(F3), targets.Has(SquareNone)), "[f3 h3] 2 true false\n")
	equal(t, fmt.Sprintln(start.KingSquare(Black), E2.File(), E2.Rank(), start.EnPassantSquare()), "e8 4 1 -\n")
	equal(t, fmt.Sprintln(start.PieceAt(D8), IdeaWinMaterial, WDLLoss, Phase(9)), "{queen black} win_material loss 9\n")

	defer func() { contains(t, recover(), "square = 64") }()
	start.PieceAt(64)
}

func TestFENAndHistory(t *testing.T) {
	game := gameOf("e2e4 e7e5 g1f3")
	equal(t, fmt.Sprint(game.History(NotationSAN), len(NewGame().History(NotationSAN))), "[e4 e5 Nf3] 0")
	equal(t, must(game.FEN()), "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2")
}

func TestDurations(t *testing.T) {
	game := NewGame()
	equal(t, must(game.Clock(White, 0)), nil)
	must(0, game.SetTimeControl("60+2"))
	must(game.PlayTimed(Move{From: E2, To: E4}, 1500*time.Millisecond))
	equal(t, must(game.Clock(White, 0)).Remaining, 60500*time.Millisecond)
	_, err := game.PlayTimed(Move{From: E7, To: E5}, -time.Second)
	contains(t, err, "spent = -1s")
}

func TestErrorsNameTheArgumentAndTheRule(t *testing.T) {
	game, blocked := NewGame(), Move{From: A1, To: A3}
	reason := game.Position().ExplainMove(blocked)
	contains(t, reason, "a2")
	equal(t, errors.Is(game.Play(blocked), ErrIllegalMove), true)
	contains(t, game.Play(blocked), reason)
	_, err := must(PGNFromGame(game)).AddMove(PGNRoot, blocked)
	contains(t, err, reason)
	contains(t, game.Play(Move{From: 70}), "invalid argument: move = {70 a1")
	equal(t, game.GoTo(9).Error(), "no such ply: ply = 9")
	_, err = game.Choose(background, Search{Rating: 5000})
	contains(t, err, "Search.Rating = 5000, outside 100 to 3000")
	_, err = game.Position().BestMove(background, -1)
	contains(t, err, "depth = -1")
}

func TestJSON(t *testing.T) {
	game := gameOf("f3 e5")
	verdict := must(game.ReviewMove(background, Move{From: G2, To: G4}, Search{MaxNodes: 2000}))
	contains(t, survivesJSON(t, verdict), `"MoveClass":"blunder","Played":"g2g4"`)
	equal(t, survivesJSON(t, SetOf(MotifFork, MotifBackRankMate)), `["fork","back_rank_mate"]`)
	equal(t, survivesJSON(t, SetOf(A1, H8)), `["a1","h8"]`)
	survivesJSON(t, NewSetup())
	survivesJSON(t, PositionStart().Board())
	survivesJSON(t, []Move{{}, {From: A8, To: A8, Drop: PieceRook}, {From: A7, To: A8, Promotion: PieceQueen}})
	contains(t, json.Unmarshal([]byte(`"purple"`), new(Side)), `"purple" is no chess.Side`)
}

func TestWhatIsAbsentIsNil(t *testing.T) {
	equal(t, must(NewGame().FindPuzzle(background, nil, Search{})), nil)
	equal(t, must(NewGame().Hint([]Move{{From: E2, To: E4}}, HintIdea)).Tactic, nil)
	fork := must(NewGameFrom(must(PositionFromFEN("r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - 0 1"))))
	line := []Move{{From: D5, To: C7}, {From: E8, To: D7}, {From: C7, To: A8}}
	equal(t, must(fork.Hint(line, HintIdea)).Tactic.Motif, MotifFork)
	equal(t, must(fork.Position().LineMotifs(line)).Has(MotifFork), true)
}

func TestTheTableCanBeTurnedOff(t *testing.T) {
	nodes := func(hashKB int) uint64 {
		return must(NewGame().Choose(background, Search{MaxDepth: 6, HashKB: hashKB})).Nodes
	}
	equal(t, nodes(0) == nodes(DefaultHashKB) && nodes(0) != nodes(Off), true)
}

func TestARatedOpponentVariesUnlessItHasASeed(t *testing.T) {
	firstMoves := func(seed uint64) int {
		seen := map[Move]bool{}
		for game := 0; game < 60; game++ {
			seen[must(NewGame().Choose(background, Search{Rating: 800, Seed: seed})).Move] = true
		}
		return len(seen)
	}
	equal(t, firstMoves(0) > 1 && firstMoves(7) == 1, true)
}

func TestTheCoachCanBeCancelled(t *testing.T) {
	game, endless := gameOf("e4 e5"), Search{MaxNodes: 1 << 60}
	soon, cancel := context.WithTimeout(background, 20*time.Millisecond)
	defer cancel()
	_, err := game.ReviewMove(soon, Move{From: A2, To: A3}, endless)
	equal(t, errors.Is(err, context.DeadlineExceeded), true)
	_, err = game.FindPuzzle(soon, nil, endless)
	equal(t, errors.Is(err, context.DeadlineExceeded), true)
}

func TestACancelledReviewGoesOn(t *testing.T) {
	review := must(NewReview(gameOf("f3 e5 g4 Qh4"), Search{MaxNodes: 10000}))
	ctx, cancel := context.WithCancel(background)
	_, err := review.Run(ctx, func(int) { cancel() })
	equal(t, errors.Is(err, context.Canceled), true)
	verdicts := must(review.Run(background, nil))
	equal(t, fmt.Sprint(len(verdicts), verdicts[2].MoveClass), "4 blunder")
}

func TestTheGamesPuzzlesComeByPly(t *testing.T) {
	game := must(NewGameFrom(must(PositionFromFEN("r2k4/6p1/8/3N4/8/8/4P1P1/4K3 b"))))
	must(0, game.PlayText("Ke8"))
	puzzles := must(must(NewReview(game, Search{MaxNodes: 10000})).FindPuzzles(background, nil))
	equal(t, fmt.Sprint(len(puzzles), puzzles[1].Solution[0], puzzles[1].Motifs), "2 d5c7 [fork]")
}

func TestLatin1ShowsRightAndKeepsItsBytes(t *testing.T) {
	pgn := must(PGNFromBytes([]byte("[White \"H\xfcbner\"]\n\n1. e4 {sch\xf6n} *")))
	equal(t, must(pgn.Tag("White"))+" "+must(pgn.CommentText(pgn.LastNode())), "Hübner schön")
	contains(t, must(pgn.Text()), "Hübner")
	equal(t, bytes.Contains(must(pgn.Bytes()), []byte("H\xfcbner")), true)
}

func TestWindows1251ShowsRightAndStaysInOneEncoding(t *testing.T) {
	pgn := must(PGNFromBytes([]byte("[White \"\xca\xe0\xf1\xef\xe0\xf0\xee\xe2\"] *")))
	equal(t, must(pgn.Tag("White")), "Каспаров")
	equal(t, pgn.SetTag("Black", "Таль") == nil && bytes.Contains(must(pgn.Bytes()), []byte("\xd2\xe0\xeb\xfc")), true)
	equal(t, pgn.SetTag("Site", "Köln") == nil && string(must(pgn.Bytes())) == must(pgn.Text()), true)
}

func TestBestMoveCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithTimeout(background, 10*time.Millisecond)
	defer cancel()
	start := PositionStart()
	move, err := start.BestMove(ctx, 60)
	equal(t, errors.Is(err, context.DeadlineExceeded), true)
	equal(t, start.ExplainMove(move), "")
	equal(t, start.ExplainMove(must(start.BestMove(background, 0))), "")
}

func TestARetryTakesAnyNotationAndARefusalNamesItsCause(t *testing.T) {
	review := must(ReviewFromPGN(must(PGNFromBytes([]byte("1. f3 *"))), Search{MaxNodes: 500}))
	must(review.Run(background, nil))
	equal(t, must(must(review.RetryText(0, "Nf3")).Position(1)).PieceAt(F3).Kind, PieceKnight)
	_, err := review.Retry(0, Move{From: F1, To: C4})
	contains(t, err, "blocked by the pawn on e2")
	contains(t, review.Annotate(must(PGNFromBytes([]byte("1. e4 *")))), "another game")
	_, err = NewGame().Hint(nil, HintIdea)
	contains(t, err, "the line has no move")
}

func TestAFilesFirstGameHasTheEncodingOfItsLast(t *testing.T) {
	text := strings.Repeat("[White \"Smith\"]\n1. e4 *\n\n", 5000) + "[White \"\xca\xe0\xf1\xef\xe0\xf0\xee\xe2\"] *"
	file := must(fstest.MapFS{"a.pgn": {Data: []byte(text)}}.Open("a.pgn"))
	for _, input := range []io.Reader{strings.NewReader(text), file} {
		if encoding := must(NewPGNReader(input).Next()).Encoding(); encoding != "windows-1251" {
			t.Errorf("%T: %v", input, encoding)
		}
	}
}

func TestChooseIgnoresInfinite(t *testing.T) {
	if choice := must(NewGame().Choose(background, Search{Infinite: true})); choice.Nodes > DefaultNodes+1024 {
		t.Error(choice.Nodes)
	}
}
