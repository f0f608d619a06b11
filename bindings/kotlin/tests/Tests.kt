// The tests of the jar. They use no framework, so that kotlinc alone builds them.
import java.io.ByteArrayOutputStream
import java.io.ObjectInputStream
import java.io.ObjectOutputStream
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier
import java.time.Duration
import java.util.concurrent.CancellationException
import java.util.concurrent.ExecutionException
import java.util.concurrent.FutureTask
import kotlin.concurrent.thread
import libchess.*

const val FORK = "q3k3/5ppp/8/3N4/8/8/5PPP/2R3K1 w - - 0 1"
val ENDLESS = Search(maxNodes = Long.MAX_VALUE)

fun same(found: Any?, expected: Any?) = check(found == expected) { "expected $expected, found $found" }

inline fun <reified T : Throwable> thrown(action: () -> Any?): T =
    runCatching(action).exceptionOrNull().let { it as? T ?: throw AssertionError("expected ${T::class.java}", it) }

fun refused(status: Status, words: String, action: () -> Any?) {
    val failure = thrown<ChessException>(action)
    check(failure.status == status && words in failure.message) { "${failure.status}: ${failure.message}" }
}

fun played(moves: String) = Game().apply { moves.split(' ').forEach(::play) }

fun <T> inThread(action: () -> T) = FutureTask(action).let { it to thread(block = it::run) }

