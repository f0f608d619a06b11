//! The messages for a mate, a draw or material, from a reason's data alone.

use std::fmt;

use super::hanging::why_it_hangs;
use super::pressure::{Pressure, SPELLED_PLIES};
use super::{Reason, ReasonKind};
use crate::board::Role;
use crate::coach::material::NetCaptures;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Catalogue, Message, NamedLine, NamedMove, NamedPiece};
use crate::coach::motifs::{Motif, Tactic};
use crate::coach::placed::Placed;
use crate::coach::variation::{Step, Variation};

/// A short search seldom finds the quickest of the longer mates, so a sentence does not count their moves.
const COUNTED_MATE: u32 = 4;

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Catalogue::default().text(&self.messages, Some(self.position.side)))
    }
}

impl Reason {
    /// With the messages that its kind, its line and its tactic give.
    pub(in crate::coach) fn explained(mut self) -> Self {
        let Ok(line) = Variation::new(&self.position, &self.line) else { return self };
        let (side, rest) = (self.position.side, || self.named(&line, line.len()));
        let messages = match (self.kind, self.victim) {
            (ReasonKind::Stalemate, _) if line.len() == 1 => vec![reasons::stalemate(!side)],
            (ReasonKind::Stalemate, _) => vec![reasons::allows_stalemate(rest())],
            (ReasonKind::PerpetualCheck, _) => vec![reasons::allows_perpetual(rest())],
            (ReasonKind::MissesPerpetualCheck, _) => vec![reasons::misses_perpetual(side, rest())],
            (ReasonKind::MissesRecapture, Some(victim)) => {
                let best = NamedMove::new(&self.position, self.line[0]);
                vec![reasons::misses_recapture(side, best, NamedPiece::new(&self.position, victim))]
            }
            _ if self.mate_in > 0 => vec![self.mate(rest())],
            _ if self.material_cp > 0 => {
                let lesson = self.lesson();
                let is_told = lesson.is_some() && self.named_tactic(&line).is_none();
                let threat = (self.kind == ReasonKind::IgnoresThreat && !is_told).then(reasons::was_threatened);
                let gain = self.gain(&line, self.named(&line, self.plies_to_show(&line)));
                lesson.into_iter().chain(gain).chain(threat).collect()
            }
            _ => Vec::new(),
        };
        self.messages.extend(messages);
        self
    }

    /// With the blow that wins its material, which names the moves, and then the material.
    pub(super) fn after_pressure(mut self, pressure: &Pressure<'_>) -> Self {
        let gain = Variation::new(&self.position, &self.line).ok().and_then(|line| self.gain(&line, Vec::new()));
        let threat = (self.kind == ReasonKind::IgnoresThreat).then(reasons::was_threatened);
        self.messages.extend([pressure.message()].into_iter().chain(gain).chain(threat));
        self
    }

    /// The ply of the winner's first move.
    fn first_ply(&self) -> usize {
        usize::from(!self.is_missed())
    }

    /// The moves from the winner's first up to so many plies.
    fn named(&self, line: &Variation, plies: usize) -> NamedLine {
        let first = self.first_ply().min(plies);
        NamedMove::line(line.position(first), &line.moves()[first..plies])
    }

    /// Whether a person can follow the line to this ply, since each of the loser's moves on the way is forced.
    fn is_plain_up_to(&self, line: &Variation, ply: usize) -> bool {
        let mut on_the_way = line.steps().take(ply).skip(self.first_ply()).step_by(2);
        ply < self.first_ply() + SPELLED_PLIES && on_the_way.all(Step::is_forcing)
    }

    /// A sentence shows the line as far as its tactic or its capture, or else the first move alone.
    fn plies_to_show(&self, line: &Variation) -> usize {
        let capture = line.steps().find(|step| self.victim.is_some() && step.victim() == self.victim).map(|it| it.ply);
        let points = [capture, self.named_tactic(line).map(|tactic| tactic.ply)].into_iter().flatten();
        let last = points.filter(|&ply| self.is_plain_up_to(line, ply)).max();
        line.len().min(last.unwrap_or(self.first_ply()) + 1)
    }

    fn mate(&self, line: NamedLine) -> Message {
        let pattern = match self.tactic.map(|tactic| tactic.motif) {
            Some(Motif::BackRankMate) => "back-rank",
            Some(Motif::SmotheredMate) => "smothered",
            _ => "plain",
        };
        let (side, moves) = (self.position.side, self.mate_in as i32);
        match (self.is_missed(), self.mate_in > COUNTED_MATE) {
            (true, true) => reasons::misses_long_mate(side, line),
            (true, false) => reasons::misses_mate(side, line, moves, pattern),
            (false, true) => reasons::allows_long_mate(line),
            _ if self.kind == ReasonKind::IgnoresThreat => reasons::ignores_mate(line, moves, pattern),
            _ => reasons::allows_mate(line, moves, pattern),
        }
    }

