//! What a wrapper says of a failure that comes with no `ChessError`, where the arguments that it can show do not explain it.

use super::{Method, Type};

/// A status, without `CHESS_ERR_`, and why a call fails with it.
pub struct Cause {
    pub status: &'static str,
    pub words: String,
}

const INVALID: &str = "INVALID_ARGUMENT";
const LIMIT: &str = "LIMIT_EXCEEDED";
const ILLEGAL: &str = "ILLEGAL_MOVE";
const PROMOTION: &str = "PROMOTION_REQUIRED";

/// A status, its cause, and the exports in which it has that cause, without `chess_`.
const CAUSES: &[(&str, &str, &[&str])] = &[
    (INVALID, "the record is of another game than the review", &["review_annotate"]),
    (INVALID, "the two records begin at different positions", &["pgn_merge"]),
    ("NOT_REVIEWED", "the game has not been reviewed to its end", &["report_add_pgn"]),
    ("UNSUPPORTED", "a report takes only standard chess from the usual start", &["report_add_pgn"]),
    (INVALID, "the line has no move", &["game_hint", "game_hint_messages"]),
    (INVALID, "the solution has no move", &["game_puzzle_rating"]),
    (INVALID, "the solution has no move, or more than a puzzle can have", &["position_check_solution"]),
    (INVALID, "the result contradicts the last position of the main line", &["pgn_set_result"]),
    (INVALID, "a glyph is 0, or the node is the root", &["pgn_set_nags"]),
    (INVALID, "the reader has been finished", &["pgn_reader_feed"]),
    (
        "ENCODING",
        "the new words need UTF-8, and a record cannot be converted, since some of its text is not in its encoding",
        &["review_annotate", "pgn_merge"],
    ),
    (LIMIT, "the record would have too many tags or moves, or too long a text", &["review_annotate", "pgn_merge"]),
    (LIMIT, "the record would have too many tags", &["pgn_set_result"]),
    (LIMIT, "the record would have too many moves or nested variations", &["pgn_add_move"]),
    (LIMIT, "the variations would be nested too deep", &["pgn_promote_node", "pgn_demote_node", "pgn_make_main_line"]),
    (
        LIMIT,
        "a comment would be too long",
        &["pgn_to_text", "pgn_set_arrows", "pgn_set_evaluation", "pgn_set_clock", "pgn_set_elapsed"],
    ),
    (
        LIMIT,
        "the game would be too long",
        &["game_play", "game_play_timed", "game_claim_draw_with_move", "game_claim_draw_timed"],
    ),
    (ILLEGAL, "one of the root moves is illegal", &["choose", "assess", "threat", "engine_search", "engine_begin"]),
    (
        PROMOTION,
        "one of the root moves does not say what it promotes to",
        &["choose", "assess", "threat", "engine_search", "engine_begin"],
    ),
];

impl Cause {
    /// Whether a host that looks for the move at fault can say more.
    pub fn is_about_a_move(&self) -> bool {
        [ILLEGAL, PROMOTION].contains(&self.status)
    }
}

impl Method {
    /// The causes in a host that refuses an unknown constant before the call.
    pub fn causes(&self) -> Vec<Cause> {
        let name = self.symbol.trim_start_matches("chess_");
        let listed = CAUSES.iter().filter(|(.., exports)| exports.contains(&name));
        let mut causes: Vec<_> = listed.map(|&(status, words, _)| Cause { status, words: words.into() }).collect();
        let line = self.inputs().into_iter().find(|input| input.is_line());
        if let Some(line) = line.filter(|_| self.has_causes && !self.explains_errors()) {
            let name = line.name;
            causes.extend([
                Cause { status: ILLEGAL, words: format!("a move of the {name} is illegal") },
                Cause { status: PROMOTION, words: format!("a move of the {name} does not say what it promotes to") },
                Cause { status: LIMIT, words: format!("the {name} is too long") },
            ]);
        }
        causes
    }

    /// The causes in a host where any number can be passed for a constant.
    pub fn causes_with_constants(&self) -> Vec<Cause> {
        let mut causes = self.causes();
        for cause in causes.iter_mut().filter(|cause| cause.status == INVALID) {
            for constant in self.inputs().iter().filter(|input| matches!(input.ty, Type::Enum(..))) {
                cause.words += &format!(", or the {} is out of range", constant.name);
            }
        }
        causes
    }
}
