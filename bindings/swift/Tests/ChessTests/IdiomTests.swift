import Chess
import XCTest

final class IdiomTests: XCTestCase {
    private func game(of moves: String..., from start: Position = .start()) throws -> Game {
        var game = Game(start)
        for move in moves { try game.play(move) }
        return game
    }

    private func message(_ call: () throws -> Any) -> String? {
        do { _ = try call() } catch { return error.localizedDescription }
        return nil
    }

    @discardableResult
    private func survivesJSON<T: Codable & Equatable>(_ value: T) throws -> String {
        let data = try JSONEncoder().encode(value)
        XCTAssertEqual(try JSONDecoder().decode(T.self, from: data), value)
        return String(decoding: data, as: UTF8.self)
    }

    func testSquaresSetsAndLabels() throws {
        let start = Position.start()
        XCTAssertEqual(start.dragTargets(from: .g1), [.f3, .h3])
        XCTAssertEqual(start.pieces(of: .black, kind: .rook), [.a8, .h8])
        XCTAssertEqual(start.legalMoves(from: .b1).count, 2)
        XCTAssertEqual([start.piece(at: .d8), start.piece(at: .d4)], [Piece(kind: .queen, side: .black), nil])
        XCTAssertEqual([start.enPassantSquare, Square("e2"), Square(file: 4, rank: 1), Square("e9")], [nil, .e2, .e2, nil])
        XCTAssertEqual(try start.dragMove(from: .e2, to: .e4), Move("e2e4"))
        XCTAssertEqual("\(Idea.winMaterial) \(Phase(rawValue: 9))", "win_material 9")
    }

    func testFENHistoryAndProperties() throws {
        let game = try game(of: "e2e4", "e7e5", "g1f3")
        XCTAssertEqual([game.history(), Game().history()], [["e4", "e5", "Nf3"], []])
        XCTAssertEqual(try game.fen(), "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2")
        XCTAssertEqual(try Position(fen: game.fen(), rules: .chess960).rules, .chess960)
        var strict = game
        strict.isStrict = true
        XCTAssert(strict.isStrict && !game.isStrict)
    }

    func testDurations() throws {
        var game = Game()
        try game.setTimeControl("60+2")
        try game.playTimed(Move(from: .e2, to: .e4), spent: 1.5)
        XCTAssertEqual(try game.clock(.white, spent: 0)?.remaining, 60.5)
        XCTAssertEqual(message { try game.playTimed(Move(from: .e7, to: .e5), spent: -1) }, "invalid argument: spent = -1.0")
    }

    func testErrorsNameTheArgumentAndTheRule() {
        var game = Game()
        let blocked = Move(from: .a1, to: .a3)
        let reason = game.position.explainMove(blocked)
        XCTAssert(reason.contains("a2"))
        XCTAssertEqual(message { try game.play(blocked) }, reason)
        XCTAssertEqual(message { try PGN(game: game).addMove(parent: .root, move: blocked) }, reason)
        XCTAssertEqual(message { try game.go(to: 9) }, "no such ply: ply = 9")
        XCTAssertEqual(message { try game.choose(Search(rating: 5000)) }, "invalid argument: rating = 5000, outside 100 to 3000")
        XCTAssertEqual(message { try game.position.bestMove(depth: -1) }, "invalid argument: depth = -1")
    }

