import CChess
import Chess
import XCTest

final class ChessTests: XCTestCase {
    func testEnumsFollowTheHeader() {
        XCTAssertEqual(Side.allCases.map(\.rawValue), [CHESS_WHITE, CHESS_BLACK])
        XCTAssertEqual(Army.allCases.map(\.rawValue), [CHESS_ARMY_CHESS, CHESS_ARMY_OGI, CHESS_ARMY_XIONGQI])
        XCTAssertEqual(Outcome.allCases.map(\.rawValue), [CHESS_RESULT_WHITE_WINS, CHESS_RESULT_BLACK_WINS, CHESS_RESULT_DRAW])
        XCTAssertEqual(
            Notation.allCases.map(\.rawValue), [CHESS_NOTATION_UCI, CHESS_NOTATION_SAN, CHESS_NOTATION_PMN, CHESS_NOTATION_SANKI_ARRAY])
        XCTAssertEqual(
            PieceKind.allCases.map { Int32($0.rawValue) },
            [
                CHESS_PIECE_PAWN, CHESS_PIECE_KNIGHT, CHESS_PIECE_BISHOP, CHESS_PIECE_ROOK, CHESS_PIECE_QUEEN, CHESS_PIECE_KING,
                CHESS_PIECE_FU, CHESS_PIECE_TOKIN, CHESS_PIECE_PRINCESS, CHESS_PIECE_SOLDIER, CHESS_PIECE_EMPRESS, CHESS_PIECE_GENERAL,
            ])
        Style.allCases.forEach { XCTAssertEqual("\($0)", String(cString: chess_style_name($0.rawValue))) }
        MoveClass.allCases.forEach { XCTAssertEqual("\($0)", String(cString: chess_move_class_name($0.rawValue))) }
    }

    func testPositionsAndGamesAreValues() throws {
        let (start, game) = (Position.start(), Game())
        var copy = game
        try copy.play("e4")
        XCTAssertEqual(try start.perft(depth: 4), 197281)
        XCTAssertEqual(Set([start, game.position, copy.position, try start.makeMove(copy.moves[0])]).count, 2)
        XCTAssertEqual(try copy.position.fen(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1")
        XCTAssertEqual(copy.position.board[28]?.kind, .pawn)
        XCTAssertEqual(try Position(fen: "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -").legalMoves.count, 218)
    }

    func testAnErrorNamesItsCause() {
        XCTAssertThrowsError(try Position(fen: "8/8/8/8/8/8/8/8 w")) {
            XCTAssertEqual(($0 as? ChessFailure)?.cause, .kings)
            XCTAssert("\($0)".contains("one king"))
        }
        XCTAssertThrowsError(try Position.start().parseMove("e4\0x"))
    }

    func testASankiDrop() throws {
        var game = Game(try Position(feen: "7k^/6ff/8/8/8/8/8/K^7 R/ J/j"))
        XCTAssertEqual(game.position.handCount(.white, kind: .rook), 1)
        try game.play("R@a8")
        XCTAssert(game.status == .checkmate && game.result == .whiteWins && game.moves == [Move(drop: .rook, on: .a8)])
    }

    func testTheSameChoiceAsC() throws {
        let choice = try Game().choose(Search(maxNodes: 20000))
        XCTAssertEqual("\(choice.line[0]) \(choice.centipawns) \(choice.nodes)", ProcessInfo.processInfo.environment["CHESS_EXPECTED_CHOICE"])
    }

    func testACancelledSearch() async throws {
        let engine = try Engine(hashKB: 1024)
        let task = Task.detached { try engine.choose(Game(), Search(infinite: true)) }
        while engine.progress?.depth ?? 0 < 5 { await Task.yield() }
        task.cancel()
        let result = await task.result
        XCTAssertThrowsError(try result.get()) { XCTAssert($0 is CancellationError) }
    }

    func testSlices() throws {
        let engine = try Engine(hashKB: 1024)
        try engine.begin(Game(), Search(level: 12, style: .solid))
        while try !engine.step(nodes: 100) {}
        XCTAssert(Position.start().legalMoves.contains(try engine.finish().move))
    }

    func testPGNAndReview() throws {
        let reader = PGNReader()
        try reader.feed("1. e5 *\n\n[White \"A\"]\n1. f3 e5 2. g4 Qh4# 0-1".utf8)
        try reader.finish()
        XCTAssertThrowsError(try reader.next())
        let pgn = try XCTUnwrap(reader.next())
        XCTAssertNil(try reader.next())
        let review = try Review(pgn.game(), Search(maxNodes: 2000))
        while try review.step() > 0 {}
        XCTAssertEqual(try review.verdict(ply: 2).moveClass, .blunder)
        try review.annotate(pgn)
        try pgn.setTag("Black", value: "象棋")
        XCTAssert(try pgn.text().contains("g4 $4"))
        XCTAssertEqual(try PGN(bytes: pgn.text().utf8).tag("Black"), "象棋")
    }
}
