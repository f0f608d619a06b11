// Package chess wraps libchess: the rules of chess and Sanki, opponents at any rating, and a coach.
//
// A value with a Close method owns native memory until that is called; using it afterwards gives an error or a zero
// value.
//
// A method that takes only squares, constants and moves returns no error, and panics if one is out of its range.
package chess

// #include <chess.h>
import "C"
