//! The rules that decide what is searched less, or not at all. Margins are in centipawns.

use super::constants as tuned;
use super::score::is_decided;

/// Reductions are counted in these parts of a ply.
const PLY: i32 = 1024;

#[inline(always)]
fn when(condition: bool, amount: i32) -> i32 {
    if condition { amount } else { 0 }
}

/// The evaluation is so far above beta that a search this shallow would not bring it down.
/// `gain` is by how much the last move raised it for the other side.
pub fn is_far_ahead(depth: i32, surplus: i32, improving: bool, gain: i32, doubt: i32) -> bool {
    let for_depth = tuned::far_ahead_per_ply() * depth - when(improving, tuned::far_ahead_when_improving());
    let base = tuned::far_ahead_base() - when(gain < -tuned::poor_move_loss(), tuned::far_ahead_after_poor_move());
    depth <= 9 && surplus >= for_depth.max(0) + base + doubt * tuned::far_ahead_doubt_weight() / 64
}

/// The evaluation is so far below alpha that only a capture could help. After a pass, a quiet move may be the threat.
pub fn is_far_behind(depth: i32, deficit: i32, follows_pass: bool) -> bool {
    !follows_pass
        && depth <= 4
        && deficit > tuned::far_behind_base() + tuned::far_behind_per_square_ply() * depth * depth
}

/// How much less deeply the reply to a pass is searched, if a pass is worth trying. Of the two surpluses over beta,
/// the first is that of the best guess, and the second that of the evaluation alone.
pub fn pass_reduction(depth: i32, surplus: i32, static_surplus: i32, improving: bool) -> Option<i32> {
    let surplus = surplus - when(!improving, tuned::pass_margin_when_not_improving())
        + when(improving, tuned::pass_relief_when_improving());
    let static_margin = tuned::pass_static_margin() - tuned::pass_static_margin_per_ply() * depth;
    let margin = (tuned::pass_margin() - tuned::pass_margin_per_ply() * depth).max(0);
    let for_surplus = (surplus * tuned::pass_reduction_per_centipawn()).min(3 * PLY);
    let parts = tuned::pass_reduction() + tuned::pass_reduction_per_ply() * depth + for_surplus;
    // One whole ply is enough to see a threat of mate.
    let most = if depth >= 6 { depth - 1 } else { depth };
    (depth >= 3 && surplus >= margin && static_surplus >= static_margin).then(|| (parts / PLY).clamp(1, most))
}

/// A root move may leave so small an army no good move, and so its replies are never pruned on a guess.
pub fn may_be_in_zugzwang(officers: u32) -> bool {
    officers <= 1
}

/// A pass was good enough, but a side with few officers may have no move that is. Its moves are searched this deeply.
pub fn zugzwang_check_depth(depth: i32, officers: u32) -> Option<i32> {
    (officers <= 2 && depth >= 6).then(|| depth - 3 - depth / 3)
}

/// With no move from the table, or one from a far shallower search, the ordering is poor. A shallower search comes first.
pub fn lacks_guidance(depth: i32, has_table_move: bool, table_depth: i32) -> bool {
    depth >= tuned::unguided_depth().max(2) && (!has_table_move || table_depth + 4 < depth)
}

/// The depth for the reply to a reduced move, now that it is known how much that move raised the evaluation.
pub fn depth_in_hindsight(depth: i32, reduction: i32, gain: i32) -> i32 {
    let deserves_more = reduction >= 3 && gain > 0 || reduction >= 2 && gain > tuned::hindsight_gain();
    let deserves_less = reduction >= 1 && depth >= 2 && gain < -tuned::hindsight_loss();
    depth + i32::from(deserves_more) - i32::from(deserves_less)
}

/// So many moves have failed that the remaining quiet ones are not tried.
pub fn is_late(depth: i32, moves_tried: i32, improving: bool) -> bool {
    let (base, growth) = match improving {
        true => (tuned::late_base_improving(), tuned::late_per_square_ply_improving()),
        false => (tuned::late_base(), tuned::late_per_square_ply()),
    };
    moves_tried >= (base + growth * depth * depth) / 64
}

