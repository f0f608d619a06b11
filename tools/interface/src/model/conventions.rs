//! What all the wrappers do alike, beyond what the C interface declares. A host's own choices are in its back end.

/// The constant that an input has when it is left out.
pub const DEFAULTS: &[(&str, &str, &str)] = &[
    ("chess_engine_new", "hash_kb", "CHESS_DEFAULT_HASH_KB"),
    ("chess_format_move", "notation", "CHESS_NOTATION_SAN"),
    ("chess_position_to_diagram", "style", "CHESS_DIAGRAM_ASCII"),
    ("chess_position_to_diagram", "bottom", "CHESS_WHITE"),
];

/// Fields that hosts know by another name. Besides these, "_cp" becomes "_centipawns".
pub const FIELD_LABELS: &[(&str, &str)] = &[("pv", "line"), ("score_cp", "centipawns")];

pub const SEARCH_DOC: &str = "Who plays, and for how long. The default is full strength within `CHESS_DEFAULT_NODES`.";

/// The fields of a search that are set most often, which come first. Swift's callers must keep this order.
pub const SEARCH_ORDER: &[&str] =
    &["rating", "level", "style", "seed", "max_depth", "max_nodes", "max_time_ms", "infinite"];
