//! Move ordering with staged generation: the transposition table's move, good captures and promotions, quiet moves, and
//! last the bad captures. Each kind is generated only when it is reached.

use super::constants as tuned;
use super::history::History;
use super::path::MAX_PLY;
use super::ply::Ply;
use crate::board::cpu::dispatch;
use crate::board::{Bitboard, MAX_MOVES, Move, MoveList};
use crate::error::Result;
use crate::memory::reserved;
use crate::rules::exchange::{Candidate, Exchange};
use crate::rules::{Filter, Position};

/// Most drops achieve nothing. Those that matter land near a royal, on a square that is not attacked.
const IDLE_DROP_PENALTY: i32 = 3000;

/// A move and its score, ordered by the score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ScoredMove(i64);

impl ScoredMove {
    #[inline(always)]
    fn new(mv: Move, score: i32) -> Self {
        Self(i64::from(score) << 32 | i64::from(u32::from_le_bytes(mv.to_bytes())))
    }

    #[inline(always)]
    fn mv(self) -> Move {
        Move::from_bytes((self.0 as u32).to_le_bytes())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TtMove,
    GenerateNoisy,
    GoodNoisy,
    Quiet,
    BadNoisy,
}

/// One node's progress through its moves. They lie on the [`MoveStack`]: first the bad captures that it has put off,
/// then the moves not yet tried.
#[derive(Clone, Copy)]
pub(super) struct MovePicker {
    stage: Stage,
    tt_move: Move,
    /// Where the node's moves begin, and so where the stack is cut when the node returns.
    start: usize,
    bad_noisy_end: usize,
    cursor: usize,
    /// From the cursor to here, the moves are the best of the untried, in order.
    sorted_end: usize,
    pub wants_quiet: bool,
    pub wants_bad_noisy: bool,
}

impl MovePicker {
    /// Whether the last move that it gave was put off, as a capture that fails SEE or an underpromotion.
    pub fn is_at_bad_noisy(&self) -> bool {
        self.stage == Stage::BadNoisy
    }
}

/// The untried moves of every node on the path.
pub(super) struct MoveStack {
    moves: Vec<ScoredMove>,
    /// Where the generator writes.
    list: MoveList,
}

impl MoveStack {
    pub fn new() -> Result<Self> {
        // One list for each ply is enough: a singular test runs before its node has generated any move.
        Ok(Self { moves: reserved(MAX_PLY * MAX_MOVES)?, list: MoveList::new() })
    }

    pub fn clear(&mut self) {
        self.moves.clear();
    }

    /// A picker for a new node, which begins with the table's move.
    #[inline(always)]
    pub fn picker(&self, tt_move: Move) -> MovePicker {
        let (stage, start) = (Stage::TtMove, self.moves.len());
        MovePicker {
            stage,
            tt_move,
            start,
            bad_noisy_end: start,
            cursor: start,
            sorted_end: start,
            wants_quiet: true,
            wants_bad_noisy: true,
        }
    }

    /// Drops the moves of a node that returns.
    #[inline(always)]
    pub fn release(&mut self, picker: &MovePicker) {
        self.moves.truncate(picker.start);
    }

    /// The next move. `futile` lets quiescence search drop the table's move or a noisy move before SEE is spent on it.
    #[inline(always)]
    pub fn next(
        &mut self,
        picker: &mut MovePicker,
        here: &Ply,
        history: &History,
        exchange: &Exchange,
        futile: impl Fn(Candidate) -> bool,
    ) -> Option<Candidate> {
        let position = &here.position;
        loop {
            match picker.stage {
                Stage::TtMove => {
                    picker.stage = Stage::GenerateNoisy;
                    if picker.tt_move != Move::NONE {
                        let candidate = here.candidate(picker.tt_move);
                        if (picker.wants_quiet || candidate.is_noisy())
                            && !futile(candidate)
                            && position.is_legal(candidate.mv)
                        {
                            return Some(candidate);
                        }
                    }
                }
                Stage::GenerateNoisy => {
                    self.generate_noisy(here, history, exchange);
                    picker.stage = Stage::GoodNoisy;
                }
                Stage::GoodNoisy => {
                    while let Some(scored) = self.take_best(picker) {
                        let candidate = here.candidate(scored.mv());
                        if futile(candidate) {
                            continue;
                        }
                        let see_margin = match picker.wants_bad_noisy {
                            true => {
                                (tuned::good_capture_see_margin() + history.capture_score(here, candidate) / 64).max(0)
                            }
                            false => tuned::quiescence_see_margin(),
                        };
                        if !is_underpromotion(position, candidate.mv)
                            && exchange.see_at_least(position, candidate, -see_margin)
                        {
                            return Some(candidate);
                        }
                        self.moves[picker.bad_noisy_end] = scored;
                        picker.bad_noisy_end += 1;
                    }
                    if picker.wants_quiet {
                        self.generate_quiet(here, history);
                    }
                    picker.stage = Stage::Quiet;
                }
                Stage::Quiet => {
                    if picker.wants_quiet
                        && let Some(scored) = self.take_best(picker)
                    {
                        return Some(here.quiet_candidate(scored.mv()));
                    }
                    (picker.stage, picker.cursor) = (Stage::BadNoisy, picker.start);
                }
                Stage::BadNoisy => {
                    if !picker.wants_bad_noisy || picker.cursor == picker.bad_noisy_end {
                        return None;
                    }
                    let scored = self.moves[picker.cursor];
                    picker.cursor += 1;
                    return Some(here.candidate(scored.mv()));
                }
            }
        }
    }

