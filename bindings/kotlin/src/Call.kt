package libchess

import java.nio.ByteBuffer
import java.nio.ByteOrder
import java.time.Duration
import java.util.concurrent.CancellationException
import java.util.concurrent.ThreadLocalRandom
import java.util.function.BooleanSupplier
import java.util.function.Consumer

/** Runs the export with the arguments that `write` puts. */
internal fun call(export: String, write: Call.() -> Unit): Results = Call(export).run(write, mayFindNothing = false)!!

/** As [call], but with null if nothing is found. */
internal fun lookUp(export: String, write: Call.() -> Unit): Results? = Call(export).run(write, mayFindNothing = true)

/** One call of an export. Its arguments are bytes in the form that native/jni.c describes. */
internal class Call(export: String) {
    private class Use(val handle: Handle, val name: String, val isChanged: Boolean)

    private var input = ByteBuffer.allocate(128).order(ByteOrder.nativeOrder())
    private val uses = ArrayList<Use>(2)
    private var copy: Game? = null
    private var isStoppable = false
    private var shouldStop: BooleanSupplier? = null
    private var onProgress: Consumer<Choice>? = null
    private var explanations = emptyList<() -> String?>()

    /** Whether it may take so long that another call should be refused, and not wait. */
    var isSlow = false

    private var causes = emptyMap<Status, String>()

    /** The arguments to show with a failure that has no message. */
    var suspects: (() -> String)? = null

    init {
        put(export)
    }

    fun put(number: Long) {
        room(Long.SIZE_BYTES).putLong(number)
    }

    fun put(number: Int) = put(number.toLong())

    fun put(truth: Boolean) = put(if (truth) 1 else 0)

    fun put(text: String) = put(text.toByteArray())

    fun put(bytes: ByteArray) {
        put(bytes.size)
        room(bytes.size + 1).put(bytes).put(0)
    }

    fun putTime(time: Duration, name: String) {
        if (time.isNegative) throw ChessException(Status.INVALID_ARGUMENT, "$name must not be negative, and is $time")
        // A short time must not become 0, which may mean no limit.
        put(if (time.isZero) 0 else maxOf(time.toMillis(), 1))
    }

    fun <T> putBits(members: Set<T>, bit: (T) -> Int) =
        put(members.map(bit).filter { it >= 0 }.fold(0L) { bits, index -> bits or (1L shl index) })

    fun <T> putList(items: List<T>, write: (T) -> Unit) {
        // The length and the items must agree, whatever another thread does to the list.
        val fixed = items.toList()
        put(fixed.size)
        fixed.forEach(write)
    }

    fun <T : Any> putOptional(value: T?, write: (T) -> Unit) {
        put(value != null)
        value?.let(write)
    }

    fun putHandle(handle: Handle, name: String, isChanged: Boolean) {
        put(handle.address)
        // A record may be merged with itself.
        if (isChanged || uses.none { it.handle === handle }) uses += Use(handle, name, isChanged)
    }

    /** A search works on a copy, so that the game can go on meanwhile. */
    fun putCopy(game: Game) = putHandle(game.copy().also { copy = it }, "game", isChanged = false)

    fun stopWhen(shouldStop: BooleanSupplier?) {
        isStoppable = true
        this.shouldStop = shouldStop
    }

    fun putProgress(onProgress: Consumer<Choice>?) {
        put(onProgress != null)
        this.onProgress = onProgress
    }

    fun ifIllegal(explanation: () -> String?) {
        explanations += explanation
    }

    /** Says why the call fails with a status, where its arguments do not show it. */
    fun blame(status: Status, cause: String) {
        causes += status to cause
    }

    fun run(write: Call.() -> Unit, mayFindNothing: Boolean): Results? {
        val results = try {
            write()
            Results(exchangeWithHandles() ?: throw OutOfMemoryError())
        } finally {
            copy?.close()
        }
        if (isStoppable) throwIfInterrupted()
        val status = Status.fromCode(results.nextInt())
        if (status == Status.OK) return results
        if (status == Status.NOT_FOUND && mayFindNothing) return null
        throw ChessException(status, results.nextText().ifEmpty { message(status) }, results.nextLong())
    }

    private fun exchangeWithHandles(): ByteArray? {
        // With one order for all threads, no two can wait for each other.
        uses.sortBy { it.handle.address }
        var borrowed = 0
        try {
            for (use in uses) {
                use.handle.borrow(use.name, use.isChanged, isSlow)
                borrowed++
            }
            return exchange(input.array(), input.position())
        } finally {
            repeat(borrowed) { uses[it].handle.giveBack(isSlow) }
        }
    }

    private fun message(status: Status): String {
        val isIllegal = status == Status.ILLEGAL_MOVE || status == Status.PROMOTION_REQUIRED
        val why = if (isIllegal) explanations.firstNotNullOfOrNull { it()?.ifEmpty { null } } else null
        return why ?: listOfNotNull(status.toString().replace('_', ' '), causes[status] ?: suspects?.invoke()).joinToString(": ")
    }

    private fun room(size: Int): ByteBuffer {
        if (input.remaining() < size) {
            val larger = ByteBuffer.allocate(Math.addExact(input.capacity() * 2, size)).order(input.order())
            input = larger.put(input.array(), 0, input.position())
        }
        return input
    }

    private external fun exchange(input: ByteArray, length: Int): ByteArray?

    // native/jni.c calls these two by their names.

    private fun wantsStop(): Boolean = Thread.currentThread().isInterrupted || shouldStop?.asBoolean == true

    private fun report(line: ByteArray) {
        onProgress?.accept(Results(line).nextChoice())
    }

    private companion object {
        init {
            loadNativeLibrary()
        }
    }
}

/** The thread stays interrupted, for whoever runs it. */
internal fun throwIfInterrupted() {
    if (Thread.currentThread().isInterrupted) throw CancellationException("the thread was interrupted")
}

/** A rated opponent with no seed plays another game each time. */
internal fun Search.seeded(): Search {
    val isRated = (rating ?: 0) != 0 || (level ?: 0) != 0
    return if (isRated && (seed ?: 0) == 0L) copy(seed = ThreadLocalRandom.current().nextLong() or 1) else this
}

/** Why the first illegal move of a line is so, if there is one. */
internal fun explainLine(start: Position, line: List<Move>, name: String): String? {
    var position = start
    for ((index, move) in line.takeWhile { it != Move.NULL }.withIndex()) {
        val why = position.explainMove(move)
        if (why.isNotEmpty()) return "$name[$index] is $move: $why"
        position = position.makeMove(move)
    }
    return null
}
