import CChess

/// A player that keeps its tables between searches. Any task may read `progress` at any time. Of the other calls one
/// runs at a time, and a second throws.
public final class Engine: Sendable {
    private let handle: Handle

    public init(hashKB: UInt32 = 16384) throws { handle = try Handle(free: chess_engine_free) { chess_engine_new(hashKB, &$0) } }

    /// The best line so far, if there has been a search.
    public var progress: Choice? { try? Choice(handle.read(Choice.blank, chess_engine_progress)) }

    public func clear() throws { try check(handle.with(chess_engine_clear)) }
    public func setThreads(_ threads: UInt32) throws { try check(handle.with { chess_engine_set_threads($0, threads) }) }

    /// As `Game.choose`. After a cancellation, `progress` has the best move so far.
    public func choose(_ game: Game, _ search: Search = Search()) throws -> Choice {
        try search.run { strength, limits, stop, out in
            game.handle.with { game in handle.with { chess_engine_search($0, game, strength, limits, stop, nil, nil, out) } }
        }
    }

    /// Begins a search that `step` carries on, with no thread.
    public func begin(_ game: Game, _ search: Search = Search()) throws {
        try search.with { strength, limits in
            try check(game.handle.with { game in handle.with { chess_engine_begin($0, game, strength, limits) } })
        }
    }

    /// Searches about this many more nodes, and says whether the search is over.
    public func step(nodes: UInt64) throws -> Bool { try handle.read(Int32(0)) { chess_engine_step($0, nodes, $1) } != 0 }
    public func finish() throws -> Choice { Choice(try handle.read(Choice.blank, chess_engine_finish)) }
    /// One of the last search's lines, from rank 0 for the best.
    public func line(rank: UInt32) throws -> Choice { Choice(try handle.read(Choice.blank) { chess_engine_line($0, rank, $1) }) }
}
