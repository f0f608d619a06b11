import CChess
import Chess
import XCTest

/// One call of each shape that the generator writes.
final class GeneratedTests: XCTestCase {
    func testSeveralOutputs() throws {
        let found = try Position.start().diagnoseMove(Move(from: 0, to: 16))
        XCTAssert(found.reason == .blocked && found.culprits == 1 << 8)
    }

    func testStructsAndListsGoIn() throws {
        let board = try Position.fromFEN("4k3/8/8/8/8/8/8/4K2R w K - 0 1").board
        var setup = Setup()
        setup.sideToMove = .black
        XCTAssertEqual(try Position.fromBoard(board, held: [], setup: setup).fen(), "4k3/8/8/8/8/8/8/4K2R b - - 0 1")
        XCTAssertEqual(try Position.fromBoard(board, held: []).sideToMove, .white)
        XCTAssertEqual(try Game().choose(Search(maxDepth: 2, rootMoves: [Move(from: 8, to: 16)])).move.description, "a2a3")
    }

    func testBytes() throws {
        let chess960 = try Position.startChess960(number: 100)
        XCTAssertEqual(try Position.fromPacked(chess960.pack()), chess960)
        XCTAssertThrowsError(try PGN.fromBytes([])) { XCTAssertEqual(($0 as? ChessFailure)?.cause, .notFound) }
    }

    func testANumberThatDoesNotFitThrows() {
        XCTAssertThrowsError(try Position.start().pieceAt(square: .min))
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
