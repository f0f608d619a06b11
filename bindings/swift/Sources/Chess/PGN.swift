import CChess

/// The PGN record of one game, for one task at a time.
public final class PGN {
    let handle: Handle

    init(_ pointer: OpaquePointer?) { handle = Handle(pointer, free: chess_pgn_free) }

    /// A record of the game up to its current position.
    public convenience init(game: Game) throws { self.init(try game.handle.read(nil, chess_pgn_from_game)) }

    /// The first game of a text.
    public convenience init(text: String) throws {
        self.init(try explained(nil) { chess_pgn_from_bytes(Array(text.utf8), text.utf8.count, &$0, &$1) })
    }

    /// The main line.
    public func game() throws -> Game {
        let last = handle.number(chess_pgn_last_node)
        return Game(try handle.read(nil) { chess_pgn_to_game($0, last, $1) })
    }

    /// Export format, with tags and comments in the bytes that they came in.
    public func bytes() throws -> [UInt8] { try handle.copy(0, chess_pgn_to_text).withUnsafeBytes(Array.init) }
    /// Export format, read as UTF-8.
    public func text() throws -> String { try handle.text(chess_pgn_to_text) }

    /// A tag's value, read as UTF-8.
    public func tag(_ name: String) -> String? {
        (try? whole(name)).flatMap { name in try? handle.text { chess_pgn_tag($0, name, $1, $2, $3) } }
    }

    public func setTag(_ name: String, to value: String) throws {
        let (name, value) = (try whole(name), try whole(value))
        try handle.with { pgn in try explained(()) { chess_pgn_set_tag(pgn, name, value, &$1) } }
    }
}

/// Turns the chunks of a PGN file into records.
public final class PGNReader {
    private let handle: Handle

    public init() throws { handle = try Handle(free: chess_pgn_reader_free) { chess_pgn_reader_new(&$0) } }

    public func feed(_ chunk: some Sequence<UInt8>) throws {
        let bytes = Array(chunk)
        try check(handle.with { chess_pgn_reader_feed($0, bytes, bytes.count) })
    }

    public func finish() throws { try check(handle.with(chess_pgn_reader_finish)) }

    /// Nil when more bytes are needed or, after `finish`, at the end. A bad game throws, and the next call goes on after it.
    public func next() throws -> PGN? {
        let pointer: OpaquePointer? = try handle.with { reader in try explained(nil) { chess_pgn_reader_next(reader, &$0, &$1) } }
        return pointer.map { PGN($0) }
    }
}
