package chess

// What the generated methods share.

// #include <chess.h>
import "C"

import (
	"math"
	"strings"
	"unsafe"
)

func explained(detail *C.ChessError) error {
	return &TextError{Status(detail.status), uint64(detail.offset), textOf(detail.message[:])}
}

// refuseNUL fails for a text that C would see only a part of.
func refuseNUL(text string) error {
	if at := strings.IndexByte(text, 0); at >= 0 {
		return &TextError{ErrInvalidArgument, uint64(at), "the text has a NUL in it"}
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
	text, _, _ := strings.Cut(string(unsafe.Slice((*byte)(unsafe.Pointer(first(letters))), len(letters))), "\x00")
	return text
}

func storeText(letters []C.char, text string) {
	copy(unsafe.Slice((*byte)(unsafe.Pointer(first(letters))), len(letters)-1), text)
}

func bytesOf(bytes []C.uint8_t) []byte { return unsafe.Slice((*byte)(first(bytes)), len(bytes)) }

// A number that does not fit becomes one that the library refuses, and never wraps round to a valid one.
func nativeInt32(value int) C.int32_t {
	if value != int(int32(value)) {
		return math.MaxInt32
	}
	return C.int32_t(value)
}

func nativeUint32(value int64) C.uint32_t {
	if value != int64(uint32(value)) {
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
