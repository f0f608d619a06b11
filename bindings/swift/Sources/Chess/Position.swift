import CChess

/// An immutable position.
public struct Position: Hashable, Sendable {
    let handle: Handle

    init(_ pointer: OpaquePointer?) { handle = Handle(pointer, free: chess_position_free) }

    /// The start position of chess.
    public init() { self.init(try? get(nil) { chess_position_start(&$0) }) }

    public init(fen: String) throws {
        let text = try whole(fen)
        self.init(try explained(nil) { chess_position_from_fen(text, &$0, &$1) })
    }

    public init(feen: String) throws {
        let text = try whole(feen)
        self.init(try explained(nil) { chess_position_from_feen(text, &$0, &$1) })
    }

    public init(chess960 number: UInt32) throws { self.init(try get(nil) { chess_position_start_chess960(number, &$0) }) }

    /// The start position of a pairing in Sanki.
    public init(white: Army, black: Army) {
        self.init(try? get(nil) { chess_position_start_sanki(white.rawValue, black.rawValue, &$0) })
    }

    public var sideToMove: Side { handle.number(chess_position_side_to_move) == CHESS_WHITE ? .white : .black }
    public var isCheck: Bool { handle.number(chess_position_is_check) != 0 }
    public var legalMoves: [Move] { ((try? handle.copy(ChessMove(), chess_legal_moves)) ?? []).map(Move.init) }

    /// What stands on each square, from a1 to h8.
    public var board: [Piece?] {
        ((try? handle.copy(ChessPiece(), chess_position_board)) ?? []).map { raw in
            PieceKind(rawValue: raw.kind).map { Piece(kind: $0, side: raw.side == CHESS_WHITE ? .white : .black) }
        }
    }

    public func fen() throws -> String { try handle.text(chess_position_to_fen) }
    public func feen() throws -> String { try handle.text(chess_position_to_feen) }
    public func after(_ move: Move) throws -> Position { Position(try handle.read(nil) { chess_make_move($0, move.raw, $1) }) }
    public func perft(_ depth: UInt32) throws -> UInt64 { try handle.read(0) { chess_perft($0, depth, $1) } }

    /// How many of a kind a side has in its hand or tray.
    public func handCount(_ side: Side, _ kind: PieceKind) -> Int {
        Int((try? handle.read(UInt32(0)) { chess_position_hand_count($0, side.rawValue, Int32(kind.rawValue), $1) }) ?? 0)
    }

    /// Reads a legal move in any notation.
    public func parse(_ move: String) throws -> Move {
        let text = try whole(move)
        return Move(try handle.with { position in try explained(ChessMove()) { chess_parse_move(position, text, &$0, &$1) } })
    }

    public func format(_ move: Move, as notation: Notation = .san) throws -> String {
        try handle.text { chess_format_move($0, move.raw, notation.rawValue, $1, $2, $3) }
    }

    public static func == (left: Position, right: Position) -> Bool {
        right.handle.with { other in left.handle.number { chess_position_equals($0, other, $1) } != 0 }
    }

    public func hash(into hasher: inout Hasher) { hasher.combine(try? handle.read(UInt64(0), chess_position_key)) }
}
