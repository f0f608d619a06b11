package chess

/*
#include <chess.h>

int32_t chessGoShouldStop(void *user);
*/
import "C"

import (
	"context"
	"runtime/cgo"
	"time"
	"unsafe"
)

// Style is a way of playing.
type Style int32

// The styles.
const (
	Balanced    Style = C.CHESS_STYLE_BALANCED
	Attacking   Style = C.CHESS_STYLE_ATTACKING
	Solid       Style = C.CHESS_STYLE_SOLID
	Materialist Style = C.CHESS_STYLE_MATERIALIST
	Active      Style = C.CHESS_STYLE_ACTIVE
)

// MaxLevel is the strongest level below full strength.
const MaxLevel = C.CHESS_MAX_LEVEL

// LevelForElo is the level whose estimate is nearest.
func LevelForElo(elo uint32) uint32 { return uint32(C.chess_level_for_elo(C.uint32_t(elo))) }

// Search says who plays and for how long. The zero value is full strength within the default budget of nodes.
type Search struct {
	Level     uint32 // 1 to MaxLevel, or 0 for full strength
	Style     Style
	Seed      uint64
	MaxDepth  uint32
	MaxNodes  uint64
	MaxTime   time.Duration
	Remaining time.Duration // on the mover's clock
	Increment time.Duration
	Lines     uint32 // how many of the best moves Engine.Line can give
	Infinite  bool   // search until the context is done
}

func (s Search) native() (strength C.ChessStrength, limits C.ChessLimits, err error) {
	if s.MaxTime < 0 || s.Remaining < 0 || s.Increment < 0 {
		return strength, limits, ErrInvalidArgument
	}
	// Rounding down would turn a short time into no limit.
	milliseconds := func(d time.Duration) C.uint64_t { return C.uint64_t((uint64(d) + 999_999) / 1_000_000) }
	C.chess_strength_init(&strength, C.sizeof_ChessStrength)
	C.chess_limits_init(&limits, C.sizeof_ChessLimits)
	strength.level, strength.seed, strength.max_depth = C.uint32_t(s.Level), C.uint64_t(s.Seed), C.uint32_t(s.MaxDepth)
	limits.max_nodes, limits.max_time_ms, limits.lines = C.uint64_t(s.MaxNodes), milliseconds(s.MaxTime), C.uint32_t(s.Lines)
	limits.remaining_ms, limits.increment_ms = milliseconds(s.Remaining), milliseconds(s.Increment)
	if s.Infinite {
		limits.infinite = 1
	} else if s == (Search{Style: s.Style, Seed: s.Seed, Lines: s.Lines}) {
		// The library counts a stop callback as a limit, but a context may never be done.
		limits.max_nodes = C.CHESS_DEFAULT_NODES
	}
	err = check(C.chess_style_weights(C.int32_t(s.Style), &strength.weights))
	return strength, limits, err
}

// Choice is a move, its score from the mover's side, and the line that is expected after it.
type Choice struct {
	Move            Move
	Centipawns      int
	MateIn          int // in moves; negative when the mover is mated, and 0 if no mate is seen
	Depth           int
	Nodes           uint64
	Win, Draw, Loss int // in thousandths
	Line            []Move
}

func chosen(call func(*C.ChessChoice) C.ChessStatus) (Choice, error) {
	c := C.ChessChoice{size: C.sizeof_ChessChoice}
	err := check(call(&c))
	return Choice{
		moveOf(c.move), int(c.score_cp), int(c.mate_in), int(c.depth), uint64(c.nodes),
		int(c.win_permille), int(c.draw_permille), int(c.loss_permille), movesOf(c.pv[:c.pv_length]),
	}, err
}

type request struct {
	strength   *C.ChessStrength
	limits     *C.ChessLimits
	shouldStop C.ChessStopFn
	user       unsafe.Pointer
}

//export chessGoShouldStop
func chessGoShouldStop(user unsafe.Pointer) C.int32_t {
	if (*cgo.Handle)(user).Value().(context.Context).Err() != nil {
		return 1
	}
	return 0
}

func (s Search) run(ctx context.Context, call func(request, *C.ChessChoice) C.ChessStatus) (Choice, error) {
	strength, limits, err := s.native()
	if err != nil {
		return Choice{}, err
	}
	handle := cgo.NewHandle(ctx)
	defer handle.Delete()
	r := request{&strength, &limits, C.ChessStopFn(C.chessGoShouldStop), unsafe.Pointer(&handle)}
	choice, err := chosen(func(out *C.ChessChoice) C.ChessStatus { return call(r, out) })
	if err != nil {
		return choice, err
	}
	return choice, ctx.Err()
}

// Choose picks a move. If the context is done first, it gives the best move so far and the context's error.
func (g *Game) Choose(ctx context.Context, search Search) (Choice, error) {
	return search.run(ctx, func(r request, out *C.ChessChoice) C.ChessStatus {
		return C.chess_choose(g.handle, r.strength, r.limits, r.shouldStop, r.user, out)
	})
}
