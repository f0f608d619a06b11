package chess

import "context"

// BestMove is the best move at a depth in plies, or within the default budget for a depth of 0. The time grows steeply
// with the depth. If the context is done first, it gives the best move so far and the context's error.
func (p *Position) BestMove(ctx context.Context, depth int) (Move, error) {
	if depth < 0 {
		return Move{}, failure(ErrInvalidArgument, "depth = %v", depth)
	}
	game, err := NewGameFrom(p)
	if err != nil {
		return Move{}, err
	}
	defer game.Close()
	choice, err := game.Choose(ctx, Search{MaxDepth: depth})
	return choice.Move, err
}
