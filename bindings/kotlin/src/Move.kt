package libchess

import java.io.Serializable

/**
 * A move, which prints as UCI. It needs no position, and need not be legal. Castling is the king's two-square move, or
 * king takes rook in Chess960.
 */
public data class Move @JvmOverloads constructor(
    /** The square that the piece leaves. In a drop it is [to]. */
    val from: Square,
    val to: Square,
    /** What the piece becomes. */
    val promotion: PieceKind = PieceKind.NONE,
    /** The piece that is dropped, in Sanki. */
    val drop: PieceKind = PieceKind.NONE,
) : Serializable {
    internal val code: Int get() = from.ordinal or (to.ordinal shl 8) or (promotion.code shl 16) or (drop.code shl 24)

    override fun toString(): String = call("chess_move_to_uci") { put(code) }.nextText()

    public companion object {
        /** The null move, "0000". */
        @JvmField
        public val NULL: Move = Move(Square.A1, Square.A1)

        /** Reads UCI text such as "e2e4" or "a7a8q". For any notation, see [Position.parseMove]. */
        @JvmStatic
        public fun parse(uci: String): Move = call("chess_move_from_uci") { put(uci) }.nextMove()

        internal fun fromCode(code: Int): Move {
            val (from, to, promotion, drop) = IntArray(4) { code shr (8 * it) and 0xFF }
            return Move(Square.entries[from], Square.entries[to], PieceKind.fromCode(promotion), PieceKind.fromCode(drop))
        }
    }
}
