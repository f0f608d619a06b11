// Package chess wraps libchess: the rules of chess and Sanki, opponents at any rating, and a coach.
//
// It links the installed library, which it finds through pkg-config. A value with a Close method owns native memory
// until that is called; using it afterwards gives an error or a zero value. Squares run from 0 for a1 to 63 for h8.
package chess

/*
#cgo pkg-config: chess
#include <chess.h>
*/
import "C"

// Error makes a Status an error, so that errors.Is(err, ErrIllegalMove) works.
func (s Status) Error() string { return StatusName(s) }

// TextError is a failure to read a text.
type TextError struct {
	Status  Status
	Offset  uint64 // the byte where the fault begins
	Message string
}

func (e *TextError) Error() string { return e.Message }
func (e *TextError) Unwrap() error { return e.Status }

// String is a word such as "ongoing" or "checkmate".
func (s GameStatus) String() string { return GameStatusName(s) }

// String is a word such as "best" or "blunder".
func (c MoveClass) String() string { return MoveClassName(c) }

// String is the move in UCI, or empty if a field is out of its range.
func (m Move) String() string {
	text, _ := MoveToUCI(m)
	return text
}
