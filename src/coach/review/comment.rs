//! Picks what to say of a bad move, among all that is true of it.

use crate::board::Role;
use crate::bot::Choice;
use crate::coach::endings::Ending;
use crate::coach::learner::Learner;
use crate::coach::material::{MaterialGain, OFFICER_CP, PAWN_CP};
use crate::coach::phase::Phase;
use crate::coach::purpose::allowed_idea;
use crate::coach::reason::{Comparison, Reason, ReasonKind, positional};
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::game::Game;

/// If the move hangs a piece, a missed mate is named first only if it takes no more moves than this.
const OBVIOUS_MATE: u32 = 2;
/// Beside a mate, material is named only if it falls within so many plies.
const PLIES_BESIDE_MATE: usize = 4;
/// Material explains a loss of up to this many times its worth.
const LOSS_PER_MATERIAL: i32 = 5;
/// Scores are clamped to this before they are compared with material, since the game is decided by then.
const WHOLE_GAME_CP: i32 = 900;

/// All that is known of a move once its searches are over.
pub(super) struct Occasion<'a> {
    pub game: &'a Game,
    /// The best of the other moves.
    pub rival: Option<&'a Choice>,
    /// There is one if the move is an inaccuracy or worse.
    pub comparison: Option<Comparison<'a>>,
    pub learner: Learner,
    pub tablebase: Option<&'a Tablebase>,
}

impl Occasion<'_> {
    /// Why the played move is worse than the best. The first of these that holds is given:
    ///
    /// 1. a draw that is allowed, or a mate within the learner's reach;
    /// 2. the theory of an ending, unless a piece is simply left to be taken;
    /// 3. proved material that is within reach, and accounts for the loss;
    /// 4. a longer mate, or a draw that is missed;
    /// 5. a forcing move that tells, any other proved material, then a piece that falls in the search's line;
    /// 6. whatever falls there after forcing moves, then a threat to win a piece;
    /// 7. a fact about the ending or the position;
    /// 8. any other pawn that falls, any other forcing move, or a fact that the line leads to;
    /// 9. a fact that seems too slight for the loss;
    /// 10. the time that the reply gains, its purpose, or the square that it was given.
    pub fn reason(&self) -> Result<Option<Reason>> {
        let (Some(comparison), learner) = (&self.comparison, self.learner) else { return Ok(None) };
        let (loss, missed) = (comparison.loss(), comparison.missed_gain());
        let hangs_an_officer =
            loss.as_ref().is_some_and(|it| it.material_cp >= OFFICER_CP && it.key_move().is_some_and(|it| it.ply == 1));
        let mate =
            [comparison.allowed_mate(), comparison.missed_mate()].into_iter().flatten().min_by_key(|it| it.mate_in);
        let plain_mate = mate.clone().filter(|mate| {
            learner.sees_mate_in(mate.mate_in) && !(mate.is_missed() && mate.mate_in > OBVIOUS_MATE && hangs_an_officer)
        });

        let at_stake_cp = loss.iter().chain(&missed).map(|it| it.material_cp).sum();
        let is_fair = |it: &Reason| !comparison.blames_a_shared_loss(it);
        let material = material_reason(comparison, loss.iter().chain(&missed)).filter(is_fair);
        let plain_material = material
            .clone()
            .filter(|it| learner.follows_plies(it.plies_to_victim()) && accounts_for_the_loss(comparison, at_stake_cp))
            .filter(|it| mate.is_none() || it.plies_to_victim() <= PLIES_BESIDE_MATE);

        let ending = Ending::of(comparison, self.tablebase);
        let misses_an_officer = (missed.as_ref().and_then(MaterialGain::key_move))
            .is_some_and(|it| it.ply == 0 && it.victim().is_some_and(|victim| victim.role() != Role::Foot));
        let stake = comparison.stake();
        let of_stake = |it| comparison.reason_of_stake(it);
        let reason = (comparison.allowed_draw().or(plain_mate))
            .or_else(|| ending.as_ref().filter(|_| !hangs_an_officer && !misses_an_officer)?.broken_theory())
            .or(plain_material)
            .or(mate)
            .or_else(|| comparison.missed_draw())
            .or_else(|| comparison.strong_forcing_move().filter(is_fair))
            .or(material)
            .or_else(|| stake.filter(|it| it.is_officer()).map(of_stake))
            .or_else(|| comparison.plain_capture().filter(is_fair))
            .or_else(|| comparison.undermining())
            .or_else(|| comparison.pressed_fall())
            .or_else(|| comparison.quiet_threat())
            .or_else(|| comparison.missed_en_passant())
            .or_else(|| ending.as_ref()?.fault())
            .or_else(|| positional::reason(comparison, learner))
            .or_else(|| stake.filter(|_| comparison.may_be_about_a_pawn()).map(of_stake))
            .or_else(|| comparison.weak_forcing_move().filter(is_fair))
            .or_else(|| stake.map(of_stake))
            .or_else(|| positional::later_reason(comparison, learner))
            .or_else(|| positional::slight_reason(comparison, learner))
            .or_else(|| comparison.allowed_tempo());
        let reason = if reason.is_none() { allowed_idea(comparison, learner)? } else { reason };
        let reason = reason.or_else(|| comparison.allowed_entry());
        let reason = with_wrong_capturer(
            comparison,
            reason.map(|it| comparison.with_failing_recapture(comparison.with_threat(comparison.with_cause(it)))),
        );
        Ok(match ending {
            Some(ending) => ending.with_result(reason),
            None => reason,
        })
    }

    /// What the lines show, for when there is no reason and the better move has no purpose to name.
    pub fn last_resort(&self) -> Option<Reason> {
        let comparison = self.comparison.as_ref()?;
        (Ending::of(comparison, self.tablebase).and_then(|ending| ending.king_walk()))
            .or_else(|| comparison.allowed_queen_trade())
            .or_else(|| comparison.slight_forcing_move())
    }
}

