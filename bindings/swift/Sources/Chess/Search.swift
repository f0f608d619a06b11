import CChess

extension Engine {
    /// The best line so far, if there has been a search. Any task may read it at any time.
    public var progress: Choice? { try? _progress() }
}

/// A `Search` as C takes it, with its callbacks, for the length of one call.
final class Request {
    // The callbacks run on the calling thread, and so in the calling task.
    static var stop: ChessStopFn { { _ in Task.isCancelled ? 1 : 0 } }
    static var report: ChessProgressFn {
        { user, line in
            if let user, let line { Unmanaged<Request>.fromOpaque(user).takeUnretainedValue().progress?(Choice(line.pointee)) }
        }
    }

    let strength = UnsafeMutablePointer<ChessStrength>.allocate(capacity: 1)
    let limits = UnsafeMutablePointer<ChessLimits>.allocate(capacity: 1)
    private var kept: [UnsafeRawPointer] = []
    private var progress: ((Choice) -> Void)?

    init(_ search: Search) throws {
        chess_strength_init(strength, MemoryLayout<ChessStrength>.stride)
        chess_limits_init(limits, MemoryLayout<ChessLimits>.stride)
        chess_style_weights(search.style.rawValue, &strength.pointee.weights)
        try search.fill(self)
        if search.seed == 0 && (search.rating != 0 || search.level != 0) { strength.pointee.seed = .random(in: 1 ... .max) }
    }

    deinit {
        strength.deallocate()
        limits.deallocate()
        kept.forEach { $0.deallocate() }
    }

    var user: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

    /// A copy of a list that lasts as long as the request.
    func keep<T>(_ items: [T]) -> UnsafePointer<T> {
        let memory = UnsafeMutablePointer<T>.allocate(capacity: items.count)
        memory.initialize(from: items, count: items.count)
        kept.append(memory)
        return UnsafePointer(memory)
    }

    func watch(_ progress: ((Choice) -> Void)?) {
        self.progress = progress
        // The library counts a stop callback as a limit, but a task may never be cancelled.
        let (player, given) = (strength.pointee, limits.pointee)
        let depths = [player.rating, player.level, player.max_depth, given.mate, UInt32(given.infinite)]
        let budgets = [given.max_nodes, given.max_time_ms, given.remaining_ms, given.increment_ms]
        if depths.allSatisfy({ $0 == 0 }) && budgets.allSatisfy({ $0 == 0 }) {
            limits.pointee.max_nodes = UInt64(CHESS_DEFAULT_NODES)
        }
    }
}