/// How far the evaluation is below alpha, less an allowance for an evaluation that has needed much correcting.
pub fn deficit(alpha: i32, evaluation: i32, doubt: i32) -> i32 {
    alpha - evaluation - (doubt - 16) * tuned::futile_doubt_weight() / 64
}

/// No quiet move but a check could gain enough, so they are not even listed.
pub fn has_no_quiet_hope(depth: i32, deficit: i32) -> bool {
    depth <= 3 && deficit >= tuned::hopeless_base() + tuned::hopeless_per_ply() * depth
}

/// What a quiet move that is pruned is taken to reach, so that the node's upper bound is not too low.
pub fn hope_of_quiet_move(evaluation: i32, reduced_depth: i32) -> i32 {
    evaluation + tuned::futile_hope_per_ply() * (3 * reduced_depth + 1) / 3
}

/// The same for a capture that does not lose material.
pub fn hope_of_capture(evaluation: i32, gain: i32) -> i32 {
    evaluation + tuned::futile_capture_hope() + gain * 3 / 2
}

/// A quiet move would have to gain more than quiet moves do.
pub fn is_futile(reduced_depth: i32, deficit: i32) -> bool {
    reduced_depth <= 8 && deficit >= tuned::futile_base() + tuned::futile_per_ply() * reduced_depth
}

/// Even what a capture wins would leave it far below alpha.
pub fn is_futile_capture(reduced_depth: i32, deficit: i32, gain: i32) -> bool {
    let margin = tuned::futile_capture_base() + tuned::futile_capture_per_ply() * reduced_depth;
    reduced_depth <= 5 && deficit >= margin + gain * 3 / 2
}

/// A quiet move that has failed again and again.
pub fn has_bad_record(depth: i32, history: i32) -> bool {
    depth <= 5 && history < -tuned::bad_record_per_ply() * depth
}

/// The same for a capture that loses material.
pub fn has_bad_noisy_record(depth: i32, history: i32) -> bool {
    depth <= 3 && history < -tuned::bad_noisy_record_per_ply() * depth
}

/// The most material that a move may lose and still be searched.
pub fn affordable_loss(depth: i32, reduced_depth: i32, noisy: bool, checks: bool, history: i32) -> i32 {
    let for_check = when(checks, tuned::checking_loss_per_ply() * depth);
    if !noisy {
        return tuned::quiet_loss_per_square_ply() * reduced_depth.pow(2) + for_check;
    }
    let for_history = history * tuned::noisy_loss_history_weight() / 1024;
    tuned::noisy_loss_per_ply() * depth + for_history.min(60 * depth).max(-60 * depth) + for_check
}

/// The most that a capture in quiescence is taken to reach. If that is no more than alpha, it is not tried.
pub fn hope_in_quiescence(standing: i32, gain: i32) -> i32 {
    standing + tuned::quiescence_margin() + gain * 3 / 2
}

/// So far below alpha, an even trade in quiescence will not do.
pub fn needs_material(deficit: i32) -> bool {
    deficit >= tuned::quiescence_even_trade_deficit()
}

/// Whether the table's move is worth testing for being the only good one.
pub fn may_be_singular(depth: i32, table_depth: i32, was_principal: bool) -> bool {
    depth >= tuned::singular_depth().max(3) + i32::from(was_principal) && table_depth >= depth - 4
}

/// Too shallow for that test, the table's move has refuted the line in a position that looks too poor for it.
pub fn is_surprising_refutation(depth: i32, deficit: i32) -> bool {
    depth < tuned::singular_depth() && deficit >= tuned::surprising_deficit()
}

/// The score that all other moves must stay under for the table's move to be singular.
pub fn singular_bar(depth: i32, table_score: i32) -> i32 {
    table_score - 1 - depth * tuned::singular_margin_per_ply() / 64
}

/// The plies to add to a singular move, by how far the others fell below the bar.
pub fn singular_extension(shortfall: i32, principal: bool, noisy: bool) -> i32 {
    let double = !principal && shortfall > tuned::double_extension_margin();
    1 + i32::from(double) + i32::from(double && !noisy && shortfall > tuned::triple_extension_margin())
}

