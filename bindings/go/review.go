package chess

// #include <chess.h>
import "C"

// MoveClass is how good a move was.
type MoveClass int32

// The classes, from best to worst.
const (
	Best       MoveClass = C.CHESS_CLASS_BEST
	Good       MoveClass = C.CHESS_CLASS_GOOD
	Inaccuracy MoveClass = C.CHESS_CLASS_INACCURACY
	Mistake    MoveClass = C.CHESS_CLASS_MISTAKE
	Blunder    MoveClass = C.CHESS_CLASS_BLUNDER
)

func (c MoveClass) String() string { return C.GoString(C.chess_move_class_name(C.int32_t(c))) }

// Verdict is a played move against the best one.
type Verdict struct {
	Class          MoveClass
	Played, Best   Move
	LossCentipawns int
	LossPermille   int // of a point
}

// Review is a game under review, one move for each Step.
type Review struct{ handle *C.ChessReview }

// Review prepares to judge the game's moves, each by searches like this one.
func (g *Game) Review(search Search) (*Review, error) {
	r := &Review{}
	strength, limits, err := search.native()
	if err == nil {
		err = check(C.chess_review_new(g.handle, &strength, &limits, &r.handle))
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

// Close releases the review. It never fails.
func (r *Review) Close() error {
	C.chess_review_free(r.handle)
	r.handle = nil
	return nil
}

// Step judges the next move, if one is left.
func (r *Review) Step() (remaining int, err error) {
	var left C.size_t
	err = check(C.chess_review_step(r.handle, &left))
	return int(left), err
}

// Verdict is that on a reviewed move, from ply 0.
func (r *Review) Verdict(ply int) (Verdict, error) {
	v := C.ChessVerdict{size: C.sizeof_ChessVerdict}
	err := check(C.chess_review_verdict(r.handle, C.size_t(ply), &v))
	return Verdict{MoveClass(v.move_class), moveOf(v.played), moveOf(v.best), int(v.loss_cp), int(v.loss_permille)}, err
}

// Accuracy is a side's, in thousandths.
func (r *Review) Accuracy(side Side) (int, error) {
	var accuracy C.uint32_t
	err := check(C.chess_review_accuracy(r.handle, C.int32_t(side), &accuracy))
	return int(accuracy), err
}

// Annotate adds the verdicts so far to a record of the same game.
func (r *Review) Annotate(pgn *PGN) error {
	return check(C.chess_review_annotate(r.handle, pgn.handle))
}