    /// The tactic to name. It must come within the moves that a sentence can show.
    fn named_tactic(&self, line: &Variation) -> Option<Tactic> {
        let is_named = |it: &Tactic| match it.motif {
            Motif::HangingPiece => false,
            // If the new piece survives, the sentence on the gain says so.
            Motif::Promotion => line.step(it.ply).is_some_and(Step::is_taken),
            _ => true,
        };
        self.tactic.filter(|it| is_named(it) && self.is_plain_up_to(line, it.ply))
    }

    /// How the material comes to be lost or missed: a tactic, or why the piece can be taken.
    pub(super) fn lesson(&self) -> Option<Message> {
        let line = Variation::new(&self.position, &self.line).ok()?;
        let key_move = line.step(self.first_ply()).filter(|step| self.victim.is_some() && step.victim() == self.victim);
        // The piece that the lesson is about must be among those that are won, or the two sentences would disagree.
        let is_won = |victim: Placed| self.captures(&line).won.iter().any(|it| it.piece == victim.piece);
        let plain = key_move.filter(|step| step.victim().is_some_and(is_won)).and_then(|step| {
            let victim = step.victim()?;
            match self.is_missed() {
                false => why_it_hangs(line.step(0)?),
                true if victim.is_defended(step.before) => None,
                true => Some(reasons::misses_undefended(self.position.side, NamedPiece::new(step.before, victim))),
            }
        });
        plain.or_else(|| self.tactic_lesson(self.named_tactic(&line)?))
    }

    fn tactic_lesson(&self, tactic: Tactic) -> Option<Message> {
        let named = |piece: Option<Placed>| piece.map(|piece| NamedPiece::new(&self.position, piece));
        let (target, second) = (named(tactic.target), named(tactic.second));
        // Each pair takes the same arguments.
        macro_rules! say {
            ($allows:ident, $misses:ident $(, $argument:expr)*) => {
                (if self.is_missed() { reasons::$misses } else { reasons::$allows })(self.position.side $(, $argument)*)
            };
        }
        Some(match tactic.motif {
            Motif::Fork => say!(allows_fork, misses_fork, vec![target?, second?]),
            Motif::Pin => say!(allows_pin, misses_pin, target?, second?),
            Motif::Skewer => say!(allows_skewer, misses_skewer, target?, second?),
            Motif::DiscoveredAttack if tactic.target?.is_royal() => {
                say!(allows_discovered_check, misses_discovered_check)
            }
            Motif::DiscoveredAttack => say!(allows_discovered_attack, misses_discovered_attack, target?),
            Motif::DoubleCheck => say!(allows_double_check, misses_double_check),
            Motif::TrappedPiece => say!(allows_trap, misses_trap, target?),
            Motif::Deflection => say!(allows_deflection, misses_deflection, target?, second?),
            Motif::CapturingDefender => say!(allows_removing_defender, misses_removing_defender, target?, second?),
            Motif::Promotion => say!(allows_costly_promotion, misses_costly_promotion),
            _ => return None,
        })
    }

    /// The pieces that make up its material. That leaves out the played move's capture, if the figure does.
    fn captures(&self, line: &Variation) -> NetCaptures {
        let winner = if self.is_missed() { self.position.side } else { !self.position.side };
        NetCaptures::since(line, usize::from(line.gain(winner, line.len()) != self.material_cp), winner)
    }

    /// What is won: "White can win a rook for a bishop with Bxa8."
    fn gain(&self, line: &Variation, shown: NamedLine) -> Option<Message> {
        let NetCaptures { won, given, promotion } = self.captures(line);
        let side = if self.is_missed() { self.position.side } else { !self.position.side };
        let named = |pieces: &[Placed]| NamedPiece::all(&self.position, pieces.iter().copied());
        macro_rules! say {
            ($allows:ident, $misses:ident $(, $argument:expr)*) => {
                (if self.is_missed() { reasons::$misses } else { reasons::$allows })(side, shown $(, $argument)*)
            };
        }
        Some(match (&won[..], &given[..]) {
            _ if promotion.is_some() => {
                say!(can_promote, could_promote, NamedPiece::of_role(&self.position, side, Role::Foot))
            }
            ([], _) => return None,
            (_, []) => say!(can_win, could_win, named(&won)),
            ([rook], [minor]) if rook.role() == Role::Rook && matches!(minor.role(), Role::Knight | Role::Bishop) => {
                say!(
                    can_win_exchange,
                    could_win_exchange,
                    NamedPiece::new(&self.position, *rook),
                    NamedPiece::new(&self.position, *minor)
                )
            }
            _ => say!(can_win_for, could_win_for, named(&won), named(&given)),
        })
    }
}
