// The methods that have no one export behind them. The generated classes extend these.
package libchess

import java.util.function.BooleanSupplier
import java.util.function.IntConsumer

/** See [Position]. */
public abstract class PositionIdioms internal constructor(owned: Owned) : Handle(owned) {
    private val position get() = this as Position

    /**
     * The best move at a depth in plies, or within the default budget for a depth of 0. If `shouldStop` says so first,
     * it gives the best move so far.
     */
    @JvmOverloads
    public fun bestMove(depth: Int, shouldStop: BooleanSupplier? = null): Move {
        require(depth >= 0) { "depth must be 0 or more, not $depth" }
        return Game(position).use { it.choose(Search(maxDepth = depth), shouldStop).move }
    }

    /** The counters are compared too. For a repetition, compare `key`. */
    override fun equals(other: Any?): Boolean = other is Position && position.equals(other)

    override fun hashCode(): Int = position.key.hashCode()

    /** The FEN or, in Sanki, the FEEN. */
    override fun toString(): String = if (position.rules == Rules.SANKI) position.feen() else position.fen()
}

/** See [Game]. */
public abstract class GameIdioms internal constructor(owned: Owned) : Handle(owned) {
    private val game get() = this as Game

    /** Plays a move that is given in any notation, such as "Nf3" or "g1f3". */
    public fun play(text: String): Unit = game.play(game.position.use { it.parseMove(text) })

    /** The moves so far, as in "1. e4 e5 2. Nf3". */
    override fun toString(): String = game.positionAt(0).use { it.formatLine(game.moves) }
}

/** See [Pgn]. */
public abstract class PgnIdioms internal constructor(owned: Owned) : Handle(owned) {
    private val pgn get() = this as Pgn

    /** A copy of the tags. `setTag` changes one. */
    public val tags: Map<String, String> get() = List(pgn.tagCount, pgn::tagName).associateWith { pgn.tag(it).orEmpty() }

    /** The nodes of the main line, from the one after the first move. */
    public val mainLine: List<Int> get() = generateSequence(Chess.PGN_ROOT) { pgn.node(it).next }.drop(1).toList()

    /** The game at the end of the main line. */
    public fun toGame(): Game = pgn.toGame(pgn.lastNode)
}

/** See [Review]. */
public abstract class ReviewIdioms internal constructor(owned: Owned) : Handle(owned) {
    private val review get() = this as Review

    /**
     * Reviews the moves that are left, and gives every move's verdict. `onProgress` gets how many remain. If
     * `shouldStop` says so, it fails with [Status.CANCELLED], and a later call goes on from there.
     */
    @JvmOverloads
    public fun run(shouldStop: BooleanSupplier? = null, onProgress: IntConsumer? = null): List<Verdict> {
        stepToEnd(review::step, shouldStop, onProgress)
        return byPly(review::verdict)
    }

    /** The game's puzzles, by the number of moves that lead to each. It is stopped and watched as [run] is. */
    @JvmOverloads
    public fun findPuzzles(shouldStop: BooleanSupplier? = null, onProgress: IntConsumer? = null): Map<Int, Puzzle> {
        stepToEnd(review::stepPuzzles, shouldStop, onProgress)
        return byPly(review::puzzle).withIndex().mapNotNull { (ply, puzzle) -> puzzle?.let { ply to it } }.toMap()
    }

    /** Prepares to judge a move that is given in any notation, in place of the reviewed one at `ply`. */
    public fun retry(ply: Int, text: String): Review = review.retry(ply, review.position(ply).use { it.parseMove(text) })

    private fun stepToEnd(step: () -> Int, shouldStop: BooleanSupplier?, onProgress: IntConsumer?) {
        review.setStepNodes(NODES_PER_STEP)
        try {
            var remaining = -1
            while (remaining != 0) {
                throwIfInterrupted()
                if (shouldStop?.asBoolean == true) throw ChessException(Status.CANCELLED, "cancelled")
                val before = remaining
                remaining = step()
                if (remaining != before) onProgress?.accept(remaining)
            }
        } finally {
            review.setStepNodes(0)
        }
    }

    private fun <T> byPly(read: (Int) -> T): List<T> = buildList {
        try {
            while (true) add(read(size))
        } catch (failure: ChessException) {
            if (failure.status != Status.NO_SUCH_PLY) throw failure
        }
    }
}

/** Some tens of milliseconds, which is how long a stop may have to wait. */
private const val NODES_PER_STEP = 20_000L
