//! What one move does.

use super::glance::{Glance, MATE};
use super::reach::{Contact, attacks_from, class};
use super::scene::{Scene, landing};
use crate::board::{Bitboard, Move, Square};
use crate::rules::exchange::Candidate;
use crate::rules::{Castle, Position};

pub(super) struct Outcome {
    pub mv: Move,
    /// The class of the piece that moves.
    pub class: usize,
    /// 0, or one more than the class of the piece that it takes.
    pub victim: usize,
    pub to: Square,
    pub castle: Option<Castle>,
    pub after: Position,
    pub contact: Contact,
    /// What the piece attacks before the move, and after it.
    pub old_attacks: Bitboard,
    pub attacks: Bitboard,
    /// From 0, where the exchange on its square loses a piece, through 2 for level, to 4.
    pub exchange: usize,
    /// The evaluation if there were no reply.
    pub naive: i32,
    /// The evaluation, and the material won, after the replies that a glance sees.
    pub score: i32,
    pub gain: i32,
    pub reply: Option<Move>,
    pub checkers: Bitboard,
    pub stalemates: bool,
    pub allows_mate: bool,
    pub threatens_mate: bool,
    pub times_seen: u32,
}

impl Outcome {
    pub fn of(scene: &Scene<'_>, mv: Move, glance: &mut Glance) -> Self {
        let (position, candidate) = (scene.position, Candidate::new(scene.position, mv));
        let (after, to) = (position.after(mv), landing(position, mv));
        let (contact, checkers) = (Contact::of(&after, position.side), after.checkers());
        let standing = glance.evaluate(&after, 1);
        let settled = glance.settle(&after, standing);
        let theirs = after.occupied_by(after.side);
        let stalemates = checkers.is_empty() && theirs.len() <= 6 && !after.has_legal_move();
        let allows_mate = glance.sees_mate(&after, &contact.theirs, &contact.ours);
        let wins = |threshold| glance.exchange.see_at_least(position, candidate, threshold);
        Self {
            mv,
            class: class(candidate.role),
            victim: candidate.victim.map_or(0, |role| class(role) + 1),
            to,
            castle: position.effect(mv).castle,
            old_attacks: if mv.dropped().is_some() { Bitboard::EMPTY } else { attacks_from(position, mv.from()) },
            attacks: attacks_from(&after, to),
            exchange: if wins(0) { 2 + usize::from(wins(1)) + usize::from(wins(200)) } else { wins(-199).into() },
            naive: -standing,
            score: match (allows_mate, stalemates) {
                (true, _) => -MATE,
                (_, true) => 0,
                _ => -settled.score,
            },
            gain: glance.exchange.gain(position, candidate) - settled.gain,
            reply: settled.first,
            stalemates,
            allows_mate,
            threatens_mate: checkers.is_empty()
                && glance.sees_mate(&after.after_pass(), &contact.ours, &contact.theirs),
            times_seen: scene.times_seen(&after),
            checkers,
            contact,
            after,
        }
    }

    pub fn is_capture(&self) -> bool {
        self.victim > 0
    }

    /// Whether the piece cannot be won where it lands.
    pub fn is_safe(&self) -> bool {
        self.exchange >= 2
    }
}
