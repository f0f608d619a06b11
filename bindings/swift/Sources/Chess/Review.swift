import CChess

public enum MoveClass: Int32, CaseIterable, Sendable { case best, good, inaccuracy, mistake, blunder }

/// A played move against the best one.
public struct Verdict: Hashable, Sendable {
    public let moveClass: MoveClass
    public let played, best: Move
    public let lossCentipawns: Int
    /// In thousandths of a point.
    public let lossPermille: Int
}

/// A game under review, one move for each `step`.
public final class Review {
    private let handle: Handle

    public init(_ game: Game, _ search: Search = Search()) throws {
        let pointer: OpaquePointer? = try search.with { strength, limits in
            try game.handle.read(nil) { chess_review_new($0, strength, limits, $1) }
        }
        handle = Handle(pointer, free: chess_review_free)
    }

    /// Judges the next move, and gives how many are left.
    public func step() throws -> Int { try handle.read(0, chess_review_step) }

    /// The verdict on a reviewed move, from ply 0.
    public func verdict(ply: Int) throws -> Verdict {
        var raw = ChessVerdict()
        raw.size = UInt32(MemoryLayout<ChessVerdict>.stride)
        raw = try handle.read(raw) { chess_review_verdict($0, ply, $1) }
        return Verdict(
            moveClass: MoveClass(rawValue: raw.move_class) ?? .good, played: Move(raw.played), best: Move(raw.best),
            lossCentipawns: Int(raw.loss_cp), lossPermille: Int(raw.loss_permille))
    }

    /// In thousandths.
    public func accuracy(_ side: Side) throws -> Int { Int(try handle.read(UInt32(0)) { chess_review_accuracy($0, side.rawValue, $1) }) }

    /// Adds the verdicts so far to a record of the same game.
    public func annotate(_ pgn: PGN) throws { try check(pgn.handle.with { pgn in handle.with { chess_review_annotate($0, pgn) } }) }
}
