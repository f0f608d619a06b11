//! What one move does: the facts from which its features are computed.

use super::attack_maps::{AttackMaps, attacks_from, class};
use super::position_facts::{PositionFacts, landing};
use super::quiescence::{MATE, Quiescence};
use crate::board::{Bitboard, Move, Square};
use crate::rules::exchange::Candidate;
use crate::rules::{Castle, Position};

pub(super) struct MoveFacts {
    pub mv: Move,
    /// The class of the piece that moves.
    pub class: usize,
    /// 0, or one more than the class of the piece that it takes.
    pub victim: usize,
    pub to: Square,
    pub castle: Option<Castle>,
    pub after: Position,
    pub maps: AttackMaps,
    /// What the piece attacks before the move, and after it.
    pub old_attacks: Bitboard,
    pub attacks: Bitboard,
    /// Its static exchange evaluation: 0 loses a piece, 1 loses less, 2 is level, 3 wins less than a piece, 4 wins one.
    pub exchange: usize,
    /// The static evaluation after it, from the side that plays it.
    pub eval_after: i32,
    /// The score by the quiescence search, the material won in its line, and the first reply there.
    pub score: i32,
    pub gain: i32,
    pub reply: Option<Move>,
    /// Its score if the opponent passes, for a move that makes a new threat.
    pub hope: Option<i32>,
    pub checkers: Bitboard,
    pub stalemates: bool,
    pub allows_mate: bool,
    pub threatens_mate: bool,
    pub times_seen: u32,
}

impl MoveFacts {
    pub fn of(root: &PositionFacts<'_>, mv: Move, quiescence: &mut Quiescence) -> Self {
        let (position, candidate) = (root.position, Candidate::new(root.position, mv));
        let (after, to) = (position.after(mv), landing(position, mv));
        let (maps, checkers) = (AttackMaps::of(&after, position.side), after.checkers());
        let static_eval = quiescence.evaluate(&after, 1);
        let resolved = quiescence.after_move(&after, static_eval);
        let threatens = checkers.is_empty() && (maps.their_risks & !root.maps.their_risks).any();
        let hope = threatens.then(|| quiescence.after_pass(&after).score);
        let theirs = after.occupied_by(after.side);
        let stalemates = checkers.is_empty() && theirs.len() <= 6 && !after.has_legal_move();
        let allows_mate = quiescence.sees_mate(&after, &maps.theirs, &maps.ours);
        let wins = |threshold| quiescence.exchange.see_at_least(position, candidate, threshold);
        Self {
            mv,
            class: class(candidate.role),
            victim: candidate.victim.map_or(0, |role| class(role) + 1),
            to,
            castle: position.effect(mv).castle,
            old_attacks: if mv.dropped().is_some() { Bitboard::EMPTY } else { attacks_from(position, mv.from()) },
            attacks: attacks_from(&after, to),
            exchange: if wins(0) { 2 + usize::from(wins(1)) + usize::from(wins(200)) } else { wins(-199).into() },
            eval_after: -static_eval,
            score: match (allows_mate, stalemates) {
                (true, _) => -MATE,
                (_, true) => 0,
                _ => -resolved.score,
            },
            gain: quiescence.exchange.gain(position, candidate) - resolved.gain,
            reply: resolved.first,
            hope,
            stalemates,
            allows_mate,
            threatens_mate: checkers.is_empty() && quiescence.sees_mate(&after.after_pass(), &maps.ours, &maps.theirs),
            times_seen: root.times_seen(&after),
            checkers,
            maps,
            after,
        }
    }

    pub fn is_capture(&self) -> bool {
        self.victim > 0
    }

    /// 0 for a quiet move, 1 for a capture, and 2 for any other check.
    pub fn kind(&self) -> usize {
        if self.is_capture() { 1 } else { 2 * usize::from(self.checkers.any()) }
    }

    /// Whether the piece cannot be won where it lands.
    pub fn is_safe(&self) -> bool {
        self.exchange >= 2
    }
}
