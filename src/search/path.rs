//! The search stack: the positions from the root to the current node. With the game's history, it detects repetitions.

use std::ops::{Index, IndexMut};

use super::ply::{Ply, correction_keys, piece_to};
use super::score::{Value, clamp_to_eval_range, mated_at};
use crate::board::{Move, Role, Side};
use crate::error::Result;
use crate::game::Game;
use crate::memory::{assign, reserved};
use crate::rules::Rules;
use crate::rules::exchange::Candidate;

/// No line is searched further than this.
pub(super) const MAX_PLY: usize = 128;

pub(super) struct Path {
    plies: Vec<Ply>,
    /// The sorted keys of the positions that the game has had twice, so that once more is a draw.
    twice_played: Vec<u64>,
    /// What a draw is worth to each side.
    draw: [i32; 2],
}

impl Path {
    pub fn new() -> Result<Self> {
        Ok(Self { plies: reserved(MAX_PLY + 1)?, twice_played: Vec::new(), draw: [0; 2] })
    }

    pub fn begin(&mut self, game: &Game, contempt: i32) -> Result<()> {
        // The room is kept, so beginning the same game again after the search for claimable draws cannot fail.
        let keys = &mut self.twice_played;
        keys.try_reserve((2 * game.occurrences().count()).saturating_sub(keys.len()))?;
        keys.clear();
        keys.extend(game.occurrences().flat_map(|(key, count)| std::iter::repeat_n(key, count.min(2) as usize)));
        keys.sort_unstable();
        let mut previous = None;
        keys.retain(|&key| previous.replace(key) == Some(key));
        keys.dedup();

        let root = *game.position();
        self.plies.clear();
        self.plies.resize(MAX_PLY + 1, Ply::new(root));
        let contempt = clamp_to_eval_range(contempt);
        self.draw = Side::ALL.map(|side| if side == root.side { -contempt } else { contempt });
        Ok(())
    }

    /// Plays a move at `ply`, or a null move for `Candidate::NONE`. `on_hashed` is called as soon as the new position's
    /// keys are known, so that prefetches start early.
    #[inline(always)]
    pub fn make_move(&mut self, ply: usize, last_move: Candidate, on_hashed: impl FnOnce(&Ply)) {
        let [parent, child] = self.pair(ply);
        let is_null_move = last_move.mv == Move::NONE;
        if is_null_move {
            child.position = parent.position.after_pass();
        } else {
            assign(&mut child.position, &parent.position);
            child.position.advance(last_move.mv);
        }
        child.key = child.position.key();
        let latest = if is_null_move { 0 } else { piece_to(parent.position.side, last_move) as u16 };
        child.recent_moves = [latest, parent.recent_moves[0], parent.recent_moves[1]];
        child.correction_keys = correction_keys(&child.position, child.recent_moves);
        on_hashed(child);
        child.roles = parent.roles;
        if !is_null_move {
            child.roles[last_move.mv.to().index()] =
                last_move.mv.promotion().map_or(last_move.role, |kind| kind.role());
            if last_move.role == Role::Royal
                && parent.position.castling_rooks(parent.position.side).any()
                && let Some(castle) = parent.position.effect(last_move.mv).castle
            {
                (child.roles[castle.royal_to.index()], child.roles[castle.rook_to.index()]) = (Role::Royal, Role::Rook);
            }
        }
        child.in_check = child.position.is_check();
        (child.last_move, child.reduction) = (last_move, 0);
        // No position before an irreversible move can recur. But in Sanki a move that resets the clock may be
        // reversible: drops undo captures, and a soldier can step back sideways.
        let barrier = is_null_move || child.position.halfmove_clock() == 0 && child.position.rules() != Rules::Sanki;
        child.reversible_plies = if barrier { 0 } else { parent.reversible_plies + 1 };
        child.pv.clear();
    }

    /// Sets the principal variation of `ply` to `mv`, followed by the child's.
    pub fn update_pv(&mut self, ply: usize, mv: Move) {
        let [parent, child] = self.pair(ply);
        parent.pv.set(mv, &child.pv);
    }

    #[inline(always)]
    fn pair(&mut self, ply: usize) -> &mut [Ply; 2] {
        self.plies[ply..].first_chunk_mut().expect("no move is played at the last ply")
    }

