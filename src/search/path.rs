//! The positions from the root to the one being searched, laid over the game's history.

use std::ops::{Index, IndexMut};

use super::ply::{Ply, destination, features};
use super::score::{Value, mated_at, ordinary};
use crate::board::{Move, Role, Side};
use crate::error::Result;
use crate::game::Game;
use crate::memory::reserved;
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
        let mut keys = reserved(2 * game.occurrences().count())?;
        keys.extend(game.occurrences().flat_map(|(key, count)| std::iter::repeat_n(key, count.min(2) as usize)));
        keys.sort_unstable();
        self.twice_played = reserved(keys.len() / 2)?;
        self.twice_played.extend(keys.chunk_by(u64::eq).filter(|run| run.len() > 1).map(|run| run[0]));

        let root = *game.position();
        self.plies.clear();
        self.plies.resize(MAX_PLY + 1, Ply::new(root));
        let contempt = ordinary(contempt);
        self.draw = Side::ALL.map(|side| if side == root.side { -contempt } else { contempt });
        Ok(())
    }

    /// Plays a move at `ply`, or passes if there is none. `on_hashed` is called once the key and features are known.
    #[inline(always)]
    pub fn extend(&mut self, ply: usize, arrival: Candidate, on_hashed: impl FnOnce(&Ply)) {
        let [parent, child] = self.pair(ply);
        let passes = arrival.mv == Move::NONE;
        if passes {
            child.position = parent.position.after_pass();
        } else {
            child.position = parent.position;
            child.position.advance(arrival.mv);
        }
        child.key = child.position.key();
        let latest = if passes { 0 } else { destination(parent.position.side, arrival) as u16 };
        child.recent = [latest, parent.recent[0], parent.recent[1]];
        child.features = features(&child.position, child.recent);
        on_hashed(child);
        child.roles = parent.roles;
        if !passes {
            child.roles[arrival.mv.to().index()] = arrival.mv.promotion().map_or(arrival.role, |kind| kind.role());
            if arrival.role == Role::Royal
                && parent.position.castling_rooks(parent.position.side).any()
                && let Some(castle) = parent.position.effect(arrival.mv).castle
            {
                (child.roles[castle.royal_to.index()], child.roles[castle.rook_to.index()]) = (Role::Royal, Role::Rook);
            }
        }
        child.in_check = child.position.is_check();
        (child.arrival, child.reduction) = (arrival, 0);
        // In Sanki a clock reset is no barrier: drops undo captures, and a soldier's sideways step can be taken back.
        let barrier = passes || child.position.halfmove_clock() == 0 && child.position.rules() != Rules::Sanki;
        child.reversible = if barrier { 0 } else { parent.reversible + 1 };
        child.line.clear();
    }

    /// Makes `mv`, and the line found after it, the line of `ply`.
    pub fn adopt_line(&mut self, ply: usize, mv: Move) {
        let [parent, child] = self.pair(ply);
        parent.line.set(mv, &child.line);
    }

    #[inline(always)]
    fn pair(&mut self, ply: usize) -> &mut [Ply; 2] {
        self.plies[ply..].first_chunk_mut().expect("no move is played at the last ply")
    }

    /// The value of a position after the root if it is a known draw, or a rule other than having no move ends it.
    #[inline(always)]
    pub fn ending(&self, ply: usize) -> Option<Value> {
        let here = &self[ply];
        let anchor = if here.is_dead_draw() {
            Value::UNANCHORED
        } else if self.is_drawn_by_history(here) {
            Value::BEFORE_ROOT
        } else {
            // A position that recurs within the search can be made to recur again.
            self.last_occurrence(ply)? as i32
        };
        Some(if here.in_check && here.position.is_checkmate() {
            Value::of(mated_at(ply))
        } else {
            Value { score: self.draw[here.position.side], anchor }
        })
    }

    #[inline(always)]
    fn is_drawn_by_history(&self, here: &Ply) -> bool {
        here.plies_left() <= 0 || self.twice_played.binary_search(&here.key).is_ok()
    }

    /// False if [`Self::draws_by_history`] holds for no move.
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
        (2..here.reversible / 2 + 1).map(|moves| ply - 2 * moves).find(|&earlier| self[earlier].key == here.key)
    }

    /// The draw by a move back to a position of the path, if the mover has such a move and a draw reaches `beta`.
    #[inline(always)]
    pub fn refutation_by_repeating(&self, ply: usize, beta: i32) -> Option<Value> {
        let Ply { position, reversible, .. } = &self[ply];
        let (sides, us) = (position.board.sides, position.side);
        if *reversible < 3 || self.draw[us] < beta {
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
        let mut earlier = (1..reversible.div_ceil(2)).map(|moves| ply - 2 * moves - 1);
        earlier.find(|&at| is_one_move_away(&self[at])).map(|at| Value { score: self.draw[us], anchor: at as i32 })
    }

    /// The value of a position that has no legal move.
    pub fn dead_end(&self, ply: usize) -> Value {
        let Ply { position, in_check, .. } = &self[ply];
        Value::of(if *in_check && !position.is_walled_in() { mated_at(ply) } else { self.draw[position.side] })
    }

    /// What a draw is worth to the mover at `ply`.
    pub fn draw_score(&self, ply: usize) -> i32 {
        self.draw[self[ply].position.side]
    }

    /// By how much the last move raised the evaluation for the side that made it, if neither side was in check.
    #[inline(always)]
    pub fn gain_of_arrival(&self, ply: usize) -> Option<i32> {
        Some(-self[ply].evaluation? - self[ply.checked_sub(1)?].evaluation?)
    }

    /// Whether the mover stands better than on its last turn out of check.
    pub fn is_improving(&self, ply: usize) -> bool {
        let earlier = [2, 4].into_iter().find_map(|back| self[ply.checked_sub(back)?].evaluation);
        self[ply].evaluation.is_some_and(|now| earlier.is_none_or(|earlier| now > earlier))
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
