//! Hands out a position's moves, the most promising first, and generates each kind only when it is reached.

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

/// Most of a hand's many drops are idle. The ones that matter land near a royal, on a square that is not attacked.
const IDLE_DROP_PENALTY: i32 = 3000;

/// A move and its score, ordered by the score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i64);

impl Ranked {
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
    TableMove,
    ListNoisy,
    WinningNoisy,
    Quiet,
    LosingNoisy,
}

/// A node's share of the stack of moves: the losing captures that it has put off, then those untried.
#[derive(Clone, Copy)]
pub(super) struct Picker {
    stage: Stage,
    table_move: Move,
    /// Where the node's moves begin, and so where the stack is cut when the node returns.
    start: usize,
    losing_end: usize,
    cursor: usize,
    /// From the cursor to here, the moves are the best of the untried, in order.
    sorted_end: usize,
    pub wants_quiet: bool,
    pub wants_losing: bool,
}

impl Picker {
    /// Whether the last move that it gave is a capture that it had put off.
    pub fn has_reached_losing(&self) -> bool {
        self.stage == Stage::LosingNoisy
    }
}

/// The untried moves of every node on the path.
pub(super) struct MoveStack {
    moves: Vec<Ranked>,
    /// Where the generator writes.
    list: MoveList,
}

impl MoveStack {
    pub fn new() -> Result<Self> {
        // While a ply has a second node, its first has tried only the table's move, and has listed none.
        Ok(Self { moves: reserved(MAX_PLY * MAX_MOVES)?, list: MoveList::new() })
    }

    pub fn clear(&mut self) {
        self.moves.clear();
    }

    /// A picker for a new node, which begins with the table's move.
    #[inline(always)]
    pub fn picker(&self, table_move: Move) -> Picker {
        let (stage, start) = (Stage::TableMove, self.moves.len());
        Picker {
            stage,
            table_move,
            start,
            losing_end: start,
            cursor: start,
            sorted_end: start,
            wants_quiet: true,
            wants_losing: true,
        }
    }

    /// Drops the moves of a node that returns.
    #[inline(always)]
    pub fn release(&mut self, picker: &Picker) {
        self.moves.truncate(picker.start);
    }

    /// The next move. Those that are `futile` are dropped, if they come before the quiet moves.
    #[inline(always)]
    pub fn next(
        &mut self,
        picker: &mut Picker,
        here: &Ply,
        history: &History,
        exchange: &Exchange,
        futile: impl Fn(Candidate) -> bool,
    ) -> Option<Candidate> {
        let position = &here.position;
        loop {
            match picker.stage {
                Stage::TableMove => {
                    picker.stage = Stage::ListNoisy;
                    if picker.table_move != Move::NONE {
                        let candidate = here.candidate(picker.table_move);
                        if (picker.wants_quiet || candidate.is_noisy())
                            && !futile(candidate)
                            && position.is_legal(candidate.mv)
                        {
                            return Some(candidate);
                        }
                    }
                }
                Stage::ListNoisy => {
                    self.list_noisy(here, history, exchange);
                    picker.stage = Stage::WinningNoisy;
                }
                Stage::WinningNoisy => {
                    while let Some(ranked) = self.take_best(picker) {
                        let candidate = here.candidate(ranked.mv());
                        if futile(candidate) {
                            continue;
                        }
                        let affordable = match picker.wants_losing {
                            true => (tuned::even_exchange() + history.noisy(here, candidate) / 64).max(0),
                            false => tuned::quiescence_affordable_loss(),
                        };
                        if !is_underpromotion(position, candidate.mv)
                            && exchange.wins_at_least(position, candidate, -affordable)
                        {
                            return Some(candidate);
                        }
                        self.moves[picker.losing_end] = ranked;
                        picker.losing_end += 1;
                    }
                    if picker.wants_quiet {
                        self.list_quiet(here, history);
                    }
                    picker.stage = Stage::Quiet;
                }
                Stage::Quiet => {
                    if picker.wants_quiet
                        && let Some(ranked) = self.take_best(picker)
                    {
                        return Some(here.quiet_candidate(ranked.mv()));
                    }
                    (picker.stage, picker.cursor) = (Stage::LosingNoisy, picker.start);
                }
                Stage::LosingNoisy => {
                    if !picker.wants_losing || picker.cursor == picker.losing_end {
                        return None;
                    }
                    let ranked = self.moves[picker.cursor];
                    picker.cursor += 1;
                    return Some(here.candidate(ranked.mv()));
                }
            }
        }
    }

