import CChess

// The cases are in the order of the constants in chess.h, which a test checks.
public enum Side: Int32, CaseIterable, Sendable { case white, black }
public enum Army: Int32, CaseIterable, Sendable { case chess, ogi, xiongqi }
public enum Notation: Int32, CaseIterable, Sendable { case uci, san, pmn, sankiArray }
public enum PieceKind: UInt8, CaseIterable, Sendable {
    case pawn = 1, knight, bishop, rook, queen, king, fu, tokin, princess, soldier, empress, general
}

public struct Piece: Hashable, Sendable {
    public let kind: PieceKind
    public let side: Side
}

/// A plain value. Squares run from 0 for a1 to 63 for h8.
public struct Move: Hashable, Sendable, CustomStringConvertible {
    public var from, to: UInt8
    public var promotion, drop: PieceKind?

    public init(from: UInt8, to: UInt8, promotion: PieceKind? = nil, drop: PieceKind? = nil) {
        (self.from, self.to, self.promotion, self.drop) = (from, to, promotion, drop)
    }

    init(_ raw: ChessMove) {
        self.init(from: raw.from, to: raw.to, promotion: PieceKind(rawValue: raw.promotion), drop: PieceKind(rawValue: raw.drop))
    }

    var raw: ChessMove { ChessMove(from: from, to: to, promotion: promotion?.rawValue ?? 0, drop: drop?.rawValue ?? 0) }

    /// The move in UCI, or an empty text if it is no move.
    public var description: String {
        var text = [CChar](repeating: 0, count: Int(CHESS_MOVE_TEXT_SIZE))
        chess_move_to_uci(raw, &text, Int(CHESS_MOVE_TEXT_SIZE), nil)
        return text.withUnsafeBytes { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
}
