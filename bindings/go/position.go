package chess

// #include <chess.h>
import "C"

// Side is White or Black.
type Side int32

// The sides.
const (
	White Side = C.CHESS_WHITE
	Black Side = C.CHESS_BLACK
)

// Army is one of Sanki's three.
type Army int32

// The armies.
const (
	ChessArmy   Army = C.CHESS_ARMY_CHESS
	OgiArmy     Army = C.CHESS_ARMY_OGI
	XiongqiArmy Army = C.CHESS_ARMY_XIONGQI
)

// PieceKind is a kind of piece.
type PieceKind uint8

// The kinds.
const (
	NoPiece  PieceKind = C.CHESS_PIECE_NONE
	Pawn     PieceKind = C.CHESS_PIECE_PAWN
	Knight   PieceKind = C.CHESS_PIECE_KNIGHT
	Bishop   PieceKind = C.CHESS_PIECE_BISHOP
	Rook     PieceKind = C.CHESS_PIECE_ROOK
	Queen    PieceKind = C.CHESS_PIECE_QUEEN
	King     PieceKind = C.CHESS_PIECE_KING
	Fu       PieceKind = C.CHESS_PIECE_FU
	Tokin    PieceKind = C.CHESS_PIECE_TOKIN
	Princess PieceKind = C.CHESS_PIECE_PRINCESS
	Soldier  PieceKind = C.CHESS_PIECE_SOLDIER
	Empress  PieceKind = C.CHESS_PIECE_EMPRESS
	General  PieceKind = C.CHESS_PIECE_GENERAL
)

// Notation is a way to write a move.
type Notation int32

// The notations.
const (
	UCI        Notation = C.CHESS_NOTATION_UCI
	SAN        Notation = C.CHESS_NOTATION_SAN
	PMN        Notation = C.CHESS_NOTATION_PMN
	SankiArray Notation = C.CHESS_NOTATION_SANKI_ARRAY
)

// Piece is what stands on a square.
type Piece struct {
	Kind PieceKind
	Side Side
}

// Move is a plain value. Squares run from 0 for a1 to 63 for h8.
type Move struct {
	From, To        uint8
	Promotion, Drop PieceKind
}

func moveOf(m C.ChessMove) Move {
	return Move{uint8(m.from), uint8(m.to), PieceKind(m.promotion), PieceKind(m.drop)}
}

func movesOf(native []C.ChessMove) []Move {
	moves := make([]Move, len(native))
	for index, m := range native {
		moves[index] = moveOf(m)
	}
	return moves
}

func (m Move) native() C.ChessMove {
	return C.ChessMove{C.uint8_t(m.From), C.uint8_t(m.To), C.uint8_t(m.Promotion), C.uint8_t(m.Drop)}
}

// String is the move in UCI, or empty if it is no move.
func (m Move) String() string {
	text, _ := copiedText(func(b *C.char, c C.size_t, n *C.size_t) C.ChessStatus {
		return C.chess_move_to_uci(m.native(), b, c, n)
	})
	return text
}

// Position is immutable, and any number of goroutines may read it.
type Position struct{ handle *C.ChessPosition }

func (p *Position) unless(err error) (*Position, error) {
	if err != nil {
		return nil, err
	}
	return p, nil
}

// Start is the start position of chess.
func Start() *Position {
	p := &Position{}
	C.chess_position_start(&p.handle)
	return p
}

// StartChess960 is the start position with this number, from 0 to 959.
func StartChess960(number uint32) (*Position, error) {
	p := &Position{}
	return p.unless(check(C.chess_position_start_chess960(C.uint32_t(number), &p.handle)))
}

// StartSanki is the start position of a pairing.
func StartSanki(white, black Army) (*Position, error) {
	p := &Position{}
	return p.unless(check(C.chess_position_start_sanki(C.int32_t(white), C.int32_t(black), &p.handle)))
}

// ParseFEN reads a position of chess or Chess960.
func ParseFEN(fen string) (*Position, error) {
	p := &Position{}
	return p.unless(parse(fen, func(t *C.char, e *C.ChessError) C.ChessStatus { return C.chess_position_from_fen(t, &p.handle, e) }))
}

// ParseFEEN reads a position of Sanki.
func ParseFEEN(feen string) (*Position, error) {
	p := &Position{}
	return p.unless(parse(feen, func(t *C.char, e *C.ChessError) C.ChessStatus { return C.chess_position_from_feen(t, &p.handle, e) }))
}

// Close releases the position. It never fails.
func (p *Position) Close() error {
	C.chess_position_free(p.handle)
	p.handle = nil
	return nil
}

// FEN fails unless both armies are chess.
func (p *Position) FEN() (string, error) {
	return copiedText(func(b *C.char, c C.size_t, n *C.size_t) C.ChessStatus {
		return C.chess_position_to_fen(p.handle, b, c, n)
	})
}

// FEEN is the position in Sanki's notation.
func (p *Position) FEEN() (string, error) {
	return copiedText(func(b *C.char, c C.size_t, n *C.size_t) C.ChessStatus {
		return C.chess_position_to_feen(p.handle, b, c, n)
	})
}

// SideToMove says whose turn it is.
func (p *Position) SideToMove() Side {
	var side C.int32_t
	C.chess_position_side_to_move(p.handle, &side)
	return Side(side)
}

// IsCheck says whether the mover is in check.
func (p *Position) IsCheck() bool {
	var is C.int32_t
	C.chess_position_is_check(p.handle, &is)
	return is != 0
}

// Board is what stands on each square.
func (p *Position) Board() (board [64]Piece) {
	var squares [64]C.ChessPiece
	var count C.size_t
	C.chess_position_board(p.handle, &squares[0], 64, &count)
	for index, piece := range squares {
		board[index] = Piece{PieceKind(piece.kind), Side(piece.side)}
	}
	return board
}

// HandCount is how many of a kind a side has in its hand or tray.
func (p *Position) HandCount(side Side, kind PieceKind) (int, error) {
	var count C.uint32_t
	err := check(C.chess_position_hand_count(p.handle, C.int32_t(side), C.int32_t(kind), &count))
	return int(count), err
}

// LegalMoves lists them in an order that is the same on every platform.
func (p *Position) LegalMoves() []Move {
	moves, _ := copied(func(b *C.ChessMove, c C.size_t, n *C.size_t) C.ChessStatus {
		return C.chess_legal_moves(p.handle, b, c, n)
	})
	return movesOf(moves)
}

// After is the position after a legal move.
func (p *Position) After(move Move) (*Position, error) {
	next := &Position{}
	return next.unless(check(C.chess_make_move(p.handle, move.native(), &next.handle)))
}

// ParseMove reads a legal move in any notation.
func (p *Position) ParseMove(text string) (Move, error) {
	var move C.ChessMove
	err := parse(text, func(t *C.char, e *C.ChessError) C.ChessStatus { return C.chess_parse_move(p.handle, t, &move, e) })
	return moveOf(move), err
}

// FormatMove writes a legal move.
func (p *Position) FormatMove(move Move, notation Notation) (string, error) {
	return copiedText(func(b *C.char, c C.size_t, n *C.size_t) C.ChessStatus {
		return C.chess_format_move(p.handle, move.native(), C.int32_t(notation), b, c, n)
	})
}

// Perft counts the sequences of this many moves.
func (p *Position) Perft(depth uint32) (uint64, error) {
	var nodes C.uint64_t
	err := check(C.chess_perft(p.handle, C.uint32_t(depth), &nodes))
	return uint64(nodes), err
}
