import CChess

public enum Outcome: Int32, CaseIterable, Sendable { case whiteWins = 1, blackWins, draw }

/// A position and its history. It is a value: a copy shares memory only until one of the two changes.
public struct Game: Sendable {
    var handle: Handle

    init(_ pointer: OpaquePointer?) { handle = Handle(pointer, free: chess_game_free) }

    public init(from start: Position = Position()) { self.init(try? start.handle.read(nil, chess_game_new)) }

    public var position: Position { Position(try? handle.read(nil, chess_game_position)) }
    public var moves: [Move] { ((try? handle.copy(ChessMove(), chess_game_moves)) ?? []).map(Move.init) }
    /// A word such as "ongoing", "checkmate" or "threefold_claimable".
    public var status: String { String(cString: chess_game_status_name(handle.number(chess_game_status))) }
    public var outcome: Outcome? { Outcome(rawValue: handle.number(chess_game_result)) }

    public mutating func play(_ move: Move) throws { try change { chess_game_play($0, move.raw) } }
    /// Plays a move in any notation.
    public mutating func play(_ move: String) throws { try play(position.parse(move)) }
    public mutating func undo() throws { try change(chess_game_undo) }
    public mutating func redo() throws { try change(chess_game_redo) }
    public mutating func go(toPly ply: Int) throws { try change { chess_game_go_to($0, ply) } }
    public mutating func resign(_ side: Side) throws { try change { chess_game_resign($0, side.rawValue) } }
    public mutating func timeOut(_ side: Side) throws { try change { chess_game_time_out($0, side.rawValue) } }
    public mutating func agreeDraw() throws { try change(chess_game_agree_draw) }
    public mutating func claimDraw() throws { try change(chess_game_claim_draw) }

    /// Blocks until it has chosen. In a task that is cancelled, it stops and throws `CancellationError`.
    public func choose(_ search: Search = Search()) throws -> Choice {
        try search.run { strength, limits, stop, out in handle.with { chess_choose($0, strength, limits, stop, nil, out) } }
    }

    private mutating func change(_ call: (OpaquePointer?) -> ChessStatus) throws {
        if !isKnownUniquelyReferenced(&handle) {
            self = Game(try handle.read(nil, chess_game_clone))
        }
        try check(handle.with(call))
    }
}
