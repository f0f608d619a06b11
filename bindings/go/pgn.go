package chess

import (
	"errors"
	"io"
	"io/fs"
)

// stream is where a PGNReader gets its bytes.
type stream struct {
	input    io.Reader
	chunk    []byte
	position int64 // of the next byte, from where reading began
	hasBegun bool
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

// bytesAhead is how much of a file to read at first, so that its first games get its encoding. It is 0 for a pipe.
func bytesAhead(input io.Reader) (size int64) {
	switch input := input.(type) {
	case interface{ Len() int }:
		size = int64(input.Len())
	case fs.File:
		if info, err := input.Stat(); err == nil {
			size = info.Size()
		}
	}
	if size > PGNLookAhead {
		return PGNLookAhead
	}
	return size
}

func (r *PGNReader) refill() error {
	if r.hasEnded {
		return io.EOF
	}
	chunk := r.chunk
	if !r.hasBegun {
		r.hasBegun = true
		if size := bytesAhead(r.input); size > int64(len(chunk)) && r.position == 0 {
			chunk = make([]byte, size)
		}
	}
	length, readErr := r.input.Read(chunk)
	r.position += int64(length)
	if err := r.feed(chunk[:length]); err != nil {
		return err
	}
	if r.hasEnded = readErr == io.EOF; r.hasEnded {
		return r.finish()
	}
	return readErr
}
