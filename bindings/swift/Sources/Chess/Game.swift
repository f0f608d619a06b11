extension Position: Hashable {
    public static func == (left: Position, right: Position) -> Bool { left.equals(right) }

    public func hash(into hasher: inout Hasher) { hasher.combine(key) }

    /// The best move at a depth in plies, or within the default budget for a depth of 0. The time grows steeply with the depth.
    /// It blocks its thread. In a task that is cancelled it stops, and throws `CancellationError`.
    public func bestMove(depth: Int) throws -> Move {
        try Native.refuseNegative(depth, "depth")
        return try Game(self).choose(Search(maxDepth: depth)).move
    }
}

extension Game {
    /// Plays a move in any notation.
    public mutating func play(_ move: String) throws { try play(position.parseMove(move)) }

    /// Makes the game a value: before it changes, it parts from its copies.
    mutating func unshare() throws {
        if !isKnownUniquelyReferenced(&handle) { self = try clone() }
    }
}
