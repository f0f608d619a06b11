//! What all the wrappers do alike, beyond what the C interface declares. A host's own choices are in its back end.

/// The constant that an input has when it is left out.
pub const DEFAULTS: &[(&str, &str, &str)] = &[
    ("chess_drag_move", "promotion", "CHESS_PIECE_NONE"),
    ("chess_engine_new", "hash_kb", "CHESS_DEFAULT_HASH_KB"),
    ("chess_format_move", "notation", "CHESS_NOTATION_SAN"),
    ("chess_game_history", "notation", "CHESS_NOTATION_SAN"),
    ("chess_position_to_diagram", "style", "CHESS_DIAGRAM_ASCII"),
    ("chess_position_to_diagram", "bottom", "CHESS_WHITE"),
];

/// Fields that hosts know by another name. Besides these, "_cp" becomes "_centipawns".
pub const FIELD_LABELS: &[(&str, &str)] = &[("pv", "line"), ("score_cp", "centipawns")];

/// The fields that tell that an optional struct is absent, with the values that they then have.
pub const ABSENT: &[(&str, &[(&str, i64)])] =
    &[("Move", &[("from", 0), ("to", 0), ("drop", 0)]), ("Piece", &[("kind", 0)]), ("Tactic", &[("motif", -1)])];

/// The exports that give a record's text, and the names under which a wrapper also gives its bytes as they are.
pub const OWN_BYTES: &[(&str, &str)] =
    &[("chess_pgn_to_text", "to_bytes"), ("chess_pgn_to_text_with_letters", "to_bytes_with_letters")];

pub const OWN_BYTES_DOC: &str = "The record in export format, with its tags and comments in the bytes that they came \
    in. Save these, and show `chess_pgn_to_text`.";

/// The ends of the names of methods that only add an argument to another.
pub const OVERLOAD_ENDINGS: &[&str] = &["_with_letters", "_with_move", "_with_rules"];

/// The export that cannot be stopped. Each wrapper writes its method by hand, with `chess_choose`, which can.
pub const BEST_MOVE: &str = "chess_best_move";

/// The exports that may take long although they take no search.
pub const SLOW: &[&str] = &[
    "chess_engine_step",
    "chess_game_time_out",
    "chess_perft",
    "chess_perft_divide",
    "chess_position_is_dead",
    "chess_position_may_mate",
    "chess_review_step",
    "chess_review_step_puzzles",
];

/// The least and the greatest value, other than 0, of the fields of a search that have a range.
pub const SEARCH_RANGES: &[(&str, (Option<&str>, &str))] =
    &[("rating", (Some("MIN_RATING"), "MAX_RATING")), ("level", (None, "MAX_LEVEL"))];

/// The comments of the fields of a search that mean something else than in C.
pub const SEARCH_FIELD_DOCS: &[(&str, &str)] = &[
    (
        "hash_kb",
        "The most kilobytes for the transposition table. Left out, it is `CHESS_DEFAULT_HASH_KB`. 0 turns the table off.",
    ),
    (
        "remaining_ms",
        "The time on the mover's clock, from which the search decides how long to think. A rated player errs more when \
        it is short.",
    ),
    (
        "seed",
        "With a rating or a level, it decides which of the moves that people play is drawn: leave it out for a new draw \
        each time, or set one from 1 up to replay a game. At full strength it picks among equally good moves.",
    ),
];

pub const SEARCH_DOC: &str = "Who plays, and for how long. The default is full strength within `CHESS_DEFAULT_NODES`.";

/// The fields of a search that are set most often, which come first. Swift's callers must keep this order.
pub const SEARCH_ORDER: &[&str] =
    &["rating", "level", "style", "seed", "max_depth", "max_nodes", "max_time_ms", "infinite"];