val tests = mapOf<String, () -> Unit>(
    "the choice is that of C" to {
        val choice = Game().choose(Search(maxNodes = 20_000))
        same("${choice.move} ${choice.centipawns} ${choice.nodes}", System.getenv("CHESS_EXPECTED_CHOICE"))
    },
    "Windows-1251 shows right and stays in one encoding" to {
        val pgn = Pgn.fromBytes("[White \"Каспаров\"] *".toByteArray(charset("windows-1251")))
        pgn.setTag("Black", "Таль")
        same(pgn.tag("White") to pgn.toBytes().toString(charset("windows-1251")), "Каспаров" to pgn.text())
        pgn.setTag("Site", "Köln")
        same(pgn.toBytes().decodeToString(), pgn.text())
    },
    "a file's first game has the encoding of its last" to {
        val text = "[White \"Smith\"]\n1. e4 *\n\n".repeat(5000) + "[White \"Каспаров\"] *"
        same(PgnFile(text.byteInputStream(charset("windows-1251"))).first().encoding, "windows-1251")
    },
    "a choice ignores infinite, and no time left is a limit" to {
        same(Game().choose(Search(infinite = true)).nodes, Game().choose().nodes)
        check(Game().choose(Search(remaining = Duration.ZERO)).nodes < 100_000)
        check(thrown<IllegalArgumentException> { Position.start().bestMove(-1) }.message!!.startsWith("depth"))
    },
    "a retry takes any notation, and a refusal names its cause" to {
        val review = Review(played("f3"), Search(maxNodes = 500)).also { it.run() }
        same(review.retry(0, "Nf3").position(1), played("Nf3").position)
        refused(Status.ILLEGAL_MOVE, "blocked by the pawn on e2") { review.retry(0, Move.parse("f1c4")) }
        refused(Status.INVALID_ARGUMENT, "another game") { review.annotate(Pgn.fromGame(played("e4"))) }
        refused(Status.INVALID_ARGUMENT, "the line has no move") { Game().hint(listOf(), HintStep.IDEA) }
    },
    "the best move can be stopped" to { check(Position.start().run { bestMove(60) { true } in legalMoves }) },
    "squares, sets, motifs and absence are types" to {
        val start = Position.start()
        same(start.piecesOf(Side.BLACK, PieceKind.KNIGHT), setOf(Square.B8, Square.G8))
        same(start.board[Square.parse("e1").ordinal], Piece(PieceKind.KING, Side.WHITE))
        same(listOf(start.pieceAt(Square.at(4, 3)), start.enPassantSquare, Game().findPuzzle()), listOf(null, null, null))
        same(Position.fromFen(FORK).lineMotifs(listOf("d5c7", "e8d7", "c7a8").map(Move::parse)), setOf(Motif.FORK))
        same(Move.parse("e7e8n"), Move(Square.E7, Square.E8, PieceKind.KNIGHT))
        same(setOf(Position.fromBoard(start.board, listOf(), start.setup), start).size, 1)
        same(BookOptions().withMinGames(2).run { maxPlies to minGames }, 40 to 2)
    },
    "a game gives its FEN and history" to {
        val game = played("e2e4 c5 Ng1-f3")
        same(game.history() to Game().history(), listOf("e4", "c5", "Nf3") to listOf<String>())
        same(game.fen(), "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2")
        same("$game", "1. e4 c5 2. Nf3")
    },
    "results survive maps and serialization" to {
        val verdict = Game(FORK).reviewMove(Move.parse("h2h3"), Search(maxNodes = 3000))
        same(Verdict.fromMap(verdict.toMap()), verdict)
        same((verdict.toMap()["tactic"] as Map<*, *>)["motif"], "fork")
        Game(FORK).findPuzzle()!!.let { same(Puzzle.fromMap(it.toMap()), it) }
        Position.start().setup.let { same(Setup.fromMap(it.toMap()), it) }
        Game().apply { timeControl = "60+0.5" }.clock(Side.WHITE, Duration.ZERO)!!.let { same(Clock.fromMap(it.toMap()), it) }
        val bytes = ByteArrayOutputStream().also { ObjectOutputStream(it).writeObject(verdict) }.toByteArray()
        same(ObjectInputStream(bytes.inputStream()).readObject(), verdict)
    },
    "a record shows right and is saved with its own bytes" to {
        for (charset in listOf(Charsets.ISO_8859_1, Charsets.UTF_8)) {
            val record = Pgn.fromBytes("[White \"Hübner\"]\n\n1. e4 *".toByteArray(charset))
            same(record.tags["White"], "Hübner")
            check("Hübner" in record.toBytes().toString(charset))
        }
        val long = "😀".repeat(50_000)
        same(Pgn.fromGame(Game()).apply { setCommentText(0, long) }.commentText(0), long)
    },
    "a bad game throws unless it is handled" to {
        val file = "1. e4 e5 *\n\n1. e4 e5 2. Ke3 *\n\n1. d4 (1. c4) *\n\n".repeat(2000)
        refused(Status.ILLEGAL_MOVE, "game 2") { PgnFile(file.byteInputStream()).toList() }
        var errors = 0
        same(PgnFile(file.byteInputStream(), { errors++ }).sumOf { it.mainLine.size } to errors, 6000 to 2000)
    },
    "an error names its argument, or why a move is illegal" to {
        refused(Status.NO_SUCH_PLY, "ply = 7") { Game().goTo(7) }
        refused(Status.INVALID_ARGUMENT, "ply must be from 0") { Game().goTo(-1) }
        refused(Status.INVALID_ARGUMENT, "rating must be from 100 to 3000") { Game().choose(Search(rating = 5000)) }
        refused(Status.INVALID_ARGUMENT, "maxTime") { Game().choose(Search(maxTime = Duration.ofSeconds(-1))) }
        refused(Status.INVALID_ARGUMENT, "NUL") { Position.fromFen("8\u0000") }
        val pinned = Game("4k3/4r3/8/8/8/8/4N3/4K3 w")
        refused(Status.ILLEGAL_MOVE, "pinned") { pinned.play(Move.parse("e2c3")) }
        refused(Status.ILLEGAL_MOVE, "pinned") { Pgn.fromGame(pinned).addMove(0, Move.parse("e2c3")) }
        refused(Status.ILLEGAL_MOVE, "line[0] is e2c3") { pinned.position.lineMotifs(listOf(Move.parse("e2c3"))) }
        same(thrown<ChessException> { Game("4k3/8/8/8/8/8/8/4K3 x") }.offset, 20L)
    },
    "a rated opponent varies unless it has a seed, and the table can be turned off" to {
        check(List(60) { Game().choose(Search(rating = 1300)).move }.toSet().size > 1)
        same(List(20) { Game().choose(Search(rating = 1300, seed = -1)).move }.toSet().size, 1)
        same(listOf(64, 0).map { Game().choose(Search(maxNodes = 20_000, hashKb = it)).hashPermille > 0 }, listOf(true, false))
    },
    "callbacks watch and stop a search" to {
        val depths = mutableListOf<Int>()
        Engine().search(Game(), Search(maxDepth = 3)) { depths += it.depth }
        same(depths, listOf(1, 2, 3))
        check(Game().choose(ENDLESS) { true }.move in Game().legalMoves)
        refused(Status.CANCELLED, "") { Game().reviewMove(Move.parse("a2a3"), ENDLESS) { true } }
        refused(Status.CANCELLED, "") { Review(played("a3")).run({ true }) }
        thrown<IllegalStateException> { Game().choose(ENDLESS) { error("from the callback") } }
        thrown<IllegalStateException> { Engine().search(Game(), ENDLESS) { error("from the callback") } }
    },
    "an interruption cancels whatever searches" to {
        val game = played("e4 e5")
        val searches = listOf(
            { game.choose(ENDLESS) },
            { game.reviewMove(Move.parse("a2a3"), ENDLESS) },
            { Review(game, ENDLESS).run() },
            { game.position.bestMove(60) },
        )
        for (search in searches) {
            val (task, thread) = inThread(search)
            Thread.sleep(50)
            thread.interrupt()
            check(thrown<ExecutionException>(task::get).cause is CancellationException)
        }
    },
    "a search's game and engine may be changed or closed meanwhile" to {
        val (game, engine) = Game() to Engine()
        val (search) = inThread { engine.search(game, ENDLESS) }
        while (engine.progress() == null) Thread.yield()
        game.play("e4")
        refused(Status.BUSY, "") { engine.clear() }
        engine.stop()
        check(search.get().move in Game().legalMoves)
        same(engine.search(game, Search(maxDepth = 4)) { game.close().also { engine.close() } }.depth, 4)
        refused(Status.INVALID_ARGUMENT, "game is closed") { game.undo() }
    },
    "threads may share objects" to {
        val game = played("e4 e5 Nf3 Nc6")
        val (one, other) = Pgn.fromGame(game) to Pgn.fromGame(played("d4"))
        val actions = listOf(game::undo, game::redo, game::fen, { one.merge(other) }, { other.merge(one) }, { one.merge(one) })
        val workers = List(4) {
            inThread { List(3000) { runCatching(actions.random()).exceptionOrNull() }.filterNotNull() }.first
        }
        same(workers.flatMap { it.get() }.map { (it as ChessException).status }.toSet() - Status.NO_SUCH_PLY, setOf<Status>())
        same((game.moves + game.undoneMoves).joinToString(" "), "e2e4 e7e5 g1f3 b8c6")
        // Under -Xcheck:jni, these show that the unreachable ones are freed once, and no others.
        repeat(3) { repeat(10_000) { Position.start() }.also { System.gc() } }
        same(one.toGame().ply, 4)
    },
    "what each method writes and reads is what the bridge takes and gives" to {
        var calls = 0
        val game = played("e4 e5")
        val search = Search(maxNodes = 50)
        val receivers = listOf(
            game::copy, game::position, { Pgn.fromGame(game) }, { Review(game, search).apply { run() } }, ::Editor, { Engine() },
            ::Rater, ::Openings, ::PgnReader, { BookBuilder() }, { Epd(game.position) }, ::Tablebase, { Catalogue("de") },
            { game.position.moveMessages(Move.parse("g1f3")) },
        )
        val samples = listOf(1, 1L, true, "e4", byteArrayOf(1), Duration.ZERO, Move.parse("g1f3"), search, game, game.position)
        fun sample(type: Class<*>) = type.enumConstants?.last() ?: samples.find(type.kotlin.javaObjectType::isInstance)
        for (make in receivers) {
            for (method in make().javaClass.declaredMethods.filter { Modifier.isPublic(it.modifiers) && !it.isSynthetic }) {
                val arguments = method.parameterTypes.map(::sample).takeIf { null !in it } ?: continue
                try {
                    method.invoke(make(), *arguments.toTypedArray())
                    calls++
                } catch (thrown: InvocationTargetException) {
                    val status = (thrown.cause as? ChessException)?.status
                    if (status in listOf(null, Status.NULL_ARGUMENT, Status.INTERNAL)) throw AssertionError(method.name, thrown)
                }
            }
        }
        check(calls > 150) { "only $calls calls succeeded" }
    },
)

fun main() {
    for ((name, test) in tests) {
        runCatching(test).onFailure { throw AssertionError("not so: $name", it) }
    }
    println("ok: ${tests.size} tests")
}
