//! The plainest punishment of a move. The best one is often a long way round to the same piece, or a little more.

use super::Comparison;
use crate::board::{Move, Role};
use crate::coach::analyst::{Analyst, continued};
use crate::coach::material::{LEAST_CP, OFFICER_CP, PAWN_CP};
use crate::coach::minimax::Minimax;
use crate::coach::searches::Resumable;
use crate::coach::variation::Variation;

/// The gains by which replies are ranked, the greatest first.
const GAINS_CP: [i32; 4] = [2 * OFFICER_CP, 4 * PAWN_CP, 2 * PAWN_CP, LEAST_CP];
/// Only so many captures and checks are tried, which bounds the work on the wildest board.
const MAX_CANDIDATES: usize = 12;
/// The node limit of the search that checks a plain reply.
const PLAIN_NODES: u64 = 10_000;
/// Scores are clamped to this, since the game is decided by then.
const DECIDED_CP: i32 = 900;

impl Comparison<'_> {
    /// Puts a reply that wins material at once into the played line. It must account for half of the loss, or for a
    /// pawn's worth if the search's own line shows no material.
    pub fn with_plainest_reply(mut self, analyst: &mut Analyst<'_>) -> Resumable<Self> {
        let (Some(reply), Some(later)) = (self.plain_reply(), continued(self.game, self.played.mv)?) else {
            return Ok(self);
        };
        let plain = analyst.within(PLAIN_NODES).score_move(&later, reply)?.preceded_by(self.played.mv);
        let [best_cp, played_cp, plain_cp] =
            [self.best, self.played, &plain].map(|it| it.score_cp.clamp(-DECIDED_CP, DECIDED_CP));
        let is_enough = 2 * (best_cp - plain_cp) >= best_cp - played_cp;
        let was_unclear = !self.shows_a_loss();
        if is_enough || was_unclear && best_cp - plain_cp >= LEAST_CP {
            let searched = std::mem::replace(&mut self.played_line, Variation::new(self.game.position(), plain.pv())?);
            // A piece that the move has just promoted to costs only a foot soldier.
            let is_new = self.played.mv.promotion().is_some() && reply.to() == self.played.mv.to();
            let takes_an_officer =
                !is_new && later.position().captured_role(reply).is_some_and(|role| role != Role::Foot);
            let may_explain =
                is_enough || self.may_be_about_a_pawn() || self.loss().is_some_and(|it| it.material_cp > PAWN_CP);
            if !(was_unclear && takes_an_officer || self.shows_a_loss() && may_explain) {
                self.played_line = searched;
            }
        }
        Ok(self)
    }

    /// The capture or check that wins the most at once, if the search's reply does not win as much as plainly.
    fn plain_reply(&self) -> Option<Move> {
        let [played, _] = self.first_steps();
        let (searched, board) = (played.reply().filter(|_| self.played.mate_in == 0)?.mv, played.after);
        let is_forcing = |&mv: &Move| {
            (board.captured_role(mv).is_some() || board.with_move(mv).is_check()) && board.exchanged(mv) >= 0
        };
        let worth = |mv: Move| {
            let mut minimax = Minimax::new(&board.with_move(mv), &[]);
            let gain_cp = GAINS_CP.into_iter().rev().take_while(|&cp| minimax.wins_at_once(played.before, cp)).last();
            // Of two that win as much, the one that takes it at once is plainer.
            gain_cp.map(|cp| (cp, board.exchanged(mv) + played.variation.gain(board.side, 1) >= cp))
        };
        let moves = board.legal_moves();
        let candidates = moves.iter().copied().filter(|&mv| mv != searched).filter(is_forcing).take(MAX_CANDIDATES);
        let (most, reply) = candidates.filter_map(|mv| Some((worth(mv)?, mv))).max_by_key(|&(worth, _)| worth)?;

        (Some(most) > worth(searched) || !self.shows_a_loss()).then_some(reply)
    }

    fn shows_a_loss(&self) -> bool {
        self.loss().is_some_and(|loss| self.reason_of_loss(&loss).is_some())
    }
}
