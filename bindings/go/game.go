package chess

// #include <chess.h>
import "C"

// Outcome is a game's result.
type Outcome int32

// The outcomes.
const (
	NoOutcome Outcome = C.CHESS_RESULT_NONE
	WhiteWins Outcome = C.CHESS_RESULT_WHITE_WINS
	BlackWins Outcome = C.CHESS_RESULT_BLACK_WINS
	Draw      Outcome = C.CHESS_RESULT_DRAW
)

// Game is a position and its history, for one goroutine at a time.
type Game struct{ handle *C.ChessGame }

func (g *Game) unless(err error) (*Game, error) {
	if err != nil {
		return nil, err
	}
	return g, nil
}

// NewGame starts a game of chess.
func NewGame() *Game {
	start, g := Start(), &Game{}
	defer start.Close()
	C.chess_game_new(start.handle, &g.handle)
	return g
}

// NewGameFrom starts a game from a copy of a position.
func NewGameFrom(start *Position) (*Game, error) {
	g := &Game{}
	return g.unless(check(C.chess_game_new(start.handle, &g.handle)))
}

// Clone copies the game.
func (g *Game) Clone() (*Game, error) {
	clone := &Game{}
	return clone.unless(check(C.chess_game_clone(g.handle, &clone.handle)))
}

// Close releases the game. It never fails.
func (g *Game) Close() error {
	C.chess_game_free(g.handle)
	g.handle = nil
	return nil
}

// Position is a copy of the current position, which the caller closes.
func (g *Game) Position() *Position {
	p := &Position{}
	C.chess_game_position(g.handle, &p.handle)
	return p
}

// Moves are those that lead to the current position.
func (g *Game) Moves() []Move {
	moves, _ := copied(func(b *C.ChessMove, c C.size_t, n *C.size_t) C.ChessStatus {
		return C.chess_game_moves(g.handle, b, c, n)
	})
	return movesOf(moves)
}

// Status is a word such as "ongoing", "checkmate" or "threefold_claimable".
func (g *Game) Status() string {
	var status C.int32_t
	C.chess_game_status(g.handle, &status)
	return C.GoString(C.chess_game_status_name(status))
}

// Outcome is NoOutcome until the game has ended.
func (g *Game) Outcome() Outcome {
	var result C.int32_t
	C.chess_game_result(g.handle, &result)
	return Outcome(result)
}

// Play plays a legal move.
func (g *Game) Play(move Move) error { return check(C.chess_game_play(g.handle, move.native())) }

// PlayText plays a move in any notation.
func (g *Game) PlayText(text string) error {
	position := g.Position()
	defer position.Close()
	move, err := position.ParseMove(text)
	if err != nil {
		return err
	}
	return g.Play(move)
}

// Undo takes the last move back.
func (g *Game) Undo() error { return check(C.chess_game_undo(g.handle)) }

// Redo plays an undone move again.
func (g *Game) Redo() error { return check(C.chess_game_redo(g.handle)) }

// GoTo undoes or redoes moves until this many are played.
func (g *Game) GoTo(ply int) error { return check(C.chess_game_go_to(g.handle, C.size_t(ply))) }

// Resign ends the game as a loss for a side.
func (g *Game) Resign(side Side) error { return check(C.chess_game_resign(g.handle, C.int32_t(side))) }

// TimeOut ends the game by a side's fallen flag.
func (g *Game) TimeOut(side Side) error {
	return check(C.chess_game_time_out(g.handle, C.int32_t(side)))
}

// AgreeDraw ends the game as a draw.
func (g *Game) AgreeDraw() error { return check(C.chess_game_agree_draw(g.handle)) }

// ClaimDraw ends the game if the rules allow the claim.
func (g *Game) ClaimDraw() error { return check(C.chess_game_claim_draw(g.handle)) }
