package libchess

import java.io.InputStream
import java.util.function.Consumer

/**
 * The games of a PGN stream of any size, to be iterated once. It does not close the stream.
 *
 * A bad game throws its [ChessException], unless there is an `onError` to give it to: then reading goes on after it.
 * `reader` is a new one with settings of your own, such as its mode or piece letters.
 */
public class PgnFile @JvmOverloads constructor(
    private val input: InputStream,
    private val onError: Consumer<ChessException>? = null,
    private val reader: PgnReader = PgnReader(),
) : Iterable<Pgn> {
    override fun iterator(): Iterator<Pgn> = iterator {
        var most = Chess.PGN_LOOK_AHEAD
        do {
            // A file has all its bytes available, so its first games get the encoding of those after them.
            val chunk = ByteArray(input.available().coerceIn(1 shl 16, most))
            most = 1 shl 16
            val length = input.read(chunk)
            if (length < 0) reader.finish() else reader.feed(chunk.copyOf(length))
            yieldAll(generateSequence(::nextGood))
        } while (length >= 0)
    }

    private fun nextGood(): Pgn? {
        while (true) {
            try {
                return reader.next()
            } catch (failure: ChessException) {
                (onError ?: throw failure).accept(failure)
            }
        }
    }
}