    /// Removes the best of the picker's untried moves, other than the table's.
    #[inline(always)]
    fn take_best(&mut self, picker: &mut MovePicker) -> Option<ScoredMove> {
        loop {
            if picker.cursor >= picker.sorted_end {
                picker.sorted_end = picker.cursor + bring_best_forward(&mut self.moves[picker.cursor..]);
            }
            let best = *self.moves.get(picker.cursor)?;
            picker.cursor += 1;
            if best.mv() != picker.tt_move {
                return Some(best);
            }
        }
    }

    fn generate_noisy(&mut self, here: &Ply, history: &History, exchange: &Exchange) {
        dispatch!(here.position.cpu, |kernels| {
            here.position.list_by(kernels, Filter::NOISY, &mut self.list);
            self.push_scored(|mv| {
                let candidate = here.candidate(mv);
                tuned::victim_weight() * exchange.gain(&here.position, candidate)
                    + history.capture_score(here, candidate)
                    - candidate.role as i32
            });
        });
    }

    fn generate_quiet(&mut self, here: &Ply, history: &History) {
        let position = &here.position;
        dispatch!(position.cpu, |kernels| {
            position.list_by(kernels, Filter::QUIET, &mut self.list);
            let (history, killer) = (history.quiet_scorer(here), here.killer);
            let safe_checks = here.check_squares.map(|checks| checks & !here.threats);
            let bonus = |Candidate { mv, role, .. }| {
                let exposed = |square| i32::from(here.threats_by_lesser[role as usize].contains(square));
                tuned::killer_bonus() * i32::from(mv == killer)
                    + tuned::escape_bonus() * (exposed(mv.from()) - exposed(mv.to()))
                    + tuned::check_bonus() * i32::from(safe_checks[role as usize].contains(mv.to()))
            };
            if !position.can_drop(position.side) {
                return self.push_scored(
                    #[inline(always)]
                    |mv| {
                        let step = here.step(mv);
                        history(step) + bonus(step)
                    },
                );
            }
            let useful_drops = surroundings(position.royals[0].bit() | position.royals[1].bit()) & !here.threats;
            self.push_scored(
                #[inline(always)]
                |mv| {
                    let candidate = here.quiet_candidate(mv);
                    let is_idle_drop = mv.from() == mv.to() && !useful_drops.contains(mv.to());
                    history(candidate) + bonus(candidate) - IDLE_DROP_PENALTY * i32::from(is_idle_drop)
                },
            );
        });
    }

    /// Puts the generator's moves on the stack, each with its score.
    #[inline(always)]
    fn push_scored(&mut self, score: impl Fn(Move) -> i32) {
        let (start, count) = (self.moves.len(), self.list.len());
        for (slot, &mv) in self.moves.spare_capacity_mut()[..count].iter_mut().zip(self.list.iter()) {
            slot.write(ScoredMove::new(mv, score(mv)));
        }
        // SAFETY: the loop has written that many slots.
        unsafe { self.moves.set_len(start + count) };
    }
}

/// A partial sort: puts the best few moves first, in order, and returns how many. Few nodes try more than those.
#[inline(always)]
fn bring_best_forward(moves: &mut [ScoredMove]) -> usize {
    const FEW: usize = 3;
    let mut best = [ScoredMove(i64::MIN); FEW];
    // Each move is compared with the best so far, and the worse of the two is written back, which needs no branch. So
    // the first slots end up with the placeholders, which the second loop overwrites.
    for other in &mut *moves {
        for kept in &mut best {
            (*kept, *other) = ((*kept).max(*other), (*kept).min(*other));
        }
    }
    for (slot, kept) in moves.iter_mut().zip(best) {
        *slot = kept;
    }
    moves.len().min(FEW)
}

#[inline(always)]
fn is_underpromotion(position: &Position, mv: Move) -> bool {
    mv.promotion().is_some_and(|kind| kind != position.army(position.side).promotions()[0])
}

/// The squares within two steps.
#[inline(always)]
fn surroundings(squares: Bitboard) -> Bitboard {
    let grow = |set: Bitboard| {
        let row = set | set.beside();
        row | row.shifted(8) | row.shifted(-8)
    };
    grow(grow(squares))
}
