//! Reasons about a capture that was missed, or made at the wrong time or with the wrong piece.

use super::forcing_line::SPELLED_PLIES;
use super::hanging::{can_take, is_sacrifice_at_the_king, why_it_hangs};
use super::point::Point;
use super::{Comparison, Reason, ReasonKind};
use crate::board::{Role, Side};
use crate::coach::facts::has_chess_armies;
use crate::coach::material::{LEAST_CP, PAWN_CP, quiet_points, settled_gain};
use crate::coach::messages::topics::reasons;
use crate::coach::messages::{Message, NamedMove, NamedPiece};
use crate::coach::minimax::Minimax;
use crate::coach::placed::Placed;
use crate::coach::variation::{Step, Variation, is_recapture};
use crate::rules::Position;

/// A capture within this many plies of the played line is only put off.
const SOON_PLIES: usize = 4;

impl Comparison<'_> {
    /// Both moves take the same piece, with different ones.
    pub fn wrong_capturer(&self) -> Option<Message> {
        let [played, best] = self.first_steps();
        let victim = played.victim().filter(|&victim| best.victim() == Some(victim))?;
        let capturer = NamedPiece::on(best.before, best.mv.from());
        (played.mv.from() != best.mv.from()).then(|| match is_recapture(self.game, played.mv) {
            true => reasons::wrong_recapture(victim.square, capturer),
            false => reasons::wrong_capture(NamedPiece::new(played.before, victim), capturer),
        })
    }

    /// Whether the played line soon makes the best move's capture too.
    pub fn only_puts_off_capture(&self) -> bool {
        let [_, best] = self.first_steps();
        let mut later = self.played_line.steps().take(SOON_PLIES + 1).skip(2).step_by(2);
        best.victim().is_some() && later.any(|it| it.victim() == best.victim())
    }

    /// That capture was better at once.
    pub(super) fn late_capture(&self) -> Option<Reason> {
        let [played, best] = self.first_steps();
        let victim = NamedPiece::new(best.before, best.victim().filter(|_| self.only_puts_off_capture())?);
        let [first, instead] = [best, played].map(|step| NamedMove::new(step.before, step.mv));
        let message = reasons::take_at_once(victim, first, instead);
        Some(Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(1)).saying(message))
    }

    /// The best move takes en passant, which a learner may not know is possible.
    pub fn missed_en_passant(&self) -> Option<Reason> {
        let [played, best] = self.first_steps();
        let victim =
            best.victim().filter(|&victim| victim.square != best.mv.to() && played.victim() != Some(victim))?;
        let message = reasons::misses_en_passant(
            self.side(),
            NamedMove::new(best.before, best.mv),
            NamedPiece::new(best.before, victim),
        );
        Some(Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(1)).saying(message))
    }

    /// The best move takes back, and the played line does not.
    pub(super) fn missed_recapture(&self) -> Option<Reason> {
        let [_, best] = self.first_steps();
        let victim =
            best.victim().filter(|_| is_recapture(self.game, best.mv) && best.before.exchanged(best.mv) > 0)?;
        let is_taken_soon = self.played_line.capture_of(victim.square).is_some_and(|ply| ply <= SOON_PLIES);
        let is_enough = victim.role() != Role::Foot || self.may_be_about_a_pawn();
        (!is_taken_soon && self.costs_material() && is_enough).then(|| self.missing_recapture(victim))
    }

    pub(super) fn missing_recapture(&self, victim: Placed) -> Reason {
        Reason { victim: Some(victim), ..Reason::new(ReasonKind::MissesRecapture, &self.best_line.prefix(1)) }
            .explained()
    }

    /// The move makes the best move's capture with a more valuable piece, which is then taken.
    pub(super) fn dearer_capturer(&self) -> Option<Reason> {
        let [played, best] = self.first_steps();
        let is_dearer = played.mover().worth(played.after) > best.mover().worth(best.after)
            && played.before.exchanged(played.mv) + PAWN_CP < played.before.exchanged(best.mv);
        let reply = played.reply().filter(|_| played.is_taken() && is_dearer && self.costs_material())?;
        self.wrong_capturer()?;
        let (piece, reply) = (NamedPiece::new(reply.before, played.mover()), NamedMove::new(reply.before, reply.mv));
        let reason = Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(2));
        Some(reason.saying(reasons::can_take(!self.side(), piece, reply)))
    }

    /// The move takes something that is defended, and its piece is lost for that, at once or after some trades.
    pub(super) fn failed_sacrifice(&self) -> Option<Reason> {
        let ([played, best], line) = (self.first_steps(), &self.played_line);
        let victim =
            played.victim().filter(|&it| played.before.exchanged(played.mv) < 0 && best.victim() != Some(it))?;
        let capture = line.step(played.capture_of(played.mover().square)?)?;
        let is_prompt = capture.mv.to() == played.mv.to()
            && capture.ply <= SPELLED_PLIES
            && line.steps().take(capture.ply).skip(1).step_by(2).all(Step::is_forcing);
        // What the best move takes, the played line may take later, and that is no return for the piece.
        let put_off = best.victim().filter(|it| line.capture_of(it.square).is_some_and(|ply| ply <= SOON_PLIES));
        let put_off_cp = put_off.map_or(0, |it| it.worth(best.before));
        let gain_cp = settled_gain(line, self.side()) - put_off_cp;
        let named = |piece| NamedPiece::new(played.before, piece);
        let why = match is_sacrifice_at_the_king(played) {
            true => reasons::sacrifice_fails(NamedMove::new(played.before, played.mv)),
            false => reasons::capture_was_defended(named(victim)),
        };
        let reason = Reason::new(ReasonKind::AllowsForcingMove, &line.prefix(2)).saying(why);
        // A fork may win the piece back, though the search prefers another way.
        let is_lost = capture.ply > 1 || Minimax::after(line, 1).wins(played.before, LEAST_CP - put_off_cp);
        (is_prompt && gain_cp < 0 && self.costs_material() && is_lost).then(|| match capture.ply {
            1 => reason.saying(reasons::can_take(
                !self.side(),
                named(played.mover()),
                NamedMove::new(played.after, capture.mv),
            )),
            ply => reason.with_likely_line(line, ply + 1),
        })
    }

    /// The reply simply takes a piece, whatever the line wins back later.
    pub fn plain_capture(&self) -> Option<Reason> {
        let [played, _] = self.first_steps();
        let reply = played.reply().filter(|it| it.before.exchanged(it.mv) > PAWN_CP)?;
        let (why, victim) = (why_it_hangs(played)?, NamedPiece::new(reply.before, reply.victim()?));
        let taken = can_take(&why, reply, victim);
        let reason = Reason::new(ReasonKind::AllowsForcingMove, &self.played_line.prefix(2)).saying(why).saying(taken);
        // It must stay lost through the checks and captures that follow.
        let settled = quiet_points(&self.played_line).find(|&plies| plies > 1)?;
        (self.played_line.gain(self.side(), settled) < -PAWN_CP).then_some(reason)
    }

    /// The move takes nothing, and the captures on its square end a pawn down.
    pub(super) fn losing_exchange(&self) -> Option<Reason> {
        let ([played, _], line) = (self.first_steps(), &self.played_line);
        let plies = line.steps().take_while(|it| it.mv.to() == played.mv.to()).count();
        let is_lost =
            played.victim().is_none() && played.before.exchanged(played.mv) < 0 && line.gain(self.side(), plies) < 0;
        (is_lost && (3..=SPELLED_PLIES + 1).contains(&plies) && self.costs_material()).then(|| {
            let why = reasons::square_underdefended(played.mv.to());
            Reason::new(ReasonKind::AllowsForcingMove, &line.prefix(1)).saying(why).with_likely_line(line, plies)
        })
    }

    /// A side that is well ahead can trade the queens by force, and keeps them on.
    pub(super) fn missed_queen_trade(&self) -> Option<Reason> {
        let (before, line, [played, best]) = (self.game.position(), &self.best_line, self.first_steps());
        let plies = queen_trade(line, &self.played_line)?;
        let is_forced = line.steps().take(plies - 1).step_by(2).all(Step::is_forcing);
        let lead_cp = before.material_balance()
            + line
                .gain(self.side(), (plies + 2).min(line.len()))
                .min(line.gain(self.side(), line.len().min(plies + 3)));
        let message = reasons::misses_queen_trade(self.side(), NamedMove::line(before, &line.moves()[..plies]));
        // Otherwise the played move offers the same trade.
        let is_new = best.is_forcing()
            && (best.gives_check() || best.victim().is_some() || played.mover().role() != Role::Chief);
        (is_forced && is_new && lead_cp >= 2 * PAWN_CP)
            .then(|| Reason::new(ReasonKind::MissesIdea, &line.prefix(plies)).saying(message))
    }

    /// The queens come off only after the played move.
    pub fn allowed_queen_trade(&self) -> Option<Reason> {
        let line = &self.played_line;
        let is_optional = line.step(2).is_some_and(|it| it.victim().is_none() && it.mover().role() == Role::Chief);
        let is_even = |plies| line.gain(self.side(), plies) == 0;
        let plies =
            queen_trade(line, &self.best_line).filter(|&it| it <= SPELLED_PLIES && is_even(it) && !is_optional)?;
        let message = reasons::allows_queen_trade(NamedMove::line(line.position(0), &line.moves()[..plies]));
        Some(Reason::new(ReasonKind::Trade, &line.prefix(plies)).saying(message))
    }

    /// The best line has the played move too, after a check, a trade or an attack.
    pub(super) fn move_order(&self) -> Option<Reason> {
        let [played, best] = self.first_steps();
        let later = best.follow_up().filter(|later| later.mv == played.mv && later.victim() == played.victim())?;
        (best.is_forcing() || later.victim().is_some() || Point::of(best).is_some() && played.gives_check()).then(
            || {
                let [first, second] = [best, played].map(|step| NamedMove::new(step.before, step.mv));
                Reason::new(ReasonKind::MissesForcingMove, &self.best_line.prefix(3))
                    .saying(reasons::move_order(first, second))
            },
        )
    }
}

/// The plies after which a line has traded the queens, if that is soon and the other line keeps them.
fn queen_trade(line: &Variation, other: &Variation) -> Option<usize> {
    let queens = |position: &Position| Side::ALL.map(|side| position.pieces(side, Role::Chief).any());
    let trade = |line: &Variation, plies| {
        line.steps().take(plies).find(|it| queens(it.after) == [false; 2]).map(|it| it.ply + 1)
    };
    let has_queens = has_chess_armies(line.position(0)) && queens(line.position(0)) == [true; 2];
    trade(line, SPELLED_PLIES + 2).filter(|_| has_queens && trade(other, 2 * SPELLED_PLIES).is_none())
}
