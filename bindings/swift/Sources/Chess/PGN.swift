extension PGN {
    /// The first game of a text.
    public convenience init(text: String) throws { try self.init(bytes: text.utf8) }

    /// The main line.
    public func game() throws -> Game { try game(node: lastNode) }
}