/// The score of a cutoff, drawn toward beta: the shallower the search, the less its surplus is worth.
pub fn tempered_cutoff(depth: i32, score: i32, beta: i32) -> i32 {
    if is_decided(score) || is_decided(beta) { score } else { beta + (score - beta) * depth / (depth + 1) }
}

/// What is known of a move when its reduction is decided.
pub struct LateMove {
    pub depth: i32,
    pub number: i32,
    pub history: i32,
    /// How far the evaluation has been corrected.
    pub doubt: i32,
    /// How many of its elder siblings were refuted by a search of their replies.
    pub refuted_siblings: i32,
    pub noisy: bool,
    pub gives_check: bool,
    pub in_check: bool,
    /// It leaves a square that a cheaper piece attacks for one that none does.
    pub escapes: bool,
    pub follows_singular_move: bool,
    pub is_killer: bool,
    pub improving: bool,
    pub is_principal: bool,
    pub was_principal: bool,
    pub expects_cutoff: bool,
    pub table_move_is_noisy: bool,
}

/// The depth that a move would be searched to, by its place in the order and its history alone.
#[inline(always)]
pub fn reduced_depth(depth: i32, number: i32, history: i32) -> i32 {
    (depth - (base_reduction(depth, number) - history * tuned::pruning_history_weight() / PLY) / PLY).max(0)
}

/// The plies by which a move that comes late in the order is searched less deeply at first.
#[inline(always)]
pub fn late_move_reduction(late: &LateMove) -> i32 {
    let parts = base_reduction(late.depth, late.number) - late.history * tuned::reduction_history_weight() / PLY
        + when(late.expects_cutoff, tuned::reduction_when_cutoff_expected())
        + when(!late.improving, tuned::reduction_when_not_improving())
        + when(late.table_move_is_noisy && !late.noisy, tuned::reduction_when_table_move_noisy())
        + when(late.refuted_siblings > 2, tuned::reduction_after_cutoffs())
        - when(late.is_principal, tuned::relief_when_principal())
        - when(late.was_principal, tuned::relief_when_once_principal())
        - when(late.gives_check, tuned::relief_when_checking())
        - when(late.gives_check && late.depth <= 6, tuned::relief_when_checking_near_leaves())
        - when(late.in_check, tuned::relief_when_in_check())
        - when(late.escapes, tuned::relief_when_escaping())
        - when(late.follows_singular_move, tuned::relief_after_singular_move())
        - when(late.noisy, tuned::relief_when_noisy())
        - when(late.is_killer, tuned::relief_when_killer())
        - late.doubt * tuned::relief_per_doubt();
    (parts / PLY).max(0)
}

/// A reduced search beat alpha. The full one goes deeper if it beat the best move clearly, and less deep if barely.
pub fn depth_after_surprise(depth: i32, lead: i32) -> i32 {
    depth + i32::from(lead > tuned::deeper_lead() + depth) - i32::from(lead < tuned::shallower_lead())
}

#[inline(always)]
fn base_reduction(depth: i32, number: i32) -> i32 {
    const LOG2: [i32; 64] = {
        let mut table = [0; 64];
        let mut index = 1;
        while index < 64 {
            table[index] = log2_in_64ths(index as u64);
            index += 1;
        }
        table
    };
    let logs = LOG2[depth.clamp(0, 63) as usize] * LOG2[number.clamp(0, 63) as usize];
    tuned::reduction_base() + logs * tuned::reduction_growth() / (64 * 64)
}

/// Each squaring of the mantissa yields one binary digit of the logarithm.
const fn log2_in_64ths(number: u64) -> i32 {
    let mut log = number.ilog2() as i32;
    let mut mantissa = number << 24 >> log;
    let mut digits = 0;
    while digits < 6 {
        mantissa = (mantissa * mantissa) >> 24;
        let digit = mantissa >> 25;
        (log, mantissa, digits) = (2 * log + digit as i32, mantissa >> digit, digits + 1);
    }
    log
}
