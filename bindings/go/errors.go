package chess

import (
	"errors"
	"fmt"
	"strings"
)

// Error makes a Status an error, so that errors.Is(err, ErrIllegalMove) works.
func (s Status) Error() string {
	if s == ErrClosed {
		return "the value is closed or nil"
	}
	return strings.ReplaceAll(s.String(), "_", " ")
}

// TextError is a failure to read a text.
type TextError struct {
	Status  Status
	Offset  uint64 // the byte where the fault begins
	Message string
}

func (e *TextError) Error() string { return e.Message }
func (e *TextError) Unwrap() error { return e.Status }

// failure adds the arguments that may be at fault to a status.
func failure(status Status, format string, arguments ...any) error {
	return fmt.Errorf("%w: %s", status, fmt.Sprintf(format, arguments...))
}

// causes say why a call fails with some statuses, where its arguments do not show it.
type causes map[Status]string

func (c causes) of(status Status, otherwise error) error {
	if cause, found := c[status]; found {
		return failure(status, "%s", cause)
	}
	return otherwise
}

// whyIllegal adds the rule that the move breaks, if that is why a call has failed.
func (p *Position) whyIllegal(err error, move Move) error {
	if errors.Is(err, ErrIllegalMove) || errors.Is(err, ErrPromotionRequired) {
		if reason := p.ExplainMove(move); reason != "" {
			return fmt.Errorf("%w: %s", err, reason)
		}
	}
	return err
}

func (g *Game) whyIllegal(err error, move Move) error {
	position := g.Position()
	defer position.Close()
	return position.whyIllegal(err, move)
}

func (p *PGN) whyIllegal(err error, node int, move Move) error {
	position, missing := p.Position(node)
	if missing != nil {
		return err
	}
	defer position.Close()
	return position.whyIllegal(err, move)
}

func (r *Review) whyIllegal(err error, ply int, move Move) error {
	position, missing := r.Position(ply)
	if missing != nil {
		return err
	}
	defer position.Close()
	return position.whyIllegal(err, move)
}
