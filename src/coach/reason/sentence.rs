//! A reason in English.

use std::fmt;

use super::{Reason, ReasonKind};
use crate::board::{Role, attacks};
use crate::coach::material::NetCaptures;
use crate::coach::messages::Catalogue;
use crate::coach::motifs::{Motif, Tactic};
use crate::coach::placed::Placed;
use crate::coach::risk::mate_in_one;
use crate::coach::variation::{Step, Variation};
use crate::coach::words::{self, at, listed, moves_from, name, one, plural, san};
use crate::rules::Position;

/// A sentence spells out a line of at most this many plies, and gives the first move of a longer one.
const SPELLED_PLIES: usize = 5;
/// In a line of more plies the loser has a choice of what to give up, so a sentence does not name the pieces.
const ITEMISED_PLIES: usize = 7;
/// Nor does it name more pieces than this, unless it spells out the line.
const ITEMISED_PIECES: usize = 3;

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.messages.is_empty() {
            return f.write_str(&Catalogue::default().text(&self.messages, Some(self.position.side)));
        }
        let variation = Variation::new(&self.position, &self.line).map_err(|_| fmt::Error)?;
        let (side, opponent) = (self.position.side, !self.position.side);
        let [royal, foot] = [Role::Royal, Role::Foot].map(|role| {
            let army = self.position.army(side);
            army.kind(role).name(army)
        });
        f.write_str(&match self.kind {
            ReasonKind::Stalemate if variation.len() == 1 => {
                format!("This is stalemate: {opponent} has no legal move, so the game is a draw.")
            }
            ReasonKind::Stalemate => format!("This allows a draw by stalemate{}.", shown(&variation, 1)),
            ReasonKind::PerpetualCheck => format!("This allows a draw by endless checks{}.", shown(&variation, 1)),
            ReasonKind::MissesPerpetualCheck => format!("You missed a draw by endless checks{}.", shown(&variation, 0)),
            ReasonKind::Placement => format!("This leaves your pieces on worse squares, compared with {opponent}'s."),
            ReasonKind::RoyalSafety => format!("This leaves your {royal} less safe, compared with {opponent}'s."),
            ReasonKind::Structure => {
                format!("This leaves your {} worse placed, compared with {opponent}'s.", plural(foot))
            }
            ReasonKind::Mobility => format!("This leaves your pieces less active, compared with {opponent}'s."),
            _ if self.mate_in > 0 => self.mate(&variation),
            ReasonKind::Misses | ReasonKind::MissesRecapture => self.missed_material(&variation),
            ReasonKind::Allows | ReasonKind::IgnoresThreat => self.lost_material(&variation),
        })
    }
}

impl Reason {
    fn mate(&self, variation: &Variation) -> String {
        let mate = match self.tactic.map(|tactic| tactic.motif) {
            Some(motif @ (Motif::BackRankMate | Motif::SmotheredMate)) => words::motif(motif),
            Some(Motif::Sacrifice) => "a sacrifice that mates",
            _ => "mate",
        };
        let (opening, first) = match self.kind {
            ReasonKind::Allows => ("This allows", 1),
            ReasonKind::IgnoresThreat => ("This does not stop the threat of", 1),
            _ => ("You missed", 0),
        };
        format!("{opening} {mate} in {}{}.", self.mate_in, shown(variation, first))
    }

    fn missed_material(&self, variation: &Variation) -> String {
        let (position, first) = (&self.position, san(&self.position, self.line[0]));
        let outcome = format!("You could {}{}.", outcome(variation, 0), shown(variation, 0));
        match (self.named_tactic(variation), self.victim) {
            (_, Some(victim)) if self.kind == ReasonKind::MissesRecapture => {
                format!("You could have recaptured: {first} takes {}.", at(position, victim))
            }
            (Some(tactic), Some(victim)) if tactic.motif == Motif::HangingPiece => {
                format!("You missed that {} was undefended. {outcome}", at(position, victim))
            }
            (Some(tactic), _) => format!("You missed {}. {outcome}", words::tactic(position, &tactic)),
            _ if threatens_mate(variation, 0) => format!("You missed a move that threatens mate. {outcome}"),
            _ => format!("You missed a chance to {}{}.", self::outcome(variation, 0), shown(variation, 0)),
        }
    }

    fn lost_material(&self, variation: &Variation) -> String {
        let (opponent, is_old) = (!self.position.side, self.kind == ReasonKind::IgnoresThreat);
        let (outcome, shown) = (outcome(variation, 1), shown(variation, 1));
        let cause = match self.named_tactic(variation).filter(|tactic| tactic.motif != Motif::HangingPiece) {
            Some(tactic) if is_old => Some(format!("This overlooks a threat: {}", threat(&self.position, &tactic))),
            Some(tactic) => Some(format!("This allows {}", threat(&self.position, &tactic))),
            None if threatens_mate(variation, 1) => Some("This allows a move that threatens mate".into()),
            None => variation.step(0).and_then(|played| self.why_it_hangs(played)),
        };
        match cause {
            Some(cause) => format!("{cause}. {opponent} can {outcome}{shown}."),
            None if is_old => format!("This does not stop {opponent}'s threat to {outcome}{shown}."),
            None => format!("This lets {opponent} {outcome}{shown}."),
        }
    }

