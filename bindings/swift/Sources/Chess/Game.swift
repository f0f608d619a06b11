extension Position: Hashable {
    public static func == (left: Position, right: Position) -> Bool { left.equals(right) }

    public func hash(into hasher: inout Hasher) { hasher.combine(key) }
}

extension Game {
    /// `statusCode` as a word, such as "ongoing", "checkmate" or "threefold_claimable".
    public var status: String { Library.gameStatusName(statusCode) }

    /// Plays a move in any notation.
    public mutating func play(_ move: String) throws { try play(position.parse(move)) }

    /// Makes the game a value: before it changes, it parts from its copies.
    mutating func unshare() throws {
        if !isKnownUniquelyReferenced(&handle) { self = try clone() }
    }
}
