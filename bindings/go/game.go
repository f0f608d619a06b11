package chess

// #include <chess.h>
import "C"

import "context"

// NewGame starts a game of chess.
func NewGame() *Game {
	start := Start()
	defer start.Close()
	game, _ := NewGameFrom(start)
	return game
}

// NewGameFrom starts a game from a copy of a position.
func NewGameFrom(start *Position) (*Game, error) {
	game := &Game{}
	if status := C.chess_game_new(start.native(), &game.handle); status != C.CHESS_OK {
		return nil, Status(status)
	}
	return game, nil
}

// Status is StatusCode as a word, such as "ongoing", "checkmate" or "threefold_claimable".
func (g *Game) Status() string { return GameStatusName(g.StatusCode()) }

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

// PGN makes a record of the game up to its current position.
func (g *Game) PGN() (*PGN, error) { return PGNFromGame(g) }

// Review prepares to judge the game's moves, each by searches like this one.
func (g *Game) Review(search Search) (*Review, error) { return NewReview(g, search) }

// Board is what stands on each square.
func (p *Position) Board() (board [64]Piece) {
	copy(board[:], p.board())
	return board
}

// Choose is Search with no reports of progress.
func (e *Engine) Choose(ctx context.Context, game *Game, search Search) (Choice, error) {
	return e.Search(ctx, game, search, nil)
}