    /// The tactic to name. A promotion whose piece survives is left out, since the sentence on the gain says it.
    fn named_tactic(&self, variation: &Variation) -> Option<Tactic> {
        self.tactic.filter(|it| it.motif != Motif::Promotion || variation.step(it.ply).is_some_and(Step::is_taken))
    }

    /// Why the reply can simply take something, if that is how the material is lost.
    fn why_it_hangs(&self, played: Step<'_>) -> Option<String> {
        let (reply, board) = (played.reply()?, played.after);
        let taken = reply.victim().filter(|&taken| Some(taken) == self.victim)?;
        let (piece, attacker) = (at(board, taken), Placed::on(board, reply.mv.from()));
        Some(match played.victim() {
            _ if board.exchanged(reply.mv) <= 0 => return None,
            Some(captured) if played.is_taken() => {
                format!("The {} on {} was defended", name(board, captured), captured.square)
            }
            _ if played.is_taken() => format!("The {} is not safe on {}", name(board, taken), taken.square),
            _ if taken.is_defended(played.before) && !taken.is_defended(board) => {
                format!("This leaves {piece} undefended")
            }
            _ if self.kind == ReasonKind::IgnoresThreat => format!("This ignores the threat to {piece}"),
            _ if attacks::between(attacker.square, taken.square).contains(played.mv.from()) => {
                format!("This opens the line from {} to your {}", at(board, attacker), name(board, taken))
            }
            _ if !taken.is_defended(board) => format!("This leaves {piece} undefended"),
            _ if attacker.worth(board) < taken.worth(board) => format!("This leaves {piece} under attack"),
            _ => format!("This leaves {piece} with too few defenders"),
        })
    }
}

/// Whether a quiet move wins material by a threat of mate in 1. Unless that is said, the reply seems to give material
/// away for no reason.
fn threatens_mate(variation: &Variation, ply: usize) -> bool {
    variation.step(ply).is_some_and(|step| {
        !step.changes_material() && !step.gives_check() && mate_in_one(&step.after.after_pass()).is_some()
    })
}

/// Words for a tactic that the opponent plays.
fn threat(position: &Position, tactic: &Tactic) -> String {
    match (tactic.motif, tactic.target, tactic.second) {
        (Motif::TrappedPiece, Some(target), _) => format!("a tactic that traps your {}", name(position, target)),
        (Motif::Deflection, Some(target), Some(second)) => {
            format!(
                "a tactic that forces your {} from its defence of the {}",
                name(position, target),
                name(position, second)
            )
        }
        (Motif::CapturingDefender, Some(target), Some(second)) => {
            format!("a tactic that removes the {} defending your {}", name(position, target), name(position, second))
        }
        _ => words::tactic(position, tactic),
    }
}

/// The moves from a ply on, as the end of a sentence.
fn shown(variation: &Variation, ply: usize) -> String {
    match variation.step(ply) {
        Some(first) if variation.len() - ply > SPELLED_PLIES => {
            format!(", starting with {}", san(first.before, first.mv))
        }
        _ if variation.len() - ply == 1 => format!(" with {}", moves_from(variation, ply)),
        _ => format!(": {}", moves_from(variation, ply)),
    }
}

/// What the side that moves at `ply` gains by the line: "win a rook for a bishop".
fn outcome(variation: &Variation, ply: usize) -> String {
    let NetCaptures { won, given, promotion } = NetCaptures::of(variation, variation.position(ply).side);
    let plies = variation.len() - ply;
    if plies > ITEMISED_PLIES || plies > SPELLED_PLIES && won.len() + given.len() > ITEMISED_PIECES {
        return "win material".into();
    }
    let position = variation.end();
    let price = if given.is_empty() { String::new() } else { format!(" for {}", pieces(position, &given)) };
    // A search may promote to a lesser piece for no reason.
    let promote = |new: Placed| match (new.role(), position.army(new.piece.side)) {
        (Role::Chief, _) => format!("get a new {}", name(position, new)),
        (_, army) => format!("promote {}", one(army.kind(Role::Foot).name(army))),
    };
    match promotion.map(promote) {
        Some(promote) if won.is_empty() => format!("{promote}{price}"),
        Some(promote) => format!("{promote} and win {}{price}", pieces(position, &won)),
        None => format!("win {}{price}", pieces(position, &won)),
    }
}

/// "the queen and two pawns".
fn pieces(position: &Position, pieces: &[Placed]) -> String {
    let kinds = pieces.chunk_by(|a, b| a.piece == b.piece).map(|same| {
        let name = name(position, same[0]);
        match same.len() {
            1 if same[0].role() == Role::Chief => format!("the {name}"),
            1 => one(name),
            count @ 2..=4 => format!("{} {}", ["two", "three", "four"][count - 2], plural(name)),
            count => format!("{count} {}", plural(name)),
        }
    });
    listed(&kinds.collect::<Vec<_>>())
}