    func testJSON() throws {
        let verdict = try game(of: "f3", "e5").reviewMove(Move(from: .g2, to: .g4), Search(maxNodes: 2000))
        XCTAssert(try survivesJSON(verdict).contains(#""moveClass":"blunder""#))
        XCTAssertEqual(try survivesJSON([verdict.played, Move(drop: .rook, on: .a1)]), #"["g2g4","R@a1"]"#)
        XCTAssertEqual(try survivesJSON([Square.e4]), #"["e4"]"#)
        try survivesJSON(Position.start().setup)
        try survivesJSON(Position.start().board)
        XCTAssertThrowsError(try JSONDecoder().decode([Side].self, from: Data(#"["purple"]"#.utf8)))
    }

    func testTheTableCanBeTurnedOff() throws {
        let nodes = try [nil, Library.defaultHashKB, 0].map { try Game().choose(Search(maxDepth: 6, hashKB: $0)).nodes }
        XCTAssert(nodes[0] == nodes[1] && nodes[0] != nodes[2])
    }

    func testARatedOpponentVariesUnlessItHasASeed() throws {
        let firstMoves = { (seed: UInt64) in Set(try (0..<60).map { _ in try Game().choose(Search(rating: 800, seed: seed)).move }) }
        XCTAssertGreaterThan(try firstMoves(0).count, 1)
        XCTAssertEqual(try firstMoves(7).count, 1)
    }

    func testTheCoachCanBeCancelled() async throws {
        let (game, endless) = (try game(of: "e4", "e5"), Search(maxNodes: 1 << 60))
        let tasks = [
            Task.detached { _ = try game.reviewMove(Move(from: .a2, to: .a3), endless) },
            Task.detached { _ = try Review(game, endless).run() },
            Task.detached {
                withUnsafeCurrentTask { $0?.cancel() }
                _ = try game.findPuzzle(endless)
            },
        ]
        tasks.forEach { $0.cancel() }
        for task in tasks {
            let result = await task.result
            XCTAssertThrowsError(try result.get()) { XCTAssert($0 is CancellationError) }
        }
    }

    func testAWholeReviewAndWhatIsAbsent() throws {
        let game = try game(of: "Ke8", from: Position(fen: "r2k4/6p1/8/3N4/8/8/4P1P1/4K3 b"))
        let review = try Review(game, Search(maxNodes: 10000))
        XCTAssertEqual(try review.run().map(\.moveClass), [.blunder])
        let puzzle = try XCTUnwrap(review.findPuzzles()[1])
        XCTAssertEqual(puzzle.motifs, [.fork])
        XCTAssertEqual(try game.hint(puzzle.solution, step: .idea).tactic?.motif, .fork)
        XCTAssertNil(try Game().findPuzzle())
        XCTAssertNil(try Game().hint([Move(from: .e2, to: .e4)], step: .idea).tactic)
    }

    func testWindows1251ShowsRightAndStaysInOneEncoding() throws {
        let pgn = try PGN(bytes: Array("[White \"".utf8) + [0xca, 0xe0, 0xf1, 0xef, 0xe0, 0xf0, 0xee, 0xe2] + Array("\"] *".utf8))
        try pgn.setTag("Black", value: "Таль")
        XCTAssertEqual(try pgn.tag("White"), "Каспаров")
        XCTAssert(try pgn.bytes().contains(0xFC))
        try pgn.setTag("Site", value: "Köln")
        XCTAssertEqual(try pgn.bytes(), Array(try pgn.text().utf8))
    }

    func testTheBestMoveCanBeCancelled() async throws {
        let task = Task { try Position.start().bestMove(depth: 60) }
        task.cancel()
        guard case .failure(let error) = await task.result else { return XCTFail("it was not cancelled") }
        XCTAssert(error is CancellationError)
        XCTAssert(try Position.start().legalMoves.contains(Position.start().bestMove(depth: 0)))
    }

    func testARetryTakesAnyNotationAndARefusalNamesItsCause() throws {
        let review = try Review(game(of: "f3"), Search(maxNodes: 500))
        try review.run()
        XCTAssertEqual(try review.retry(ply: 0, move: "Nf3").position(ply: 1), try game(of: "Nf3").position)
        XCTAssertEqual(message { try review.retry(ply: 0, move: Move(from: .f1, to: .c4)) }, "the bishop is blocked by the pawn on e2")
        XCTAssertEqual(message { try review.annotate(PGN(bytes: "1. e4 *".utf8)) }, "invalid argument: the record is of another game than the review")
        XCTAssertEqual(message { try Game().hint([], step: .idea) }, "invalid argument: the line has no move, or the step is out of range")
    }

    func testLatin1ShowsRightAndKeepsItsBytes() throws {
        let pgn = try PGN(bytes: "[White \"Hübner\"]\n\n1. e4 {schön} *".unicodeScalars.map { UInt8($0.value) })
        XCTAssertEqual(try [pgn.tag("White"), pgn.commentText(node: pgn.lastNode)], ["Hübner", "schön"])
        XCTAssert(try pgn.text().contains("Hübner"))
        XCTAssert(try pgn.bytes().contains(0xFC))
    }
}
