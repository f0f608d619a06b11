extension Position: Hashable {
    public static func == (left: Position, right: Position) -> Bool { left.equals(right) }

    public func hash(into hasher: inout Hasher) { hasher.combine(key) }
}

extension Game {
    /// Plays a move in any notation.
    public mutating func play(_ move: String) throws { try play(position.parseMove(move)) }

    /// Makes the game a value: before it changes, it parts from its copies.
    mutating func unshare() throws {
        if !isKnownUniquelyReferenced(&handle) { self = try clone() }
    }
}
