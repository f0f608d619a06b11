// The program of bindings/c/scenario.c.
import java.io.File
import java.time.Duration
import libchess.*

fun main() {
    val game = Game()
    game.timeControl = "180+2"
    while (game.ply < 40 && game.result == Outcome.NONE) {
        val side = game.position.sideToMove
        val clock = game.clock(side, Duration.ZERO)!!
        val rating = if (side == Side.WHITE) 1500 else 600
        val player = Search(rating = rating, seed = 7, remaining = clock.remaining, increment = clock.increment)
        val move = game.choose(player).move
        game.playTimed(move, game.advise(side, player).thinkTime)
        println("$move ${clock.remaining.toMillis()}")
    }

    val pgn = Pgn.fromGame(game)
    val review = Review(game, Search(maxNodes = 2000))
    for ((ply, verdict) in review.run().withIndex()) {
        if (verdict.reason != Reason.NONE) println("reason $ply ${verdict.line.size}: ${verdict.text}")
    }
    review.annotate(pgn)

    val removed = pgn.addMove(Chess.PGN_ROOT, Move.parse("h2h4"))
    val kept = pgn.addMove(Chess.PGN_ROOT, Move(Square.A2, Square.A3))
    pgn.removeNode(removed)
    pgn.setCommentText(kept, "Anderssen's move ♙")
    pgn.setArrows(kept, listOf(Arrow(Square.B2, Square.B4, ArrowColor.BLUE)))
    pgn.makeMainLine(kept)

    val file = File("scenario.pgn")
    file.writeBytes(pgn.toBytes())
    print(Pgn.fromBytes(file.readBytes()))
}