    /// The value of a position after the root that is drawn by theory, by repetition or by the move limit. A checkmate
    /// there counts first. Other mates, and stalemates, are left to the move loop.
    #[inline(always)]
    pub fn terminal_value(&self, ply: usize) -> Option<Value> {
        let here = &self[ply];
        let repeated_ply = if here.is_known_draw() {
            Value::NO_REPETITION
        } else if self.is_drawn_by_history(here) {
            Value::BEFORE_ROOT
        } else {
            // Within the search one repetition is enough, since the same moves would repeat it again.
            self.last_occurrence(ply)? as i32
        };
        Some(if here.in_check && here.position.is_checkmate() {
            Value::of(mated_at(ply))
        } else {
            Value { score: self.draw[here.position.side], repeated_ply }
        })
    }

    #[inline(always)]
    fn is_drawn_by_history(&self, here: &Ply) -> bool {
        here.plies_left() <= 0 || self.twice_played.binary_search(&here.key).is_ok()
    }

    /// A quick test: if false, [`Self::draws_by_history`] is false for every move.
    pub fn may_draw_at_once(&self) -> bool {
        self[0].plies_left() <= 1 || !self.twice_played.is_empty()
    }

    /// Whether a root move reaches a third occurrence or the move limit, and is no mate.
    pub fn draws_by_history(&self, mv: Move) -> bool {
        let next = Ply::new(self[0].position.after(mv));
        self.is_drawn_by_history(&next) && !next.position.is_checkmate()
    }

    /// The nearest earlier ply of the path that has the same position, which takes two moves of each side at least.
    #[inline(always)]
    fn last_occurrence(&self, ply: usize) -> Option<usize> {
        let here = &self[ply];
        for moves in 2..here.reversible_plies / 2 + 1 {
            if self[ply - 2 * moves].key == here.key {
                return Some(ply - 2 * moves);
            }
        }
        None
    }

    /// Upcoming repetition detection: the draw score, if it reaches `beta` and the mover has a move back to an earlier
    /// position of the path.
    #[inline(always)]
    pub fn upcoming_repetition(&self, ply: usize, beta: i32) -> Option<Value> {
        let Ply { position, reversible_plies, .. } = &self[ply];
        let (sides, us) = (position.board.sides, position.side);
        if *reversible_plies < 3 || self.draw[us] < beta {
            return None;
        }
        let is_one_move_away = |earlier: &Ply| {
            let then = earlier.position.board.sides;
            let (gone, come) = (sides[us] & !then[us], then[us] & !sides[us]);
            then[!us] == sides[!us]
                && !gone.several()
                && gone.first().zip(come.first()).is_some_and(|(from, to)| {
                    let mv = Move::new(from, to);
                    position.is_legal(mv) && position.after(mv).key() == earlier.key
                })
        };
        let mut earlier = (1..reversible_plies.div_ceil(2)).map(|moves| ply - 2 * moves - 1);
        earlier
            .find(|&at| is_one_move_away(&self[at]))
            .map(|at| Value { score: self.draw[us], repeated_ply: at as i32 })
    }

    /// The value of a position that has no legal move.
    pub fn mate_or_stalemate(&self, ply: usize) -> Value {
        let Ply { position, in_check, .. } = &self[ply];
        Value::of(if *in_check && !position.is_walled_in() { mated_at(ply) } else { self.draw[position.side] })
    }

    /// What a draw is worth to the mover at `ply`.
    pub fn draw_score(&self, ply: usize) -> i32 {
        self.draw[self[ply].position.side]
    }

    /// How much the last move raised the static evaluation for the side that made it. `None` if either position is a
    /// check.
    #[inline(always)]
    pub fn last_move_eval_gain(&self, ply: usize) -> Option<i32> {
        Some(-self[ply].static_eval? - self[ply.checked_sub(1)?].static_eval?)
    }

    /// The "improving" flag: whether the static evaluation is higher than on the mover's last turn out of check.
    pub fn is_improving(&self, ply: usize) -> bool {
        let earlier = [2, 4].into_iter().find_map(|back| self[ply.checked_sub(back)?].static_eval);
        self[ply].static_eval.is_some_and(|now| earlier.is_none_or(|earlier| now > earlier))
    }
}

impl Index<usize> for Path {
    type Output = Ply;

    #[inline(always)]
    fn index(&self, ply: usize) -> &Ply {
        &self.plies[ply]
    }
}

impl IndexMut<usize> for Path {
    #[inline(always)]
    fn index_mut(&mut self, ply: usize) -> &mut Ply {
        &mut self.plies[ply]
    }
}
