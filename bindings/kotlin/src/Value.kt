package libchess

import java.io.Serializable

/** Plain data that never changes. */
public interface Value : Serializable {
    /**
     * The fields in the types that any JSON library writes. A move, a square, a constant or a time is a string, and a
     * set is a list. The class's `fromMap` reads them back.
     */
    public fun toMap(): Map<String, Any?>
}

internal fun jsonMapOf(vararg fields: Pair<String, Any?>): Map<String, Any?> =
    fields.associate { (name, value) -> name to toJson(value) }

private fun toJson(value: Any?): Any? = when (value) {
    null, is Number, is Boolean -> value
    is Value -> value.toMap()
    is Collection<*> -> value.map(::toJson)
    else -> value.toString()
}

internal fun <T : Enum<T>> parseMember(members: List<T>, word: String): T =
    requireNotNull(members.find { it.toString() == word }) { "\"$word\" is none of ${members.joinToString(limit = 8)}" }
