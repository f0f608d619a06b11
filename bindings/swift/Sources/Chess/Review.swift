extension Review {
    /// Reviews the moves that have no verdict yet, and gives every verdict by its ply. `progress` is told how many moves
    /// are left, each time that changes. It undoes `setStepNodes`.
    /// It blocks its thread. In a task that is cancelled it throws `CancellationError`, and another call goes on from there.
    @discardableResult
    public func run(progress: ((Int) -> Void)? = nil) throws -> [Verdict] { try stepToEnd(step, verdict(ply:), progress) }

    /// Searches every position of the game, as `run` does, and gives each one's puzzle or nil, by its ply.
    public func findPuzzles(progress: ((Int) -> Void)? = nil) throws -> [Puzzle?] {
        try stepToEnd(stepPuzzles, puzzle(ply:), progress)
    }

    /// Prepares to judge a move in any notation, in place of the reviewed one at `ply`.
    public func retry(ply: Int, move: String) throws -> Review { try retry(ply: ply, move: position(ply: ply).parseMove(move)) }

    private func stepToEnd<T>(_ step: () throws -> Int, _ read: (Int) throws -> T, _ progress: ((Int) -> Void)?) throws -> [T] {
        // That takes a few milliseconds.
        setStepNodes(4000)
        defer { setStepNodes(0) }
        var told = -1
        while told != 0 {
            try Task.checkCancellation()
            let remaining = try step()
            if remaining != told { progress?(remaining) }
            told = remaining
        }
        var all: [T] = []
        do {
            while true { all.append(try read(all.count)) }
        } catch let end as ChessFailure where end.cause == .noSuchPly {
            return all
        }
    }
}
