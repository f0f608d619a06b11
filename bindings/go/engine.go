package chess

// #include <chess.h>
import "C"

import "context"

// Engine is a player that keeps its tables between searches. Any goroutine may call Progress at any time before Close.
// Of its other methods one runs at a time, and a second gets ErrBusy.
type Engine struct{ handle *C.ChessEngine }

// NewEngine makes an engine with a table of this many kilobytes.
func NewEngine(hashKB uint32) (*Engine, error) {
	e := &Engine{}
	if err := check(C.chess_engine_new(C.uint32_t(hashKB), &e.handle)); err != nil {
		return nil, err
	}
	return e, nil
}

// Close releases an engine that no goroutine is using. It never fails.
func (e *Engine) Close() error {
	C.chess_engine_free(e.handle)
	e.handle = nil
	return nil
}

// Clear forgets every earlier search.
func (e *Engine) Clear() error { return check(C.chess_engine_clear(e.handle)) }

// SetThreads sets how many threads Search uses.
func (e *Engine) SetThreads(threads uint32) error {
	return check(C.chess_engine_set_threads(e.handle, C.uint32_t(threads)))
}

// Choose is Game.Choose with the engine's tables.
func (e *Engine) Choose(ctx context.Context, game *Game, search Search) (Choice, error) {
	return search.run(ctx, func(r request, out *C.ChessChoice) C.ChessStatus {
		return C.chess_engine_search(e.handle, game.handle, r.strength, r.limits, r.shouldStop, nil, r.user, out)
	})
}

// Begin starts a search that Step carries on.
func (e *Engine) Begin(game *Game, search Search) error {
	strength, limits, err := search.native()
	if err != nil {
		return err
	}
	return check(C.chess_engine_begin(e.handle, game.handle, &strength, &limits))
}

// Step searches about this many more nodes.
func (e *Engine) Step(nodes uint64) (isOver bool, err error) {
	var over C.int32_t
	err = check(C.chess_engine_step(e.handle, C.uint64_t(nodes), &over))
	return over != 0, err
}

// Finish ends a search in steps, and gives its choice.
func (e *Engine) Finish() (Choice, error) {
	return chosen(func(out *C.ChessChoice) C.ChessStatus { return C.chess_engine_finish(e.handle, out) })
}

// Progress is the best line so far.
func (e *Engine) Progress() (Choice, error) {
	return chosen(func(out *C.ChessChoice) C.ChessStatus { return C.chess_engine_progress(e.handle, out) })
}

// Line is one of the last search's lines, from rank 0 for the best.
func (e *Engine) Line(rank uint32) (Choice, error) {
	return chosen(func(out *C.ChessChoice) C.ChessStatus { return C.chess_engine_line(e.handle, C.uint32_t(rank), out) })
}
