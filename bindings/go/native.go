package chess

// What the generated methods share.

// #include <chess.h>
import "C"

import (
	"math"
	"strings"
	"time"
	"unsafe"
)

func explained(detail *C.ChessError) error {
	return &TextError{Status(detail.status), uint64(detail.offset), textOf(detail.message[:])}
}

// refuseNUL fails for a text that C would see only a part of.
func refuseNUL(name, text string) error {
	if at := strings.IndexByte(text, 0); at >= 0 {
		return &TextError{ErrInvalidArgument, uint64(at), name + " has a NUL in it"}
	}
	return nil
}

func terminated(text string) *C.char {
	return (*C.char)(unsafe.Pointer(first(append([]byte(text), 0))))
}

func terminatedOrNil(text string) *C.char {
	if text == "" {
		return nil
	}
	return terminated(text)
}

// textOf ends at the first NUL, if there is one.
func textOf(letters []C.char) string {
	text, _, _ := strings.Cut(string(bytesOf(letters)), "\x00")
	return text
}

func storeText(letters []C.char, text string) {
	copy(bytesOf(letters[:len(letters)-1]), text)
}

func wordsOf(letters []C.char) []string { return strings.Fields(textOf(letters)) }

func bytesOf[T ~int8 | ~uint8](bytes []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(first(bytes))), len(bytes))
}

// uci is MoveToUCI for a move that may be out of range, and so is being reported.
func (m Move) uci() (text string, isValid bool) {
	var letters [C.CHESS_MOVE_TEXT_SIZE]C.char
	status := C.chess_move_to_uci(m.native(), &letters[0], C.CHESS_MOVE_TEXT_SIZE, nil)
	return textOf(letters[:]), status == C.CHESS_OK
}

func durationOf(milliseconds C.uint64_t) time.Duration {
	if milliseconds > math.MaxInt64/1_000_000 {
		return math.MaxInt64
	}
	return time.Duration(milliseconds) * time.Millisecond
}

// milliseconds rounds up, or a short time would become no limit.
func milliseconds(duration time.Duration) C.uint64_t {
	return C.uint64_t((uint64(duration) + 999_999) / 1_000_000)
}

// A number that does not fit becomes one that the library refuses, and never wraps round to a valid one.
func nativeInt32(value int) C.int32_t {
	if value != int(int32(value)) {
		return math.MaxInt32
	}
	return C.int32_t(value)
}

func nativeUint32(value int) C.uint32_t {
	if int64(value) != int64(uint32(value)) {
		return math.MaxUint32
	}
	return C.uint32_t(value)
}

func nativeBool(value bool) int {
	if value {
		return 1
	}
	return 0
}

func addressOf[T any](value T) *T { return &value }

func first[T any](items []T) *T {
	if len(items) == 0 {
		return nil
	}
	return &items[0]
}

func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for index, item := range items {
		converted[index] = convert(item)
	}
	return converted
}

// filled calls a function that fills a buffer, and again if the first guess at its size was short.
func filled[T any](call func(*T, C.size_t, *C.size_t) C.ChessStatus) ([]T, C.ChessStatus) {
	var length C.size_t
	items := make([]T, 96)
	status := call(&items[0], C.size_t(len(items)), &length)
	if status == C.CHESS_ERR_BUFFER_TOO_SMALL {
		items = make([]T, length+1)
		status = call(&items[0], C.size_t(len(items)), &length)
	}
	if status != C.CHESS_OK {
		return nil, status
	}
	return items[:length], status
}
