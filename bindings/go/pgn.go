package chess

// #include <chess.h>
import "C"

import (
	"io"
	"unsafe"
)

// PGN is the record of one game.
type PGN struct{ handle *C.ChessPgn }

// PGN makes a record of the game up to its current position.
func (g *Game) PGN() (*PGN, error) {
	p := &PGN{}
	if err := check(C.chess_pgn_from_game(g.handle, &p.handle)); err != nil {
		return nil, err
	}
	return p, nil
}

// Close releases the record. It never fails.
func (p *PGN) Close() error {
	C.chess_pgn_free(p.handle)
	p.handle = nil
	return nil
}

// Game is the record's main line.
func (p *PGN) Game() (*Game, error) {
	var last C.int32_t
	C.chess_pgn_last_node(p.handle, &last)
	g := &Game{}
	return g.unless(check(C.chess_pgn_to_game(p.handle, last, &g.handle)))
}

// Text is the record in export format.
func (p *PGN) Text() (string, error) {
	return copiedText(func(b *C.char, c C.size_t, n *C.size_t) C.ChessStatus { return C.chess_pgn_to_text(p.handle, b, c, n) })
}

// Tag is a tag's value, in the bytes that the file had.
func (p *PGN) Tag(name string) (value string, found bool) {
	native := terminated(name)
	value, err := copiedText(func(b *C.char, c C.size_t, n *C.size_t) C.ChessStatus {
		return C.chess_pgn_tag(p.handle, native, b, c, n)
	})
	return value, err == nil
}

// SetTag sets or adds a tag.
func (p *PGN) SetTag(name, value string) error {
	if terminated(name) == nil {
		return ErrInvalidArgument
	}
	return parse(value, func(t *C.char, e *C.ChessError) C.ChessStatus {
		return C.chess_pgn_set_tag(p.handle, terminated(name), t, e)
	})
}

// PGNReader reads the games of a PGN file, and holds one at a time.
type PGNReader struct {
	handle   *C.ChessPgnReader
	input    io.Reader
	chunk    []byte
	hasEnded bool
}

// NewPGNReader reads from input, which it does not close.
func NewPGNReader(input io.Reader) *PGNReader {
	var handle *C.ChessPgnReader
	C.chess_pgn_reader_new(&handle)
	return &PGNReader{handle: handle, input: input, chunk: make([]byte, 1<<16)}
}

// Close releases the reader. It never fails.
func (r *PGNReader) Close() error {
	C.chess_pgn_reader_free(r.handle)
	r.handle = nil
	return nil
}

// Next gives the next game, or io.EOF. A bad game gives a *TextError, and the next call goes on after it.
func (r *PGNReader) Next() (*PGN, error) {
	for {
		p := &PGN{}
		if err := explained(func(e *C.ChessError) C.ChessStatus { return C.chess_pgn_reader_next(r.handle, &p.handle, e) }); err != nil {
			return nil, err
		} else if p.handle != nil {
			return p, nil
		} else if err := r.refill(); err != nil {
			return nil, err
		}
	}
}

func (r *PGNReader) refill() error {
	if r.hasEnded {
		return io.EOF
	}
	length, readErr := r.input.Read(r.chunk)
	if err := check(C.chess_pgn_reader_feed(r.handle, unsafe.Pointer(&r.chunk[0]), C.size_t(length))); err != nil {
		return err
	}
	if r.hasEnded = readErr == io.EOF; r.hasEnded {
		return check(C.chess_pgn_reader_finish(r.handle))
	}
	return readErr
}
