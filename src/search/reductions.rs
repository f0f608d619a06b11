//! Reductions: which nodes and moves are searched less deeply. Margins are in centipawns.

use super::constants as tuned;

/// Reductions are summed in 1024ths of a ply, and rounded down at the end.
pub const PLY: i32 = 1024;

/// `amount` if the condition holds, and otherwise 0.
#[inline(always)]
pub fn when(condition: bool, amount: i32) -> i32 {
    if condition { amount } else { 0 }
}

/// Internal iterative reduction (IIR). With no move from the transposition table, or only one from a far shallower
/// search, move ordering is poor. Searching a ply less is cheaper, and leaves a move for the next visit.
pub fn needs_iterative_reduction(depth: i32, has_tt_move: bool, tt_depth: i32) -> bool {
    depth >= tuned::iterative_reduction_depth().max(2) && (!has_tt_move || tt_depth + 4 < depth)
}

/// What [`late_move_reduction`] needs to know about a move and its node.
pub struct LateMove {
    pub depth: i32,
    /// The move's place in the order, from 1.
    pub move_count: i32,
    pub history: i32,
    /// How far correction history moved the static evaluation. A large correction marks a position that is hard to
    /// judge.
    pub correction_size: i32,
    /// How many nodes at the next ply have lately failed high. If many have, this move will probably be refuted too.
    pub child_cutoffs: i32,
    pub noisy: bool,
    pub gives_check: bool,
    pub in_check: bool,
    /// The piece leaves a square that a cheaper piece attacks, for a square that no cheaper piece attacks.
    pub escapes: bool,
    pub follows_singular_move: bool,
    pub is_killer: bool,
    pub improving: bool,
    pub is_pv: bool,
    pub tt_pv: bool,
    pub is_cut_node: bool,
    pub tt_move_is_capture: bool,
}

/// Late move reductions (LMR): the plies to take off the first search of a move that comes late in the order.
#[inline(always)]
pub fn late_move_reduction(late: &LateMove) -> i32 {
    let parts = base_reduction(late.depth, late.move_count) - late.history * tuned::lmr_history_weight() / PLY
        + when(late.is_cut_node, tuned::lmr_more_at_cut_node())
        + when(!late.improving, tuned::lmr_more_when_not_improving())
        + when(late.tt_move_is_capture && !late.noisy, tuned::lmr_more_when_tt_move_captures())
        + when(late.child_cutoffs > 2, tuned::lmr_more_after_cutoffs())
        - when(late.is_pv, tuned::lmr_less_at_pv_node())
        - when(late.tt_pv, tuned::lmr_less_when_tt_pv())
        - when(late.gives_check, tuned::lmr_less_when_checking())
        - when(late.gives_check && late.depth <= 6, tuned::lmr_less_when_checking_near_leaves())
        - when(late.in_check, tuned::lmr_less_when_in_check())
        - when(late.escapes, tuned::lmr_less_when_escaping())
        - when(late.follows_singular_move, tuned::lmr_less_after_singular_move())
        - when(late.noisy, tuned::lmr_less_when_noisy())
        - when(late.is_killer, tuned::lmr_less_when_killer())
        - late.correction_size * tuned::lmr_less_per_correction();
    (parts / PLY).max(0)
}

/// A cheap estimate of the depth after late move reduction, on which the pruning margins are based.
#[inline(always)]
pub fn lmr_depth(depth: i32, move_count: i32, history: i32) -> i32 {
    (depth - (base_reduction(depth, move_count) - history * tuned::lmr_depth_history_weight() / PLY) / PLY).max(0)
}

/// The depth of the re-search after a reduced search beat alpha. `lead` is its score less the best so far: a clear lead
/// earns a ply more, and a narrow one a ply less.
pub fn research_depth(depth: i32, lead: i32) -> i32 {
    depth + i32::from(lead > tuned::research_deeper_margin() + depth)
        - i32::from(lead < tuned::research_shallower_margin())
}

/// Hindsight adjustment of a node that was reached by a reduced move. `gain` is how much that move raised the static
/// evaluation for the side that made it. A move that gained gets a ply back, and one that lost is reduced by another.
pub fn hindsight_depth(depth: i32, reduction: i32, gain: i32) -> i32 {
    let deserves_more = reduction >= 3 && gain > 0 || reduction >= 2 && gain > tuned::hindsight_gain();
    let deserves_less = reduction >= 1 && depth >= 2 && gain < -tuned::hindsight_loss();
    depth + i32::from(deserves_more) - i32::from(deserves_less)
}

/// Grows with `log(depth) * log(move_count)`. It is in units of [`PLY`].
#[inline(always)]
fn base_reduction(depth: i32, move_count: i32) -> i32 {
    const LOG2: [i32; 64] = {
        let mut logarithms = [0; 64];
        let mut index = 1;
        while index < 64 {
            logarithms[index] = log2_in_64ths(index as u64);
            index += 1;
        }
        logarithms
    };
    let logs = LOG2[depth.clamp(0, 63) as usize] * LOG2[move_count.clamp(0, 63) as usize];
    tuned::lmr_base() + logs * tuned::lmr_growth() / (64 * 64)
}

/// `64 * log2(number)`, in integers. Each squaring of the mantissa yields one binary digit of the fraction.
const fn log2_in_64ths(move_count: u64) -> i32 {
    let mut log = move_count.ilog2() as i32;
    let mut mantissa = move_count << 24 >> log;
    let mut digits = 0;
    while digits < 6 {
        mantissa = (mantissa * mantissa) >> 24;
        let digit = mantissa >> 25;
        (log, mantissa, digits) = (2 * log + digit as i32, mantissa >> digit, digits + 1);
    }
    log
}
