package libchess

/** A call has failed, and changed nothing. The message's wording may change, so compare [status]. */
public class ChessException internal constructor(
    /** The cause. */
    public val status: Status,
    override val message: String,
    /** The byte at which the fault begins, if a text was being read. */
    public val offset: Long = 0,
) : RuntimeException(message)
