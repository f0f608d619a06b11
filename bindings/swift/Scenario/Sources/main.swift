// The program of bindings/c/scenario.c.
import Chess
import Foundation

var game = Game()
try game.setTimeControl("180+2")
while game.ply < 40 && game.result == nil {
    let side = game.position.sideToMove
    let clock = try game.clock(side, spentMs: 0)!
    let player = Search(rating: side == .white ? 1500 : 600, seed: 7, remainingMs: clock.remainingMs, incrementMs: clock.incrementMs)
    let move = try game.choose(player).move
    try game.playTimed(move, spentMs: UInt64(game.advise(side, player).thinkMs))
    print(move, clock.remainingMs)
}

let pgn = try PGN.fromGame(game)
let review = try Review(game, Search(maxNodes: 2000))
for ply in 0..<game.ply {
    try review.step()
    let verdict = try review.verdict(ply: ply)
    if verdict.reason != .none { print("reason \(ply) \(verdict.line.count): \(verdict.text)") }
}
try review.annotate(pgn)

let removed = try pgn.addMove(parent: Library.pgnRoot, move: Library.moveFromUCI("h2h4"))
let kept = try pgn.addMove(parent: Library.pgnRoot, move: Library.moveFromUCI("a2a3"))
try pgn.removeNode(node: removed)
try pgn.setCommentText(node: kept, text: "Anderssen's move ♙")
try pgn.setArrows(node: kept, arrows: [Arrow(from: 9, to: 25, color: .blue)])
try pgn.makeMainLine(node: kept)

let file = URL(fileURLWithPath: "scenario.pgn")
try Data(pgn.bytes()).write(to: file)
print(try PGN.fromBytes(Data(contentsOf: file)).text(), terminator: "")
