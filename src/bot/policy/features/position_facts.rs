//! What holds for every move of a position: its attack maps, and the last few moves.

use super::attack_maps::{AttackMaps, attacks_from, class_on};
use super::quiescence::{Quiescence, QuiescenceResult};
use super::shots::Shots;
use crate::board::{Bitboard, Move, Square};
use crate::game::Game;
use crate::rules::Position;

/// One of the last moves of the game.
#[derive(Clone, Copy)]
pub(super) struct Played<'a> {
    pub before: &'a Position,
    pub from: Square,
    /// Where the piece landed. Chess960 writes castling with another square.
    pub to: Square,
    pub class: usize,
    pub captured: bool,
    pub checked: bool,
    /// What the piece attacked from there.
    pub attacks: Bitboard,
}

impl<'a> Played<'a> {
    fn plies_ago(game: &'a Game, plies: usize) -> Option<Self> {
        let ply = game.ply().checked_sub(plies)?;
        let (mv, before, after) = (game.moves()[ply], &game.positions()[ply], &game.positions()[ply + 1]);
        let (to, captured) = (landing(before, mv), before.captured_role(mv).is_some());
        let (class, checked) = (class_on(after, to), after.is_check());
        Some(Self { before, from: mv.from(), to, class, captured, checked, attacks: attacks_from(after, to) })
    }
}

pub(super) fn landing(position: &Position, mv: Move) -> Square {
    position.effect(mv).castle.map_or(mv.to(), |castle| castle.royal_to)
}

/// For each square, the plies since a move last began or ended there.
fn ages(game: &Game) -> [u8; 64] {
    const OLDEST: u8 = 25;
    let mut ages = [OLDEST; 64];
    for (mv, age) in game.moves().iter().rev().zip(1..OLDEST) {
        for square in [mv.from(), mv.to()] {
            ages[square.index()] = ages[square.index()].min(age);
        }
    }
    ages
}

pub(super) struct PositionFacts<'a> {
    pub position: &'a Position,
    pub maps: AttackMaps,
    /// The static evaluation.
    pub static_eval: i32,
    /// The mover's lead in material.
    pub lead: i32,
    pub is_threatened_with_mate: bool,
    /// What the opponent could take if the mover passed, from the opponent's side. There is no passing in check.
    pub after_passing: Option<QuiescenceResult>,
    pub our_shots: Shots,
    pub their_shots: Shots,
    /// The last four moves, the latest first.
    pub last: Option<Played<'a>>,
    pub own_last: Option<Played<'a>>,
    pub their_earlier: Option<Played<'a>>,
    pub own_earlier: Option<Played<'a>>,
    /// The [`ages`], if the mover has moved before.
    pub ages: Option<[u8; 64]>,
    /// The attack maps as they were before the opponent's last move.
    pub last_maps: Option<AttackMaps>,
    /// The attack maps as they were before the mover's own last move.
    pub old_maps: Option<AttackMaps>,
    /// The keys of the latest positions, each with how often it has occurred.
    occurrences: Vec<(u64, u32)>,
}

impl<'a> PositionFacts<'a> {
    pub fn of(game: &'a Game, quiescence: &mut Quiescence) -> Self {
        /// A person does not remember further back, and it bounds the work.
        const REMEMBERED_PLIES: usize = 100;
        let position = game.position();
        let (maps, own_last) = (AttackMaps::of(position, position.side), Played::plies_ago(game, 2));
        let forgotten = game.occurrences().count().saturating_sub(REMEMBERED_PLIES);
        let (us, last) = (position.side, Played::plies_ago(game, 1));
        Self {
            position,
            static_eval: quiescence.evaluate(position, 0),
            lead: position.material_balance(),
            is_threatened_with_mate: !position.is_check()
                && quiescence.sees_mate(&position.after_pass(), &maps.theirs, &maps.ours),
            after_passing: (!position.is_check()).then(|| quiescence.after_pass(position)),
            our_shots: Shots::of(position, us, &maps.ours, &maps.theirs),
            their_shots: Shots::of(position, !us, &maps.theirs, &maps.ours),
            maps,
            last,
            own_last,
            their_earlier: Played::plies_ago(game, 3),
            ages: own_last.map(|_| ages(game)),
            last_maps: last.map(|played| AttackMaps::of(played.before, us)),
            own_earlier: Played::plies_ago(game, 4),
            old_maps: own_last.map(|played| AttackMaps::of(played.before, position.side)),
            occurrences: game.occurrences().skip(forgotten).collect(),
        }
    }

    /// The centipawns that passing would cost.
    pub fn danger(&self) -> i32 {
        self.after_passing.map_or(0, |passed| self.static_eval + passed.score)
    }

    /// How often a position has been on the board.
    pub fn times_seen(&self, position: &Position) -> u32 {
        let key = position.key();
        self.occurrences.iter().filter(|&&(seen, _)| seen == key).fold(0, |sum, &(_, count)| count.saturating_add(sum))
    }
}
