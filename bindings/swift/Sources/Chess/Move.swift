import CChess

/// What stands on a square. An empty square is nil.
public struct Piece: Hashable, Sendable {
    public let kind: PieceKind
    public let side: Side

    public init(kind: PieceKind, side: Side) { (self.kind, self.side) = (kind, side) }

    init?(_ raw: ChessPiece) {
        guard let kind = PieceKind(rawValue: raw.kind), let side = Side(rawValue: Int32(raw.side)) else { return nil }
        self.init(kind: kind, side: side)
    }

    static var blank: ChessPiece { ChessPiece() }
    var raw: ChessPiece { ChessPiece(kind: kind.rawValue, side: UInt8(side.rawValue)) }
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

    static var blank: ChessMove { ChessMove() }
    var raw: ChessMove { ChessMove(from: from, to: to, promotion: promotion?.rawValue ?? 0, drop: drop?.rawValue ?? 0) }

    /// The move in UCI, or an empty text if a field is out of its range.
    public var description: String { (try? Library.moveToUCI(self)) ?? "" }
}
