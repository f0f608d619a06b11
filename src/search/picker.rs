//! Hands out a position's moves, the most promising first, and generates each kind only when it is reached.

use super::history::History;
use super::path::{MAX_PLY, Ply};
use crate::board::{Bitboard, MAX_MOVES, Move, MoveList, Role, attacks};
use crate::error::Result;
use crate::memory::reserved;
use crate::rules::exchange::{Candidate, Exchange};
use crate::rules::{Filter, Position};

/// A capture that loses no more than this is still tried before the quiet moves.
const EVEN_EXCHANGE: i32 = 30;
const KILLER_BONUS: i32 = 1 << 16;
const CHECK_BONUS: i32 = 6000;
/// Most of a hand's many drops are idle. The ones that matter land near a royal, on a square that is not attacked.
const IDLE_DROP_PENALTY: i32 = 3000;

/// A move and its score, ordered by the score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i64);

impl Ranked {
    #[inline(always)]
    fn new(mv: Move, score: i32) -> Self {
        Self(i64::from(score) << 16 | i64::from(mv.pack()))
    }

    #[inline(always)]
    fn mv(self) -> Move {
        Move::unpack(self.0 as u16)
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
    pub wants_quiet: bool,
    pub wants_losing: bool,
}

/// The untried moves of every node on the path.
pub(super) struct MoveStack {
    moves: Vec<Ranked>,
    /// Where the generator writes.
    list: MoveList,
}

impl MoveStack {
    pub fn new() -> Result<Self> {
        Ok(Self { moves: reserved(MAX_PLY * MAX_MOVES)?, list: MoveList::new() })
    }

    pub fn clear(&mut self) {
        self.moves.clear();
    }

    /// A picker for a new node, which begins with the table's move.
    #[inline(always)]
    pub fn picker(&self, table_move: Move) -> Picker {
        let (stage, start) = (Stage::TableMove, self.moves.len());
        Picker { stage, table_move, start, losing_end: start, cursor: start, wants_quiet: true, wants_losing: true }
    }

    /// Drops the moves of a node that returns.
    #[inline(always)]
    pub fn release(&mut self, picker: &Picker) {
        self.moves.truncate(picker.start);
    }

    #[inline(always)]
    pub fn next(
        &mut self,
        picker: &mut Picker,
        here: &Ply,
        history: &History,
        exchange: &Exchange,
    ) -> Option<Candidate> {
        let position = &here.position;
        loop {
            match picker.stage {
                Stage::TableMove => {
                    picker.stage = Stage::ListNoisy;
                    if picker.table_move != Move::NONE {
                        let candidate = Candidate::new(position, picker.table_move);
                        if (picker.wants_quiet || candidate.is_noisy()) && position.is_legal(candidate.mv) {
                            return Some(candidate);
                        }
                    }
                }
                Stage::ListNoisy => {
                    self.list_noisy(here, history, exchange, picker.table_move);
                    picker.stage = Stage::WinningNoisy;
                }
                Stage::WinningNoisy => {
                    while let Some(ranked) = take_best(&mut self.moves, &mut picker.cursor) {
                        let candidate = Candidate::new(position, ranked.mv());
                        let credit = if picker.wants_losing { history.noisy(here, candidate) / 64 } else { 0 };
                        if !is_underpromotion(position, candidate.mv)
                            && exchange.wins_at_least(position, candidate, -(EVEN_EXCHANGE + credit).max(0))
                        {
                            return Some(candidate);
                        }
                        self.moves[picker.losing_end] = ranked;
                        picker.losing_end += 1;
                    }
                    if picker.wants_quiet {
                        self.list_quiet(here, history, picker.table_move);
                    }
                    picker.stage = Stage::Quiet;
                }
                Stage::Quiet => {
                    if picker.wants_quiet
                        && let Some(ranked) = take_best(&mut self.moves, &mut picker.cursor)
                    {
                        return Some(quiet_candidate(position, ranked.mv()));
                    }
                    (picker.stage, picker.cursor) = (Stage::LosingNoisy, picker.start);
                }
                Stage::LosingNoisy => {
                    if !picker.wants_losing || picker.cursor == picker.losing_end {
                        return None;
                    }
                    let ranked = self.moves[picker.cursor];
                    picker.cursor += 1;
                    return Some(Candidate::new(position, ranked.mv()));
                }
            }
        }
    }

    fn list_noisy(&mut self, here: &Ply, history: &History, exchange: &Exchange, except: Move) {
        here.position.list(Filter::NOISY, &mut self.list);
        for &mv in self.list.iter().filter(|&&mv| mv != except) {
            let candidate = Candidate::new(&here.position, mv);
            let gain = exchange.gain(&here.position, candidate);
            self.moves.push(Ranked::new(mv, 32 * gain + history.noisy(here, candidate) - candidate.role as i32));
        }
    }

    fn list_quiet(&mut self, here: &Ply, history: &History, except: Move) {
        let position = &here.position;
        position.list(Filter::QUIET, &mut self.list);
        let (history, checks) = (history.quiet_scorer(here), checking_squares(position));
        let useful_drops = surroundings(position.royals[0].bit() | position.royals[1].bit()) & !here.threats;
        for &mv in self.list.iter().filter(|&&mv| mv != except) {
            let candidate = quiet_candidate(position, mv);
            let safe_check = (checks[candidate.role as usize] & !here.threats).contains(mv.to());
            let idle_drop = mv.from() == mv.to() && !useful_drops.contains(mv.to());
            let score =
                history(candidate) + KILLER_BONUS * i32::from(mv == here.killer) + CHECK_BONUS * i32::from(safe_check)
                    - IDLE_DROP_PENALTY * i32::from(idle_drop);
            self.moves.push(Ranked::new(mv, score));
        }
    }
}

#[inline(always)]
fn quiet_candidate(position: &Position, mv: Move) -> Candidate {
    Candidate { mv, role: position.moved_role(mv), victim: None }
}

#[inline(always)]
fn is_underpromotion(position: &Position, mv: Move) -> bool {
    mv.promotion().is_some_and(|kind| kind != position.army(position.side).promotions()[0])
}

/// Removes the best of the moves from `cursor` on.
#[inline(always)]
fn take_best(moves: &mut [Ranked], cursor: &mut usize) -> Option<Ranked> {
    let (first, rest) = moves[*cursor..].split_first_mut()?;
    // The loser of each comparison stays behind, which needs no branch and half sorts the rest.
    let mut best = *first;
    for other in rest {
        (best, *other) = (best.max(*other), best.min(*other));
    }
    *cursor += 1;
    Some(best)
}

/// The squares from which each of the mover's roles would attack the enemy royal.
#[inline(always)]
pub(super) fn checking_squares(position: &Position) -> [Bitboard; Role::COUNT] {
    let (us, occupied) = (position.side, position.board.occupied());
    let (army, royal) = (position.army(us), position.royals[!us]);
    let from = |role| attacks::piece(!us, army, role, royal, occupied);
    let foot = attacks::foot_origins(us, army, royal);
    [
        foot,
        from(Role::Knight),
        from(Role::Bishop),
        from(Role::Rook),
        from(Role::Chief),
        Bitboard::EMPTY,
        from(Role::Tokin),
    ]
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
