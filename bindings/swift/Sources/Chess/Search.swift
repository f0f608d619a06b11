import CChess

public enum Style: Int32, CaseIterable, Sendable { case balanced, attacking, solid, materialist, active }

/// Who plays, and for how long. 0 is no limit. The default is full strength within the default budget of nodes.
public struct Search: Hashable, Sendable {
    public static let maxLevel = UInt32(CHESS_MAX_LEVEL)

    /// From 1 to `maxLevel`, or 0 for full strength.
    public var level: UInt32
    public var style: Style
    public var seed: UInt64
    public var maxDepth: UInt32
    public var maxNodes: UInt64
    public var maxTimeMs: UInt64
    /// The mover's clock.
    public var remainingMs: UInt64 = 0, incrementMs: UInt64 = 0
    /// How many of the best moves `Engine.line` can give.
    public var lines: UInt32 = 1
    /// Searches until its task is cancelled.
    public var isInfinite: Bool

    public init(
        level: UInt32 = 0, style: Style = .balanced, seed: UInt64 = 0, maxDepth: UInt32 = 0, maxNodes: UInt64 = 0,
        maxTimeMs: UInt64 = 0, isInfinite: Bool = false
    ) {
        (self.level, self.style, self.seed, self.maxDepth) = (level, style, seed, maxDepth)
        (self.maxNodes, self.maxTimeMs, self.isInfinite) = (maxNodes, maxTimeMs, isInfinite)
    }

    public static func level(forElo elo: UInt32) -> UInt32 { chess_level_for_elo(elo) }

    func with<T>(_ body: (UnsafePointer<ChessStrength>, UnsafePointer<ChessLimits>) throws -> T) throws -> T {
        var strength = try get(ChessStrength()) { chess_strength_init(&$0, MemoryLayout<ChessStrength>.stride) }
        try check(chess_style_weights(style.rawValue, &strength.weights))
        (strength.level, strength.seed, strength.max_depth) = (level, seed, maxDepth)
        var limits = try get(ChessLimits()) { chess_limits_init(&$0, MemoryLayout<ChessLimits>.stride) }
        (limits.max_nodes, limits.max_time_ms, limits.lines) = (maxNodes, maxTimeMs, lines)
        (limits.remaining_ms, limits.increment_ms, limits.infinite) = (remainingMs, incrementMs, isInfinite ? 1 : 0)
        // The library counts a stop callback as a limit, but a task may never be cancelled.
        if !isInfinite && level | maxDepth == 0 && maxNodes | maxTimeMs | remainingMs | incrementMs == 0 {
            limits.max_nodes = UInt64(CHESS_DEFAULT_NODES)
        }
        return try body(&strength, &limits)
    }

    func run(
        _ call: (UnsafePointer<ChessStrength>, UnsafePointer<ChessLimits>, ChessStopFn, UnsafeMutablePointer<ChessChoice>) -> ChessStatus
    ) throws -> Choice {
        // The callback runs on the calling thread, and so in the calling task.
        let raw = try with { strength, limits in try get(Choice.blank) { call(strength, limits, { _ in Task.isCancelled ? 1 : 0 }, &$0) } }
        try Task.checkCancellation()
        return Choice(raw)
    }
}

/// A move, its score from the mover's side, and the line that is expected after it.
public struct Choice: Hashable, Sendable {
    public let move: Move
    public let centipawns: Int
    /// The moves to mate: negative when the mover is mated, and 0 if no mate is seen.
    public let mateIn: Int
    public let depth: Int
    public let nodes: UInt64
    /// In thousandths.
    public let win, draw, loss: Int
    public let line: [Move]

    static var blank: ChessChoice {
        var raw = ChessChoice()
        raw.size = UInt32(MemoryLayout<ChessChoice>.stride)
        return raw
    }

    init(_ raw: ChessChoice) {
        (move, centipawns, mateIn, depth, nodes) = (Move(raw.move), Int(raw.score_cp), Int(raw.mate_in), Int(raw.depth), raw.nodes)
        (win, draw, loss) = (Int(raw.win_permille), Int(raw.draw_permille), Int(raw.loss_permille))
        line = withUnsafeBytes(of: raw.pv) { $0.bindMemory(to: ChessMove.self).prefix(Int(raw.pv_length)).map(Move.init) }
    }
}
