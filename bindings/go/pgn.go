package chess

import "io"

// Game is the record's main line.
func (p *PGN) Game() (*Game, error) { return p.GameAt(p.LastNode()) }

// Tag is a tag's value, in the bytes that the file had.
func (p *PGN) Tag(name string) (value string, found bool) {
	value, err := p.tag(name)
	return value, err == nil
}

// stream is where a PGNReader gets its bytes.
type stream struct {
	input    io.Reader
	chunk    []byte
	hasEnded bool
}

// NewPGNReader reads from input, which it does not close.
func NewPGNReader(input io.Reader) *PGNReader {
	reader := newPGNReader()
	reader.stream = stream{input: input, chunk: make([]byte, 1<<16)}
	return reader
}

// Next gives the next game, or io.EOF. A bad game gives a *TextError, and the next call goes on after it.
func (r *PGNReader) Next() (*PGN, error) {
	for {
		if pgn, err := r.take(); pgn != nil || err != nil {
			return pgn, err
		}
		if err := r.refill(); err != nil {
			return nil, err
		}
	}
}

func (r *PGNReader) refill() error {
	if r.hasEnded {
		return io.EOF
	}
	length, readErr := r.input.Read(r.chunk)
	if err := r.feed(r.chunk[:length]); err != nil {
		return err
	}
	if r.hasEnded = readErr == io.EOF; r.hasEnded {
		return r.finish()
	}
	return readErr
}
