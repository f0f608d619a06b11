//! Hands out a position's moves, the most promising first, and generates each kind only when it is reached.

use super::searcher::Searcher;
use crate::board::{Bitboard, Move, Role, attacks};
use crate::rules::exchange::Candidate;
use crate::rules::{Filter, Position};

const KILLER_BONUS: i32 = 1 << 16;
const CHECK_BONUS: i32 = 6000;
/// Most of a hand's many drops are idle. The ones that matter land near a royal, on a square that is not attacked.
const IDLE_DROP_PENALTY: i32 = 3000;

/// A move and its score, ordered by the score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(i64);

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
    Root,
}

/// A node's share of the searcher's stack of moves: the losing captures that it has put off, then those untried.
#[derive(Clone, Copy)]
pub(super) struct Picker {
    stage: Stage,
    table_move: Move,
    /// Where the node's moves begin, and so where the stack is cut when the node returns.
    pub start: usize,
    losing_end: usize,
    cursor: usize,
    pub wants_quiet: bool,
    pub wants_losing: bool,
}

impl Picker {
    #[inline(always)]
    pub fn new(start: usize, table_move: Move) -> Self {
        let stage = Stage::TableMove;
        Self { stage, table_move, start, losing_end: start, cursor: start, wants_quiet: true, wants_losing: true }
    }

    pub fn for_root() -> Self {
        Self { stage: Stage::Root, ..Self::new(0, Move::NONE) }
    }
}

impl Searcher {
    #[inline(always)]
    pub(super) fn pick(&mut self, picker: &mut Picker, ply: usize) -> Option<Candidate> {
        loop {
            let position = &self.path[ply].position;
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
                    self.list_noisy(ply, picker.table_move);
                    picker.stage = Stage::WinningNoisy;
                }
                Stage::WinningNoisy => {
                    while let Some(ranked) = take_best(&mut self.moves, &mut picker.cursor) {
                        let candidate = Candidate::new(position, ranked.mv());
                        let slack = if picker.wants_losing {
                            self.history.noisy(&self.path[ply], candidate) / 64 + 30
                        } else {
                            30
                        };
                        if !is_underpromotion(position, candidate.mv)
                            && self.exchange.wins_at_least(position, candidate, -slack.max(0))
                        {
                            return Some(candidate);
                        }
                        self.moves[picker.losing_end] = ranked;
                        picker.losing_end += 1;
                    }
                    if picker.wants_quiet {
                        self.list_quiet(ply, picker.table_move);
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
                    picker.cursor += 1;
                    let remains = picker.wants_losing && picker.cursor <= picker.losing_end;
                    return remains.then(|| Candidate::new(position, self.moves[picker.cursor - 1].mv()));
                }
                Stage::Root => {
                    picker.cursor += 1;
                    return self.root.contender(picker.cursor - 1).map(|mv| Candidate::new(position, mv));
                }
            }
        }
    }

    fn list_noisy(&mut self, ply: usize, except: Move) {
        let here = &self.path[ply];
        here.position.list(Filter::NOISY, &mut self.list);
        for &mv in self.list.iter().filter(|&&mv| mv != except) {
            let candidate = Candidate::new(&here.position, mv);
            let gain = self.exchange.gain(&here.position, candidate);
            self.moves.push(Ranked::new(mv, 32 * gain + self.history.noisy(here, candidate) - candidate.role as i32));
        }
    }

    fn list_quiet(&mut self, ply: usize, except: Move) {
        let here = &self.path[ply];
        let position = &here.position;
        position.list(Filter::QUIET, &mut self.list);
        let (history, checks) = (self.history.quiet_scorer(here), checking_squares(position));
        let useful_drops = (surroundings(position.royals[0].bit() | position.royals[1].bit())) & !here.threats;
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
