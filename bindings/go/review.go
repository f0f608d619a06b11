package chess

import (
	"context"
	"errors"
)

// nodesPerStep takes a few milliseconds, after which the context is checked.
const nodesPerStep = 4000

// Run reviews the moves that have no verdict yet, and gives every verdict by its ply. If the context is done first, it
// gives the context's error, and another call goes on from there. The optional progress is told how many moves are
// left, each time that changes. It undoes SetStepNodes.
func (r *Review) Run(ctx context.Context, progress func(remaining int)) ([]Verdict, error) {
	if err := r.stepToEnd(ctx, r.Step, progress); err != nil {
		return nil, err
	}
	return byPly(r.Verdict)
}

// FindPuzzles searches every position of the game, as Run does. It gives each one's puzzle or nil, by its ply.
func (r *Review) FindPuzzles(ctx context.Context, progress func(remaining int)) ([]*Puzzle, error) {
	if err := r.stepToEnd(ctx, r.StepPuzzles, progress); err != nil {
		return nil, err
	}
	return byPly(r.Puzzle)
}

// RetryText is Retry for a move in any notation.
func (r *Review) RetryText(ply int, text string) (*Review, error) {
	position, err := r.Position(ply)
	if err != nil {
		return nil, err
	}
	defer position.Close()
	move, err := position.ParseMove(text)
	if err != nil {
		return nil, err
	}
	return r.Retry(ply, move)
}

func (r *Review) stepToEnd(ctx context.Context, step func() (int, error), progress func(int)) error {
	r.SetStepNodes(nodesPerStep)
	defer r.SetStepNodes(0)
	for told := -1; told != 0; {
		if err := ctx.Err(); err != nil {
			return err
		}
		remaining, err := step()
		if err != nil {
			return err
		}
		if progress != nil && remaining != told {
			progress(remaining)
		}
		told = remaining
	}
	return nil
}

func byPly[T any](get func(ply int) (T, error)) ([]T, error) {
	for all := []T{}; ; {
		item, err := get(len(all))
		if errors.Is(err, ErrNoSuchPly) {
			return all, nil
		} else if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
}
