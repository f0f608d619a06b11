// The program of bindings/c/scenario.c.
import Chess
import Foundation

var game = Game()
try game.setTimeControl("180+2")
while game.ply < 40 && game.result == nil {
    let side = game.position.sideToMove
    let clock = try game.clock(side, spent: 0)!
    let player = Search(rating: side == .white ? 1500 : 600, seed: 7, remaining: clock.remaining, increment: clock.increment)
    let move = try game.choose(player).move
    try game.playTimed(move, spent: game.advise(side, player).thinkTime)
    print(move, Int((clock.remaining * 1000).rounded()))
}

let pgn = try PGN(game: game)
let review = try Review(game, Search(maxNodes: 2000))
for (ply, verdict) in try review.run().enumerated() where verdict.reason != .none {
    print("reason \(ply) \(verdict.line.count): \(verdict.text)")
}
try review.annotate(pgn)

let removed = try pgn.addMove(parent: .root, move: Move(from: .h2, to: .h4))
let kept = try pgn.addMove(parent: .root, move: Move(from: .a2, to: .a3))
try pgn.remove(removed)
try pgn.setCommentText(node: kept, text: "Anderssen's move ♙")
try pgn.setArrows(node: kept, arrows: [Arrow(from: .b2, to: .b4, color: .blue)])
try pgn.makeMainLine(node: kept)

let file = URL(fileURLWithPath: "scenario.pgn")
try Data(pgn.bytes()).write(to: file)
print(try PGN(bytes: Data(contentsOf: file)).text(), terminator: "")
