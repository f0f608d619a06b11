import CChess

extension Square: Codable, Comparable, LosslessStringConvertible {
    /// From 0 for the a-file to 7.
    public var file: Int { Library.squareFile(self) }
    /// From 0 for the first rank to 7.
    public var rank: Int { Library.squareRank(self) }
    /// Its name, such as "e4".
    public var description: String { Library.squareToText(self) }

    /// Both count from 0. Off the board it gives nil.
    public init?(file: Int, rank: Int) {
        guard let square = Library.squareFromFileRank(file: file, rank: rank) else { return nil }
        self = square
    }

    public init?(_ name: String) {
        guard let square = try? Library.squareFromText(name) else { return nil }
        self = square
    }

    public init(from decoder: Decoder) throws { self = try Native.decodeName(from: decoder) }

    public func encode(to encoder: Encoder) throws { try description.encode(to: encoder) }

    public static func < (left: Square, right: Square) -> Bool { left.rawValue < right.rawValue }
}

/// In C, bit n of a set stands for the member n.
extension Set where Element: RawRepresentable, Element.RawValue: FixedWidthInteger {
    init(bits: UInt64) { self.init((0..<64).filter { bits >> $0 & 1 == 1 }.compactMap { Element(rawValue: .init($0)) }) }

    var bits: UInt64 { reduce(0) { $0 | UInt64(1) << $1.rawValue } }
}

/// A position in the tree of a record.
public struct NodeID: RawRepresentable, Codable, Hashable, Sendable, CustomStringConvertible {
    /// The start position.
    public static let root = NodeID(rawValue: CHESS_PGN_ROOT)

    public let rawValue: Int32

    public init(rawValue: Int32) { self.rawValue = rawValue }

    public var description: String { String(rawValue) }
}

/// What stands on a square. An empty square is nil.
public struct Piece: Codable, Hashable, Sendable {
    public let kind: PieceKind
    public let side: Side

    public init(kind: PieceKind, side: Side) { (self.kind, self.side) = (kind, side) }

    init(_ raw: ChessPiece) {
        self.init(kind: PieceKind(rawValue: raw.kind) ?? .pawn, side: Side(rawValue: Int32(raw.side)) ?? .white)
    }

    static var blank: ChessPiece { ChessPiece() }
    var raw: ChessPiece { ChessPiece(kind: kind.rawValue, side: UInt8(side.rawValue)) }
}

/// A plain value. As text, and so in JSON, it is its UCI, such as "e7e8q".
public struct Move: Codable, Hashable, Sendable, LosslessStringConvertible {
    public var from, to: Square
    public let promotion, drop: PieceKind?

    public init(from: Square, to: Square, promotion: PieceKind? = nil) {
        (self.from, self.to, self.promotion, drop) = (from, to, promotion, nil)
    }

    /// A drop from the hand, in Sanki.
    public init(drop: PieceKind, on square: Square) { (from, to, promotion, self.drop) = (square, square, nil, drop) }

    /// Reads UCI. `Position.parseMove` reads any notation.
    public init?(_ uci: String) {
        guard let move = try? Library.moveFromUCI(uci) else { return nil }
        self = move
    }

    public init(from decoder: Decoder) throws { self = try Native.decodeName(from: decoder) }

    init(_ raw: ChessMove) {
        (from, to) = (Square(rawValue: raw.from) ?? .a1, Square(rawValue: raw.to) ?? .a1)
        (promotion, drop) = (PieceKind(rawValue: raw.promotion), PieceKind(rawValue: raw.drop))
    }

    static var blank: ChessMove { ChessMove() }
    var raw: ChessMove {
        ChessMove(from: from.rawValue, to: to.rawValue, promotion: promotion?.rawValue ?? 0, drop: drop?.rawValue ?? 0)
    }

    public var description: String { Library.moveToUCI(self) }

    public func encode(to encoder: Encoder) throws { try description.encode(to: encoder) }
}
