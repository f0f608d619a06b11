//! What a forcing move does that can be seen on the board: what it attacks, pins, threatens or takes.
//!
//! None of it claims that material is won, so it serves where that is not proved.

use std::cmp::Reverse;

use super::hanging::is_sacrifice_at_the_king;
use crate::board::{Move, Role, attacks};
use crate::coach::facts;
use crate::coach::material::MaterialGain;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::placed::{Placed, pieces_on};
use crate::coach::risk::mate_in_one;
use crate::coach::variation::{Step, Variation};
use crate::rules::Position;

/// A sentence spells out at most this many plies.
pub(super) const SPELLED_PLIES: usize = 5;

/// What a move does, the gravest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blow {
    /// It threatens this mate in 1.
    MateThreat(Move),
    /// It attacks both, of which the first may be the king.
    DoubleAttack(Placed, Placed),
    /// It takes a piece, and the exchange on that square wins something.
    Capture(Placed),
    /// It gives up a piece for a foot soldier next to the king.
    Sacrifice,
    /// It attacks a piece that has no safe move.
    Trap(Placed),
    /// It attacks a piece that is pinned to the second.
    AttackOnPinned(Placed, Placed),
    /// It pins the first piece to the second.
    Pin(Placed, Placed),
    /// It moves out of the way of the first piece, which then attacks the second.
    Discovery(Placed, Placed),
    /// It attacks a piece, which must then move or be defended.
    Attack(Placed),
    /// It checks, and the king moves and so may no longer castle.
    CheckThatStopsCastling,
}

/// A blow, and the forcing moves of a line that lead up to it.
#[derive(Clone, Copy)]
pub(super) struct Pressure<'a> {
    pub blow: Blow,
    pub step: Step<'a>,
    /// The ply of the attacker's first move.
    first: usize,
}

impl<'a> Pressure<'a> {
    /// The first blow of the side that moves at ply `first`, after nothing but checks and trades.
    pub fn first_in(line: &'a Variation, first: usize) -> Option<Self> {
        for step in line.steps().skip(first).take(SPELLED_PLIES).step_by(2) {
            if let Some(blow) = Blow::of(step) {
                return Some(Self { blow, step, first });
            }
            if !step.is_forcing() {
                break;
            }
        }
        None
    }

    /// The attacker's moves and the answers, up to the blow.
    pub fn moves(&self) -> &'a [Move] {
        &self.step.variation.moves()[self.first..=self.step.ply]
    }

    /// The pieces that it is aimed at.
    pub fn targets(&self) -> impl Iterator<Item = Placed> {
        let targets = match self.blow {
            Blow::DoubleAttack(first, second) | Blow::AttackOnPinned(first, second) | Blow::Pin(first, second) => {
                [Some(first), Some(second)]
            }
            Blow::Capture(it) | Blow::Trap(it) | Blow::Discovery(_, it) | Blow::Attack(it) => [Some(it), None],
            Blow::MateThreat(_) | Blow::Sacrifice | Blow::CheckThatStopsCastling => [None; 2],
        };
        targets.into_iter().flatten()
    }

    /// Whether it is how a gain in the same line comes about.
    pub fn leads_to(&self, gain: &MaterialGain) -> bool {
        let Some(key_move) = gain.key_move().filter(|key_move| key_move.ply > self.step.ply) else { return false };
        match self.blow {
            Blow::Capture(_) | Blow::CheckThatStopsCastling => false,
            Blow::MateThreat(_) | Blow::Sacrifice => true,
            _ => self.targets().any(|target| self.step.capture_of(target.square) == Some(key_move.ply)),
        }
    }

    /// The sentence for a side that allowed it, or that missed it.
    pub fn message(&self) -> Message {
        let (start, board) = (self.step.variation.position(self.first), self.step.after);
        let (side, line) = (self.step.variation.position(0).side, NamedMove::line(start, self.moves()));
        let named = |piece| NamedPiece::new(board, piece);
        let king = named(Placed::royal(board, board.side));
        // Each pair takes the same arguments.
        macro_rules! say {
            ($allows:ident, $misses:ident $(, $argument:expr)*) => {
                (if self.first == 0 { reasons::$misses } else { reasons::$allows })(side, line $(, $argument)*)
            };
        }
        match self.blow {
            Blow::MateThreat(mate) => {
                say!(allows_mate_threat, misses_mate_threat, NamedMove::new(&board.after_pass(), mate))
            }
            Blow::DoubleAttack(first, second) if first.is_royal() => {
                say!(allows_check_and_attack, misses_check_and_attack, named(second))
            }
            Blow::DoubleAttack(first, second) => {
                say!(allows_double_attack, misses_double_attack, vec![named(first), named(second)])
            }
            Blow::Capture(victim) => say!(allows_capture, misses_capture, named(victim)),
            Blow::Sacrifice => say!(allows_sacrifice, misses_sacrifice, king),
            Blow::Trap(target) => say!(allows_hemming_in, misses_hemming_in, named(target)),
            Blow::AttackOnPinned(target, shielded) => {
                say!(allows_attack_on_pinned, misses_attack_on_pinned, named(target), named(shielded))
            }
            Blow::Pin(target, shielded) => say!(allows_pinning, misses_pinning, named(target), named(shielded)),
            Blow::Discovery(attacker, target) => {
                say!(allows_uncovering, misses_uncovering, named(attacker), named(target))
            }
            Blow::Attack(target) if self.gains_time() => say!(allows_tempo, misses_tempo, named(target)),
            Blow::Attack(target) => say!(allows_attack, misses_attack, named(target)),
            Blow::CheckThatStopsCastling => say!(allows_king_displaced, misses_king_displaced, king),
        }
    }

    /// Whether an officer is attacked, and moves away without a check or a capture.
    pub fn gains_time(&self) -> bool {
        let Blow::Attack(target) = self.blow else { return false };
        let flees =
            |reply: Step<'_>| reply.mv.from() == target.square && !reply.changes_material() && !reply.gives_check();
        target.role() != Role::Foot && self.step.reply().is_some_and(flees)
    }
}

