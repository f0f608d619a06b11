package chess

/*
#include <chess.h>
#include <stdlib.h>

int32_t chessGoShouldStop(void *user);
void chessGoReport(void *user, ChessChoice *line);
*/
import "C"

import (
	"context"
	"hash/maphash"
	"runtime/cgo"
	"unsafe"
)

// Off is the Search.HashKB that turns the transposition table off, since 0 keeps the default.
const Off = -1

var stopCallback = C.ChessStopFn(C.chessGoShouldStop)

// request is a Search as C takes it, with its callbacks, for the length of one call.
type request struct {
	strength *C.ChessStrength
	limits   *C.ChessLimits
	err      error
	kept     []unsafe.Pointer
	ctx      context.Context
	progress func(Choice)
	handle   *cgo.Handle
	panicked any
}

func newRequest(search Search) *request {
	r := &request{strength: new(C.ChessStrength), limits: new(C.ChessLimits)}
	C.chess_strength_init(r.strength, C.sizeof_ChessStrength)
	C.chess_limits_init(r.limits, C.sizeof_ChessLimits)
	if status := C.chess_style_weights(C.int32_t(search.Style), &r.strength.weights); status != C.CHESS_OK {
		r.err = failure(Status(status), "Search.Style = %v", search.Style)
		return r
	}
	if r.err = search.fill(r); search.Seed == 0 && (search.Rating != 0 || search.Level != 0) {
		// Unlike math/rand before Go 1.20, this differs from one run to the next.
		r.strength.seed = C.uint64_t(new(maphash.Hash).Sum64() | 1)
	}
	return r
}

func (r *request) close() {
	if r.handle != nil {
		r.handle.Delete()
	}
	for _, memory := range r.kept {
		C.free(memory)
	}
}

// keep copies a list to C's memory, since a struct that is passed to C may hold no pointer into Go's.
func keep[T any](r *request, items []T) *T {
	var item T
	memory := C.malloc(C.size_t(uintptr(len(items)) * unsafe.Sizeof(item)))
	r.kept = append(r.kept, memory)
	copy(unsafe.Slice((*T)(memory), len(items)), items)
	return (*T)(memory)
}

func (r *request) listenTo(ctx context.Context) {
	r.ctx, r.handle = ctx, keep(r, []cgo.Handle{cgo.NewHandle(r)})
}

func (r *request) cancelWith(ctx context.Context) {
	r.listenTo(ctx)
	r.limits.should_cancel, r.limits.user = stopCallback, r.user()
}

func (r *request) watch(ctx context.Context, progress func(Choice)) {
	r.listenTo(ctx)
	r.progress = progress
	// The library counts a stop callback as a limit, but a context may never be done.
	depths := r.strength.rating | r.strength.level | r.strength.max_depth | r.limits.mate | C.uint32_t(r.limits.infinite)
	budgets := r.limits.max_nodes | r.limits.max_time_ms | r.limits.remaining_ms | r.limits.increment_ms
	if depths == 0 && budgets == 0 {
		r.limits.max_nodes = DefaultNodes
	}
}

func (r *request) user() unsafe.Pointer { return unsafe.Pointer(r.handle) }

func (r *request) progressCallback() C.ChessProgressFn {
	if r.progress == nil {
		return nil
	}
	return C.ChessProgressFn(C.chessGoReport)
}

// interruption is why the search was stopped, if it was. A callback's panic goes on from here.
func (r *request) interruption() error {
	if r.panicked != nil {
		panic(r.panicked)
	}
	return r.ctx.Err()
}

//export chessGoShouldStop
func chessGoShouldStop(user unsafe.Pointer) C.int32_t {
	r := (*cgo.Handle)(user).Value().(*request)
	return C.int32_t(nativeBool(r.panicked != nil || r.ctx.Err() != nil))
}

//export chessGoReport
func chessGoReport(user unsafe.Pointer, line *C.ChessChoice) {
	if r := (*cgo.Handle)(user).Value().(*request); r.panicked == nil {
		// No panic may cross the library.
		defer func() { r.panicked = recover() }()
		r.progress(choiceOf(*line))
	}
}
