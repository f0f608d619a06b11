package libchess

import java.nio.ByteBuffer
import java.nio.ByteOrder

/** What an export gave, to be read in order. native/jni.c describes the form. */
internal class Results(bytes: ByteArray) {
    private val output = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder())

    fun nextLong(): Long = output.getLong()

    fun nextInt(): Int = nextLong().coerceAtMost(Int.MAX_VALUE.toLong()).toInt()

    fun nextBoolean(): Boolean = nextLong() != 0L

    fun nextSquare(): Square = Square.entries[nextInt()]

    fun nextSquareOrNull(): Square? = Square.entries.getOrNull(nextInt())

    fun nextMove(): Move = Move.fromCode(nextInt())

    fun nextMoveOrNull(): Move? = nextMove().takeIf { it != Move.NULL }

    fun <T> nextSet(members: List<T>, bit: (T) -> Int): Set<T> {
        val bits = nextLong()
        return members.filterTo(LinkedHashSet()) { bit(it) >= 0 && (bits ushr bit(it)) and 1 == 1L }
    }

    private fun nextBytesOrNull(): ByteArray? = nextInt().takeIf { it >= 0 }?.let { ByteArray(it).also(output::get) }

    fun nextBytes(): ByteArray = nextBytesOrNull()!!

    fun nextTextOrNull(): String? = nextBytesOrNull()?.decodeToString()

    fun nextText(): String = nextTextOrNull()!!

    fun nextWords(): List<String> = nextText().split(' ').filter { it.isNotEmpty() }

    fun nextPointer(): Pointer = Pointer(nextLong())

    fun nextPointerOrNull(): Pointer? = nextPointer().takeIf { it.address != 0L }
}
