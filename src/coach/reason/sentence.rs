//! The messages for a mate, a draw or material, from a reason's data alone.

use std::fmt;

use super::forcing_line::{ForcingLine, SPELLED_PLIES};
use super::hanging::{can_take, counter_capture, no_way_back, why_it_hangs};
use super::{Reason, ReasonKind};
use crate::board::Role;
use crate::coach::material::PAWN_CP;
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Catalogue, Message, NamedLine, NamedMove, NamedPiece};
use crate::coach::motifs::{Motif, Tactic};
use crate::coach::net_captures::NetCaptures;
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
            _ if self.material_cp > 0 => self.material(&line, None),
            _ => Vec::new(),
        };
        self.messages.extend(messages);
        self
    }

    /// A claim of material with its messages, if they can show how it is won: by a lesson, by the forcing move that leads to
    /// it, or by a short line. Unless the amount `is_sure`, it is not claimed.
    pub(super) fn shown_by(mut self, forcing: Option<ForcingLine<'_>>, is_sure: bool) -> Option<Self> {
        let line = Variation::new(&self.position, &self.line).ok()?;
        let key_ply = self.key_move(&line)?.ply;
        let is_whole = self.shown(&line).1 == "whole";
        // A quiet first move or a recapture explains nothing, unless it is a step towards promotion.
        let takes_back = !self.is_missed() && line.step(0)?.is_taken();
        let starts_plainly = line.step(self.first_ply())?.changes_material() && !takes_back || self.victim.is_none();
        let is_near = starts_plainly && key_ply <= self.first_ply() + 2;
        let is_shown = match self.lesson(&line).is_some() || forcing.is_some() {
            true => is_whole || key_ply < self.first_ply() + SPELLED_PLIES && self.material_cp > PAWN_CP,
            // With nothing to explain it, the line must end with the capture and the taking back.
            false => line.len() <= key_ply + 3 && (is_whole || is_near && self.material_cp > PAWN_CP),
        };
        self.messages = self.material(&line, forcing);
        is_shown.then(|| if is_sure { self } else { self.without_tally(&line, forcing) })
    }

    /// The same tactic and the capture that it leads to, with no word of how much is won in the end.
    fn without_tally(mut self, line: &Variation, forcing: Option<ForcingLine<'_>>) -> Self {
        let Some((capture, victim)) = self.key_move(line).zip(self.victim) else { return self };
        let (side, named) = (self.position.side, NamedPiece::new(&self.position, victim));
        let (moves, is_missed) = (self.named(line, capture.ply + 1), self.is_missed());
        let (cause, is_at_once) = (self.lesson(line).or_else(|| Some(forcing?.message())), moves.len() == 1);
        self.messages = match cause {
            Some(cause) if !is_at_once => vec![cause, reasons::likely_line(moves)],
            Some(cause) if !is_missed => vec![cause.clone(), can_take(&cause, capture, named)],
            Some(cause) if !victim.is_defended(capture.before) => {
                vec![cause, reasons::could_take_it(side, named, NamedMove::new(capture.before, capture.mv))]
            }
            _ if is_missed => vec![reasons::misses_capture(side, moves, named)],
            _ => vec![reasons::allows_capture(side, moves, named)],
        };
        self.messages.extend(counter_capture(capture).filter(|_| is_at_once));
        let kind = if is_missed { ReasonKind::MissesForcingMove } else { ReasonKind::AllowsForcingMove };
        Self { kind, material_cp: 0, ..self }
    }

    /// How the material goes, and what it is.
    fn material(&self, line: &Variation, forcing: Option<ForcingLine<'_>>) -> Vec<Message> {
        let (shown, extent) = self.shown(line);
        let is_old = self.kind == ReasonKind::IgnoresThreat;
        let (cause, shown, tells_of_threat) = match (self.lesson(line), forcing) {
            (Some(lesson), _) => (Some(lesson), shown, self.plain_lesson(line).is_some()),
            (None, Some(forcing)) => (Some(forcing.message()), Vec::new(), false),
            (None, None) if is_old => (Some(reasons::unmet_threat(shown)), Vec::new(), true),
            (None, None) => (None, shown, false),
        };
        let threat = (is_old && !tells_of_threat).then(reasons::was_threatened);
        cause.into_iter().chain(self.gain(line, shown, extent)).chain(threat).collect()
    }

    /// The capture of the victim, or else the promotion.
    fn key_move<'a>(&self, line: &'a Variation) -> Option<Step<'a>> {
        let mut own = line.steps().skip(self.first_ply()).step_by(2);
        own.find(|step| self.victim.map_or(step.mv.promotion().is_some(), |victim| step.victim() == Some(victim)))
    }

    /// The ply of the winner's first move.
    pub(super) fn first_ply(&self) -> usize {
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

    /// The moves that a sentence shows, and whether they are the whole way to the material or only its start.
    fn shown(&self, line: &Variation) -> (NamedLine, &'static str) {
        let is_plain = |&ply: &usize| self.is_plain_up_to(line, ply);
        let tactic = self.named_tactic(line).map(|tactic| tactic.ply).filter(is_plain);
        let key_move = self.key_move(line).map(|step| step.ply).filter(is_plain);
        let last = key_move.max(tactic);
        let plies = line.len().min(last.unwrap_or(self.first_ply()) + 1);
        (self.named(line, plies), if last.is_some() { "whole" } else { "start" })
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

    /// The tactic to name. It must come within the moves that a sentence can show, unless a piece is simply hunted down.
    fn named_tactic(&self, line: &Variation) -> Option<Tactic> {
        let is_named = |it: &Tactic| match it.motif {
            Motif::HangingPiece => false,
            // If the new piece survives, the sentence on the gain says so.
            Motif::Promotion => line.step(it.ply).is_some_and(Step::is_taken),
            _ => true,
        };
        self.tactic.filter(|it| is_named(it) && (self.is_plain_up_to(line, it.ply) || it.motif == Motif::TrappedPiece))
    }

    /// How the material comes to be lost or missed.
    fn lesson(&self, line: &Variation) -> Option<Message> {
        let is_stranded = |played: &Step<'_>| {
            let ply = self.key_move(line).map(|step| step.ply);
            !self.is_missed() && played.capture_of(played.mover().square) == ply
        };
        (self.plain_lesson(line).or_else(|| self.tactic_lesson(line, self.named_tactic(line)?)))
            .or_else(|| no_way_back(line.step(0).filter(is_stranded)?))
    }

    /// Why the first capture wins, if it does so with no tactic.
    fn plain_lesson(&self, line: &Variation) -> Option<Message> {
        let (first, key_move, side) = (line.step(self.first_ply())?, self.key_move(line)?, self.position.side);
        let victim = first.victim().filter(|_| first.mv.to() == key_move.mv.to())?;
        // The piece that a lesson names must be among those that are won, or the two sentences would disagree.
        let is_won = first.ply == key_move.ply && self.captures(line).won.iter().any(|it| it.piece == victim.piece);
        let is_outnumbered = || {
            let is_cheaper = first.mover().worth(first.after) < victim.worth(first.before);
            first.before.exchanged(first.mv) > 0 && !is_cheaper && victim.is_defended(first.before)
        };
        match self.is_missed() {
            false if is_won => why_it_hangs(line.step(0)?),
            false => is_outnumbered().then(|| reasons::square_underdefended(victim.square)),
            true if is_won && !victim.is_defended(first.before) => {
                Some(reasons::misses_undefended(side, NamedPiece::new(first.before, victim)))
            }
            true if self.named_tactic(line).is_some() => None,
            true => is_outnumbered().then(|| reasons::misses_underdefended(side, victim.square)),
        }
    }

    fn tactic_lesson(&self, line: &Variation, tactic: Tactic) -> Option<Message> {
        // A trapped piece is named where the learner sees it, and not where the line has chased it.
        let seen = |piece: Placed| {
            let square = line
                .origin(tactic.ply, piece.square)
                .filter(|&it| line.position(self.first_ply()).piece_at(it) == Some(piece.piece));
            square
                .filter(|_| tactic.motif == Motif::TrappedPiece)
                .map_or(piece, |it| Placed::on(line.position(self.first_ply()), it))
        };
        let named = |piece: Option<Placed>| piece.map(|piece| NamedPiece::new(&self.position, seen(piece)));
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
    fn gain(&self, line: &Variation, shown: NamedLine, extent: &'static str) -> Option<Message> {
        let NetCaptures { won, given, promotion } = self.captures(line);
        let side = if self.is_missed() { self.position.side } else { !self.position.side };
        let named = |pieces: &[Placed]| NamedPiece::all(&self.position, pieces.iter().copied());
        macro_rules! say {
            ($allows:ident, $misses:ident $(, $argument:expr)*) => {
                (if self.is_missed() { reasons::$misses } else { reasons::$allows })(side, shown, extent $(, $argument)*)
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
