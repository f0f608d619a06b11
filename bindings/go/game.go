package chess

// #include <chess.h>
import "C"

// NewGame starts a game of chess.
func NewGame() *Game {
	start := PositionStart()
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
