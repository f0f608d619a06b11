import CChess

extension PGN {
    /// The main line.
    public func game() throws -> Game { try game(node: lastNode) }

    /// Export format, with tags and comments in the bytes that they came in.
    public func bytes() throws -> [UInt8] {
        let (letters, status) = withUnsafeHandle { pgn in Native.filled(CChar()) { chess_pgn_to_text(pgn, $0, $1, $2) } }
        try Native.check(status)
        return letters.withUnsafeBytes(Array.init)
    }
}