    /// Removes the best of the picker's untried moves, other than the table's.
    #[inline(always)]
    fn take_best(&mut self, picker: &mut Picker) -> Option<Ranked> {
        loop {
            if picker.cursor >= picker.sorted_end {
                picker.sorted_end = picker.cursor + bring_best_forward(&mut self.moves[picker.cursor..]);
            }
            let best = *self.moves.get(picker.cursor)?;
            picker.cursor += 1;
            if best.mv() != picker.table_move {
                return Some(best);
            }
        }
    }

    fn list_noisy(&mut self, here: &Ply, history: &History, exchange: &Exchange) {
        dispatch!(here.position.cpu, |kernels| {
            here.position.list_by(kernels, Filter::NOISY, &mut self.list);
            self.rank(|mv| {
                let candidate = here.candidate(mv);
                tuned::victim_weight() * exchange.gain(&here.position, candidate) + history.noisy(here, candidate)
                    - candidate.role as i32
            });
        });
    }

    fn list_quiet(&mut self, here: &Ply, history: &History) {
        let position = &here.position;
        dispatch!(position.cpu, |kernels| {
            position.list_by(kernels, Filter::QUIET, &mut self.list);
            let (history, killer) = (history.quiet_scorer(here), here.killer);
            let safe_checks = here.checks.map(|checks| checks & !here.threats);
            let bonus = |Candidate { mv, role, .. }| {
                let exposed = |square| i32::from(here.dangers[role as usize].contains(square));
                tuned::killer_bonus() * i32::from(mv == killer)
                    + tuned::danger_bonus() * (exposed(mv.from()) - exposed(mv.to()))
                    + tuned::check_bonus() * i32::from(safe_checks[role as usize].contains(mv.to()))
            };
            if !position.can_drop(position.side) {
                return self.rank(
                    #[inline(always)]
                    |mv| {
                        let step = here.step(mv);
                        history(step) + bonus(step)
                    },
                );
            }
            let useful_drops = surroundings(position.royals[0].bit() | position.royals[1].bit()) & !here.threats;
            self.rank(
                #[inline(always)]
                |mv| {
                    let candidate = here.quiet_candidate(mv);
                    let is_idle_drop = mv.from() == mv.to() && !useful_drops.contains(mv.to());
                    history(candidate) + bonus(candidate) - IDLE_DROP_PENALTY * i32::from(is_idle_drop)
                },
            );
        });
    }

    /// Puts the generator's moves on the stack.
    #[inline(always)]
    fn rank(&mut self, score: impl Fn(Move) -> i32) {
        let (start, count) = (self.moves.len(), self.list.len());
        for (slot, &mv) in self.moves.spare_capacity_mut()[..count].iter_mut().zip(self.list.iter()) {
            slot.write(Ranked::new(mv, score(mv)));
        }
        // SAFETY: the loop has written that many slots.
        unsafe { self.moves.set_len(start + count) };
    }
}

/// Puts the best few moves first and in order, and gives their number. Few nodes try more than those.
#[inline(always)]
fn bring_best_forward(moves: &mut [Ranked]) -> usize {
    const FEW: usize = 3;
    let mut best = [Ranked(i64::MIN); FEW];
    // The loser of each comparison stays behind, which needs no branch. The first losers are the placeholders.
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