/// Of what was lost and what was missed, the one with more material for its length, if a sentence can show it.
fn material_reason<'a>(comparison: &Comparison<'_>, gains: impl Iterator<Item = &'a MaterialGain>) -> Option<Reason> {
    let reasons = gains.filter_map(|gain| {
        let is_missed = gain.winner == comparison.side();
        let reason = if is_missed { comparison.reason_of_miss(gain) } else { comparison.reason_of_loss(gain) };
        Some((100 * gain.material_cp / (gain.moves() + 3), !is_missed, reason?))
    });
    reasons.max_by_key(|&(weight, is_lost, _)| (weight, is_lost)).map(|(.., reason)| reason)
}

/// Little material does not explain a large loss, except in an endgame, where a pawn may decide the game.
fn accounts_for_the_loss(comparison: &Comparison<'_>, material_cp: i32) -> bool {
    let [best, played] =
        [comparison.best, comparison.played].map(|it| it.score_cp.clamp(-WHOLE_GAME_CP, WHOLE_GAME_CP));
    let is_mate = comparison.best.mate_in > 0 || comparison.played.mate_in < 0;
    let is_endgame = Phase::of(comparison.game.position()) == Phase::Endgame;
    (material_cp * LOSS_PER_MATERIAL >= best - played || is_endgame) && (material_cp > PAWN_CP || !is_mate)
}

/// If the move was the right capture with the wrong piece, that is said first.
fn with_wrong_capturer(comparison: &Comparison<'_>, reason: Option<Reason>) -> Option<Reason> {
    let Some(message) = comparison.wrong_capturer() else { return reason };
    let mut reason = reason.unwrap_or_else(|| Reason::new(ReasonKind::WrongCapture, &comparison.best_line.prefix(1)));
    reason.messages.insert(0, message);
    Some(reason)
}