impl Blow {
    pub fn of(step: Step<'_>) -> Option<Self> {
        let (before, board, actor) = (step.before, step.after, step.mover());
        let exchanged = before.exchanged(step.mv);
        if step.is_taken() && exchanged <= 0 {
            return (exchanged < 0 && is_sacrifice_at_the_king(step)).then_some(Self::Sacrifice);
        }
        let victim = step.victim().filter(|_| exchanged > 0 && !takes_back(step));
        if step.is_taken() {
            return victim.map(Self::Capture);
        }
        let threatens_mate = || mate_in_one(&board.pass()?);
        let king = step.gives_check().then(|| Placed::royal(board, board.side));
        let targets: Vec<Placed> = king.into_iter().chain(new_targets(step)).collect();
        let pins = || facts::pins(board, board.side);
        Some(match (threatens_mate(), victim, &targets[..]) {
            (Some(mate), ..) => Self::MateThreat(mate),
            (_, Some(victim), _) if targets.get(1).is_none_or(|it| it.worth(board) <= victim.worth(board)) => {
                Self::Capture(victim)
            }
            (.., &[first, second, ..]) => Self::DoubleAttack(first, second),
            (.., &[king]) if king.is_royal() => {
                let moves_king = step.reply().is_some_and(|reply| reply.mv.from() == king.square);
                return (moves_king && facts::may_castle(board, board.side)).then_some(Self::CheckThatStopsCastling);
            }
            (.., &[target]) => match pins().find(|pin| pin.pinned == target) {
                Some(pin) if pin.pinner == actor => Self::Pin(target, pin.shielded),
                Some(pin) => Self::AttackOnPinned(target, pin.shielded),
                None if is_trapped(board, target) => Self::Trap(target),
                None if actor.attacks(board).contains(target.square) => Self::Attack(target),
                None => Self::Discovery(uncovered(step, target)?, target),
            },
            _ => {
                let was_pinned = |piece| facts::pins(before, board.side).any(|pin| pin.pinned == piece);
                let pin = pins().find(|pin| pin.pinner == actor && !was_pinned(pin.pinned))?;
                Self::Pin(pin.pinned, pin.shielded)
            }
        })
    }
}

/// Whether it takes on the square of the capture before it, and gets no more than that took.
fn takes_back(step: Step<'_>) -> bool {
    let earlier = step.ply.checked_sub(1).and_then(|ply| step.variation.step(ply));
    earlier.is_some_and(|earlier| earlier.is_taken() && earlier.before.exchanged(earlier.mv) >= 0)
}

/// The pieces that the move attacks, itself or by moving aside, and now threatens to win. The greatest comes first.
fn new_targets(step: Step<'_>) -> Vec<Placed> {
    let (board, defender) = (step.after, step.after.side);
    let threatened = pieces_on(board, board.hanging(defender) & !step.before.hanging(defender));
    let is_new = |&it: &Placed| step.mover().attacks(board).contains(it.square) || uncovered(step, it).is_some();
    let mut targets: Vec<Placed> = threatened.filter(is_new).collect();
    targets.sort_by_key(|it| Reverse(it.worth(board)));
    targets
}

/// The piece that attacks the target through the square that the move has left.
fn uncovered(step: Step<'_>, target: Placed) -> Option<Placed> {
    let attackers = step.after.attackers(target.square, step.side()) & !step.mover().square.bit();
    let left = step.mv.dropped().is_none().then(|| step.mv.from())?;
    pieces_on(step.after, attackers).find(|it| attacks::between(it.square, target.square).contains(left))
}

/// Whether an officer of the side to move loses material wherever it goes, and whatever defends it.
fn is_trapped(board: &Position, target: Placed) -> bool {
    let is_cheaper = |it: Placed| it.worth(board) < target.worth(board);
    target.role() != Role::Foot
        && pieces_on(board, board.attackers(target.square, !board.side)).any(is_cheaper)
        && board
            .legal_moves()
            .iter()
            .all(|&mv| mv.dropped().is_some() || mv.from() != target.square || board.exchanged(mv) < 0)
}
