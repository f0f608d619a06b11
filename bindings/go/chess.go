// Package chess wraps libchess: the rules of chess and Sanki, and a strong, tunable player.
//
// It links the installed library, which it finds through pkg-config. A value with a Close method owns native memory
// until that is called; using it afterwards gives an error or a zero value. chess.h has the contract of each call.
package chess

/*
#cgo pkg-config: chess
#include <chess.h>
*/
import "C"

import (
	"strings"
	"unsafe"
)

// Status is the cause of a failure. It is an error, so that errors.Is(err, ErrIllegalMove) works.
type Status int32

// The causes that a caller most often tells apart. Any other is a CHESS_ERR_ constant of chess.h.
const (
	ErrClosed            Status = C.CHESS_ERR_NULL_ARGUMENT
	ErrInvalidArgument   Status = C.CHESS_ERR_INVALID_ARGUMENT
	ErrOutOfMemory       Status = C.CHESS_ERR_OUT_OF_MEMORY
	ErrLimitExceeded     Status = C.CHESS_ERR_LIMIT_EXCEEDED
	ErrBusy              Status = C.CHESS_ERR_BUSY
	ErrMoveSyntax        Status = C.CHESS_ERR_MOVE_SYNTAX
	ErrIllegalMove       Status = C.CHESS_ERR_ILLEGAL_MOVE
	ErrAmbiguousMove     Status = C.CHESS_ERR_AMBIGUOUS_MOVE
	ErrPromotionRequired Status = C.CHESS_ERR_PROMOTION_REQUIRED
	ErrNoLegalMove       Status = C.CHESS_ERR_NO_LEGAL_MOVE
	ErrGameOver          Status = C.CHESS_ERR_GAME_OVER
	ErrNotFound          Status = C.CHESS_ERR_NOT_FOUND
)

func (s Status) Error() string { return C.GoString(C.chess_status_name(C.ChessStatus(s))) }

// TextError is a failure to read a text.
type TextError struct {
	Status  Status
	Offset  uint64 // the byte where the fault begins
	Message string
}

func (e *TextError) Error() string { return e.Message }
func (e *TextError) Unwrap() error { return e.Status }

// Version is that of the library that is loaded.
func Version() string { return C.GoString(C.chess_version()) }

func check(status C.ChessStatus) error {
	if status == C.CHESS_OK {
		return nil
	}
	return Status(status)
}

func explained(call func(*C.ChessError) C.ChessStatus) error {
	var detail C.ChessError
	if call(&detail) == C.CHESS_OK {
		return nil
	}
	return &TextError{Status(detail.status), uint64(detail.offset), C.GoString(&detail.message[0])}
}

// terminated is text in Go's memory, or nil if a NUL in it would cut it short.
func terminated(text string) *C.char {
	if strings.IndexByte(text, 0) >= 0 {
		return nil
	}
	return (*C.char)(unsafe.Pointer(&append([]byte(text), 0)[0]))
}

func parse(text string, call func(*C.char, *C.ChessError) C.ChessStatus) error {
	native := terminated(text)
	if native == nil {
		return &TextError{ErrInvalidArgument, uint64(strings.IndexByte(text, 0)), "the text has a NUL in it"}
	}
	return explained(func(detail *C.ChessError) C.ChessStatus { return call(native, detail) })
}

// copied calls a function that fills a buffer, and again if the first guess at its size was short.
func copied[T any](call func(*T, C.size_t, *C.size_t) C.ChessStatus) ([]T, error) {
	var length C.size_t
	items := make([]T, 96)
	status := call(&items[0], C.size_t(len(items)), &length)
	if status == C.CHESS_ERR_BUFFER_TOO_SMALL {
		items = make([]T, length+1)
		status = call(&items[0], C.size_t(len(items)), &length)
	}
	if status != C.CHESS_OK {
		return nil, Status(status)
	}
	return items[:length], nil
}

func copiedText(call func(*C.char, C.size_t, *C.size_t) C.ChessStatus) (string, error) {
	text, err := copied(call)
	if len(text) == 0 {
		return "", err
	}
	return C.GoStringN(&text[0], C.int(len(text))), nil
}
