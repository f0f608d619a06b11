//! The positions from the root to the one being searched, laid over the game's history.

use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};

use super::line::Line;
use super::score::{Value, mated_at, ordinary};
use crate::board::{Army, Bitboard, Move, Role, Side, Square, attacks};
use crate::endgames::{Wdl, known_wdl};
use crate::error::Result;
use crate::game::{Game, MOVE_LIMIT_PLIES, SANKI_CAP_PLIES};
use crate::memory::reserved;
use crate::rules::exchange::Candidate;
use crate::rules::{Position, Rules, mix};

/// No line is searched further than this.
pub(super) const MAX_PLY: usize = 128;
pub(super) const DESTINATIONS: usize = 1024;

/// Which piece went where, as a number below `DESTINATIONS`. Zero stands for no move.
#[inline(always)]
pub(super) fn destination(side: Side, candidate: Candidate) -> usize {
    ((side as usize * Role::COUNT + candidate.role as usize + 1) * 64 + candidate.mv.to().index()) % DESTINATIONS
}

#[derive(Clone, Copy)]
pub(super) struct Ply {
    pub position: Position,
    /// The role of the piece on each square. Those of empty squares mean nothing.
    roles: [Role; 64],
    pub key: u64,
    pub in_check: bool,
    /// The move that led here, which is none at the root and after a pass.
    pub arrival: Candidate,
    /// The destinations of the last moves, the latest first.
    pub recent: [u16; 3],
    /// How many plies back on the path a position may equal this one.
    reversible: usize,
    /// What the evaluator says, once it has been asked. A position may be searched several times over.
    pub uncorrected: Option<i32>,
    /// The corrected evaluation. There is none in check.
    pub evaluation: Option<i32>,
    /// How far the last evaluation was corrected, either way.
    pub doubt: i32,
    /// The plies by which the search of the arrival is reduced.
    pub reduction: i32,
    /// How many positions at this ply have had a cutoff since their grandparent was entered.
    pub cutoffs: i32,
    /// The squares that the enemy attacks. Set before quiet moves are tried.
    pub threats: Bitboard,
    /// Those that the enemy's foot soldiers attack. Set with `threats`.
    pub foot_threats: Bitboard,
    /// A part of [`Self::formation_key`]. Set with `threats`.
    pub formation: u16,
    /// The squares from which each of the mover's roles would give check. Set with `threats`.
    pub checks: [Bitboard; Role::COUNT],
    /// The quiet move that last refuted a sibling.
    pub killer: Move,
    /// The best line from here, on a principal variation.
    pub line: Line,
}

impl Ply {
    fn new(position: Position) -> Self {
        Self {
            position,
            roles: std::array::from_fn(|index| position.board.role_on(Square::wrapping(index as u32))),
            key: position.key(),
            in_check: position.is_check(),
            arrival: Candidate::NONE,
            recent: [0; 3],
            reversible: 0,
            uncorrected: None,
            evaluation: None,
            doubt: 0,
            reduction: 0,
            cutoffs: 0,
            threats: Bitboard::EMPTY,
            foot_threats: Bitboard::EMPTY,
            formation: 0,
            checks: [Bitboard::EMPTY; Role::COUNT],
            killer: Move::NONE,
            line: Line::EMPTY,
        }
    }

    /// As [`Candidate::new`], but quicker.
    #[inline(always)]
    pub fn candidate(&self, mv: Move) -> Candidate {
        let (position, to) = (&self.position, mv.to());
        if position.skipped == Some(to) {
            return Candidate::new(position, mv);
        }
        let captures = position.occupied_by(!position.side).contains(to);
        Candidate {
            victim: select_unpredictable(captures, Some(self.roles[to.index()]), None),
            ..self.quiet_candidate(mv)
        }
    }

    #[inline(always)]
    pub fn quiet_candidate(&self, mv: Move) -> Candidate {
        if mv.from() == mv.to() { Candidate::new(&self.position, mv) } else { self.step(mv) }
    }

    /// A quiet move that is no drop.
    #[inline(always)]
    pub fn step(&self, mv: Move) -> Candidate {
        Candidate { mv, role: self.roles[mv.from().index()], victim: None }
    }

    /// Finds the threats and the checks.
    #[inline(always)]
    pub fn survey(&mut self) {
        let position = &self.position;
        let (us, occupied) = (position.side, position.board.occupied());
        let (army, royal) = (position.army(us), position.royals[!us]);
        let (knight, bishop, rook) =
            (attacks::knight(royal), attacks::bishop(royal, occupied), attacks::rook(royal, occupied));
        let chief =
            knight.when(army != Army::Chess) | bishop.when(army != Army::Xiongqi) | rook.when(army != Army::Ogi);
        let foot = attacks::foot_origins(us, army, royal);
        self.checks = [foot, knight, bishop, rook, chief, Bitboard::EMPTY, attacks::tokin(!us, royal)];
        self.threats = position.attacked_by(!us);
        let foot = position.board.foot;
        self.foot_threats = attacks::foot(!us, position.army(!us), foot & position.occupied_by(!us));
        self.formation = (self.formation_key() >> 48) as u16;
    }

    /// A hash of where each side's foot soldiers stand.
    #[inline(always)]
    pub fn formation_key(&self) -> u64 {
        mix(8, self.position.board.foot.0, self.position.pieces(Side::White, Role::Foot).0)
    }

    #[inline(always)]
    fn is_dead_draw(&self) -> bool {
        match self.position.rules() {
            Rules::Sanki => self.position.is_insufficient_material(),
            _ => known_wdl(&self.position) == Some(Wdl::Draw),
        }
    }

    /// The plies until the move limit or the cap draws the game, if no move resets the clock.
    #[inline(always)]
    pub fn plies_left(&self) -> i32 {
        let position = &self.position;
        let to_limit = MOVE_LIMIT_PLIES as i32 - position.halfmove_clock() as i32;
        match position.rules() {
            Rules::Sanki => to_limit.min(SANKI_CAP_PLIES as i32 - position.plies() as i32),
            _ => to_limit,
        }
    }
}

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

    /// Plays a move at `ply`, or passes if there is none. `on_key` gets the new key as early as it is known.
    #[inline(always)]
    pub fn extend(&mut self, ply: usize, arrival: Candidate, on_key: impl FnOnce(u64)) {
        let [parent, child] = self.pair(ply);
        let passes = arrival.mv == Move::NONE;
        if passes {
            child.position = parent.position.after_pass();
        } else {
            child.position = parent.position;
            child.position.advance(arrival.mv);
        }
        child.key = child.position.key();
        on_key(child.key);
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
        (child.arrival, child.uncorrected, child.reduction) = (arrival, None, 0);
        let latest = if passes { 0 } else { destination(parent.position.side, arrival) as u16 };
        child.recent = [latest, parent.recent[0], parent.recent[1]];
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
