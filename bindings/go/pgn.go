package chess

import (
	"errors"
	"io"
)

// stream is where a PGNReader gets its bytes.
type stream struct {
	input    io.Reader
	chunk    []byte
	position int64 // of the next byte, from where reading began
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

// Seek goes to the game at an Offset of the same input, which must be an io.Seeker. Games and lines count from there.
func (r *PGNReader) Seek(offset uint64) error {
	seeker, canSeek := r.input.(io.Seeker)
	if !canSeek {
		return errors.New("the reader's input is not an io.Seeker")
	}
	if _, err := seeker.Seek(int64(offset)-r.position, io.SeekCurrent); err != nil {
		return err
	}
	r.position, r.hasEnded = int64(offset), false
	r.seek(offset)
	return nil
}

func (r *PGNReader) refill() error {
	if r.hasEnded {
		return io.EOF
	}
	length, readErr := r.input.Read(r.chunk)
	r.position += int64(length)
	if err := r.feed(r.chunk[:length]); err != nil {
		return err
	}
	if r.hasEnded = readErr == io.EOF; r.hasEnded {
		return r.finish()
	}
	return readErr
}
