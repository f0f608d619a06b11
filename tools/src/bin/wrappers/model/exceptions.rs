//! What the header's conventions do not tell. Each host's own exceptions are in its back end.

/// The exports that no wrapper has, and why.
pub const LEFT_OUT: &[(&str, &str)] = &[
    ("chess_game_peek_position", "it lends a position that the next move frees; `chess_game_position` gives a copy"),
    ("chess_tablebase_lend", "it keeps a pointer that a collector may move or free; `chess_tablebase_add` copies"),
];

/// The names of the families that are not named after their prefix.
pub const FAMILY_NAMES: &[(&str, &str)] = &[
    ("BASE_", "EvaluationBase"),
    ("CLASS_", "MoveClass"),
    // Unity, Godot and SwiftUI each have a Color.
    ("COLOR_", "ArrowColor"),
    ("DIAGRAM_", "DiagramStyle"),
    ("ERR_", "Status"),
    ("GAME_", "GameStatus"),
    ("HINT_", "HintStep"),
    ("ILLEGAL_", "Illegality"),
    ("PGN_READ_", "PgnReadMode"),
    ("PIECE_", "PieceKind"),
    ("RESULT_", "Outcome"),
];

/// The families that an integer's name implies, where its comment names none that fits.
pub const FAMILIES_BY_NAME: &[(&str, &str)] = &[
    ("bottom", "Side"),
    ("drop", "PieceKind"),
    ("kind", "PieceKind"),
    ("promotion", "PieceKind"),
    ("side_to_move", "Side"),
];

/// The type of one integer, by its function or struct and its name: a family, "bool", "bits" or "number".
pub const TYPES: &[(&str, &str, &str)] = &[
    ("ChessLimits", "infinite", "bool"),
    ("ChessLimits", "ponder", "bool"),
    ("chess_diagnose_move", "reason", "Illegality"),
    ("chess_game_hint", "step", "HintStep"),
    ("chess_game_status_name", "status", "GameStatus"),
    ("chess_motif_name", "bit", "Motif"),
    ("chess_pgn_reader_set_mode", "mode", "PgnReadMode"),
    ("chess_position_to_diagram", "style", "DiagramStyle"),
    ("chess_position_army", "out", "Army"),
    ("chess_position_side_to_move", "out", "Side"),
];

/// The constant that an input has when it is left out.
pub const DEFAULTS: &[(&str, &str, &str)] = &[
    ("chess_engine_new", "hash_kb", "DEFAULT_HASH_KB"),
    ("chess_format_move", "notation", "NOTATION_SAN"),
    ("chess_position_to_diagram", "style", "DIAGRAM_ASCII"),
    ("chess_position_to_diagram", "bottom", "WHITE"),
];

/// Fields that hosts know by another name. Besides these, "_cp" becomes "_centipawns".
pub const FIELD_LABELS: &[(&str, &str)] = &[("pv", "line"), ("score_cp", "centipawns")];

/// The exports for which `CHESS_ERR_NOT_FOUND` is an ordinary answer. A released method that throws cannot join.
pub const MAY_FIND_NOTHING: &[&str] = &[
    "chess_book_pick",
    "chess_engine_progress",
    "chess_epd_moves",
    "chess_epd_operand",
    "chess_game_clock",
    "chess_openings_eco",
    "chess_openings_name",
    "chess_openings_ply",
    "chess_pgn_clock",
    "chess_pgn_elapsed",
    "chess_pgn_evaluation",
    "chess_pgn_tag",
    "chess_position_known_wdl",
    "chess_review_phase_accuracy",
];

/// Whether an export can fail in a wrapper, where a released signature says otherwise than its comment.
pub const HAS_CAUSES: &[(&str, bool)] = &[
    ("chess_game_moves", false),
    ("chess_game_new", false),
    ("chess_game_position", false),
    ("chess_pgn_to_text", true),
    ("chess_position_start", false),
    ("chess_position_to_feen", true),
];

pub const SEARCH_DOC: &str = "Who plays, and for how long. The default is full strength within `CHESS_DEFAULT_NODES`.";

/// The first fields of a search. Swift's callers give them in this order, so it is promised.
pub const SEARCH_ORDER: &[&str] =
    &["rating", "level", "style", "seed", "max_depth", "max_nodes", "max_time_ms", "infinite"];

/// Outputs that may be NULL on success.
pub const OPTIONAL_OUTPUTS: &[&str] = &["chess_pgn_reader_next"];
