package libchess

/** A square. Its `ordinal` is 0 for a1, 7 for h1 and 63 for h8. */
public enum class Square {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
    ;

    /** From 0 for the a-file. */
    public val file: Int get() = ordinal % 8

    /** From 0 for the first. */
    public val rank: Int get() = ordinal / 8

    override fun toString(): String = name.lowercase()

    public companion object {
        /** Reads a name such as "e4". */
        @JvmStatic
        public fun parse(name: String): Square = parseMember(entries, name)

        /** The square on a file (0 is a) and a rank (0 is the first). */
        @JvmStatic
        public fun at(file: Int, rank: Int): Square {
            require(file in 0..7 && rank in 0..7) { "file and rank must be from 0 to 7, not $file and $rank" }
            return entries[rank * 8 + file]
        }
    }
}
