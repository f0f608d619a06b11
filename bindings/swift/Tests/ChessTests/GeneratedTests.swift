import CChess
import Chess
import XCTest

/// One call of each shape that the generator writes.
final class GeneratedTests: XCTestCase {
    func testSeveralOutputs() throws {
        let found = Position.start().diagnoseMove(Move(from: .a1, to: .a3))
        XCTAssert(found.reason == .blocked && found.culprits == [.a2])
    }

    func testStructsAndListsGoIn() throws {
        let board = try Position(fen: "4k3/8/8/8/8/8/8/4K2R w K - 0 1").board
        var setup = Setup()
        setup.sideToMove = .black
        XCTAssertEqual(try Position(board: board, held: [], setup: setup).fen(), "4k3/8/8/8/8/8/8/4K2R b - - 0 1")
        XCTAssertEqual(try Position(board: board, held: []).sideToMove, .white)
        XCTAssertEqual(try Game().choose(Search(maxDepth: 2, rootMoves: [Move(from: .a2, to: .a3)])).move.description, "a2a3")
    }

    func testBytes() throws {
        let chess960 = try Position.startChess960(number: 100)
        XCTAssertEqual(try Position(packed: chess960.pack()), chess960)
        XCTAssertThrowsError(try PGN(bytes: [])) { XCTAssertEqual(($0 as? ChessFailure)?.cause, .notFound) }
    }

    func testANumberThatDoesNotFitThrows() {
        XCTAssertThrowsError(try Position.startChess960(number: .min))
    }

    func testProgress() throws {
        var depths: [Int] = []
        try Engine(hashKB: 1024).choose(Game(), Search(maxDepth: 4)) { depths.append($0.depth) }
        XCTAssertEqual(depths, [1, 2, 3, 4])
    }

    func testTheRawHandle() {
        var key: UInt64 = 0
        XCTAssertEqual(Position.start().withUnsafeHandle { chess_position_polyglot_key($0, &key) }, CHESS_OK)
        XCTAssertEqual(key, 0x463b_9618_1691_fc9c)
    }
}
