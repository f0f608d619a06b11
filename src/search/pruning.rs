//! Forward pruning: which nodes and moves are not searched at all.
//!
//! Margins are in centipawns. A `surplus` is how far the evaluation is above beta, and a `deficit` how far it is below
//! alpha. `improving` says that the static evaluation is higher than on the mover's last turn.

use super::constants as tuned;
use super::reductions::{PLY, when};
use super::score::is_decisive;

/// Reverse futility pruning (static null move pruning): the evaluation is so far above beta that a shallow search would
/// not bring it down. `gain` is how much the opponent's last move raised the opponent's evaluation.
pub fn reverse_futility_prunes(depth: i32, surplus: i32, improving: bool, gain: i32, correction_size: i32) -> bool {
    let for_depth =
        tuned::reverse_futility_per_ply() * depth - when(improving, tuned::reverse_futility_when_improving());
    let base = tuned::reverse_futility_base()
        - when(gain < -tuned::poor_move_loss(), tuned::reverse_futility_after_poor_move());
    depth <= 9
        && surplus >= for_depth.max(0) + base + correction_size * tuned::reverse_futility_correction_weight() / 64
}

/// Razoring: the evaluation is so far below alpha that only a capture could help, so quiescence search may decide the
/// node. It is off after a null move, whose purpose is to find threats, quiet ones included.
pub fn razors(depth: i32, deficit: i32, follows_null_move: bool) -> bool {
    !follows_null_move
        && depth <= 4
        && deficit > tuned::razoring_base() + tuned::razoring_per_square_ply() * depth * depth
}

/// Null move pruning: the depth reduction R, or `None` if a null move is not worth trying. `surplus` uses the
/// transposition table's score where that is better informed, and `static_surplus` only the static evaluation.
pub fn null_move_reduction(depth: i32, surplus: i32, static_surplus: i32, improving: bool) -> Option<i32> {
    let surplus = surplus - when(!improving, tuned::null_move_margin_when_not_improving())
        + when(improving, tuned::null_move_relief_when_improving());
    let static_margin = tuned::null_move_static_margin() - tuned::null_move_static_margin_per_ply() * depth;
    let margin = (tuned::null_move_margin() - tuned::null_move_margin_per_ply() * depth).max(0);
    let for_surplus = (surplus * tuned::null_move_reduction_per_centipawn()).min(3 * PLY);
    let parts = tuned::null_move_reduction() + tuned::null_move_reduction_per_ply() * depth + for_surplus;
    // A deep node leaves the opponent one full ply, which is enough to show a threat of mate.
    let most = if depth >= 6 { depth - 1 } else { depth };
    (depth >= 3 && surplus >= margin && static_surplus >= static_margin).then(|| (parts / PLY).clamp(1, most))
}

/// Whether a side has so few officers that it may be in zugzwang. Its replies to root moves are then always searched.
pub fn may_be_in_zugzwang(officer_count: u32) -> bool {
    officer_count <= 1
}

/// After a null move failed high, the depth of the verification search, if the side has so few officers that it may be
/// in zugzwang.
pub fn null_move_verification_depth(depth: i32, officer_count: u32) -> Option<i32> {
    (officer_count <= 2 && depth >= 6).then(|| depth - 3 - depth / 3)
}

/// Late move pruning (move count pruning): so many moves have failed low that the remaining quiet ones are skipped.
pub fn late_move_prunes(depth: i32, move_count: i32, improving: bool) -> bool {
    let (base, growth) = match improving {
        true => (tuned::late_move_count_base_improving(), tuned::late_move_count_per_square_ply_improving()),
        false => (tuned::late_move_count_base(), tuned::late_move_count_per_square_ply()),
    };
    move_count >= (base + growth * depth * depth) / 64
}

/// How far the static evaluation is below alpha. A large correction makes the evaluation less trustworthy, so it
/// shrinks the deficit, and less is pruned.
pub fn deficit(alpha: i32, static_eval: i32, correction_size: i32) -> i32 {
    alpha - static_eval - (correction_size - 16) * tuned::futility_correction_weight() / 64
}

/// Futility pruning of all quiet moves at once, which saves generating them.
pub fn all_quiets_are_futile(depth: i32, deficit: i32) -> bool {
    depth <= 3 && deficit >= tuned::all_quiets_futility_base() + tuned::all_quiets_futility_per_ply() * depth
}

/// The score assumed for a quiet move that futility pruning skips, so that the node's fail-soft bound is not too low.
pub fn quiet_futility_value(static_eval: i32, lmr_depth: i32) -> i32 {
    static_eval + tuned::futility_value_per_ply() * (3 * lmr_depth + 1) / 3
}

/// The score assumed for a capture that futility pruning skips. `gain` is the material that it takes.
pub fn capture_futility_value(static_eval: i32, gain: i32) -> i32 {
    static_eval + tuned::capture_futility_value_base() + gain * 3 / 2
}

/// Futility pruning: to reach alpha, a quiet move would have to gain more than quiet moves do.
pub fn futility_prunes(lmr_depth: i32, deficit: i32) -> bool {
    lmr_depth <= 8 && deficit >= tuned::futility_base() + tuned::futility_per_ply() * lmr_depth
}

/// Futility pruning of a capture: even with the `gain` in material, the score would stay far below alpha.
pub fn capture_futility_prunes(lmr_depth: i32, deficit: i32, gain: i32) -> bool {
    let margin = tuned::capture_futility_base() + tuned::capture_futility_per_ply() * lmr_depth;
    lmr_depth <= 5 && deficit >= margin + gain * 3 / 2
}

/// History pruning: near the leaves, skips a quiet move that has failed low again and again.
pub fn history_prunes(depth: i32, history: i32) -> bool {
    depth <= 5 && history < -tuned::history_pruning_per_ply() * depth
}

/// History pruning of a capture that loses material.
pub fn capture_history_prunes(depth: i32, history: i32) -> bool {
    depth <= 3 && history < -tuned::capture_history_pruning_per_ply() * depth
}

/// SEE pruning: the most material that a move may lose by static exchange evaluation and still be searched.
pub fn see_pruning_margin(depth: i32, lmr_depth: i32, noisy: bool, checks: bool, history: i32) -> i32 {
    let for_check = when(checks, tuned::see_check_per_ply() * depth);
    if !noisy {
        return tuned::see_quiet_per_square_ply() * lmr_depth.pow(2) + for_check;
    }
    let for_history = history * tuned::see_noisy_history_weight() / 1024;
    tuned::see_noisy_per_ply() * depth + for_history.min(60 * depth).max(-60 * depth) + for_check
}

/// Delta pruning: the most that a capture in quiescence search is assumed to score. It is skipped unless that beats
/// alpha.
pub fn delta_pruning_value(stand_pat: i32, gain: i32) -> i32 {
    stand_pat + tuned::delta_pruning_margin() + gain * 3 / 2
}

/// Whether quiescence search is so far below alpha that it skips even trades.
pub fn needs_winning_capture(deficit: i32) -> bool {
    deficit >= tuned::quiescence_even_trade_deficit()
}

/// Pulls a fail-high score towards beta. The shallower the search, the less its margin over beta can be trusted.
pub fn soften_fail_high(depth: i32, score: i32, beta: i32) -> i32 {
    if is_decisive(score) || is_decisive(beta) { score } else { beta + (score - beta) * depth / (depth + 1) }
}
