//! Why a good move is good, when that is worth saying.

use super::aim::{Aim, Purpose, Weight};
use super::purposes;
use crate::board::Move;
use crate::bot::Choice;
use crate::coach::expectation::{WINNING_CP, loss_permille};
use crate::coach::learner::Learner;
use crate::coach::material::PAWN_CP;
use crate::coach::messages::Message;
use crate::coach::messages::topics::purposes as words;
use crate::coach::variation::{Variation, is_recapture};
use crate::error::Result;
use crate::game::Game;

/// A praised move is better than any other by this many thousandths of a point. Less is within a short search's noise.
const LEAST_MARGIN: u32 = 15;
const SAVING_MARGIN: u32 = 50;
/// A plan does not account for a greater margin than this.
const PLAN_MARGIN: u32 = 80;
/// The most in a million, of the learner's rating, who find a praised move: one that wins, one that makes or meets a
/// threat, and one with a plan.
const WINNING_PPM: u32 = 600_000;
const FORCING_PPM: u32 = 450_000;
const PLAN_PPM: u32 = 350_000;
/// A move that more than this many play goes without saying, even if it is the only good one.
const OBVIOUS_PPM: u32 = 750_000;
/// A move that fewer than this many play is a find.
const RARE_PPM: u32 = 150_000;

/// The praise for the best move, and what that move is for. It is empty if the move is too easy, if the rival is as
/// good, or if there is no purpose to name. `acclaim` is the sentence for a brilliant or an only move, which needs none.
pub(in crate::coach) fn praise(
    game: &Game,
    played: &Choice,
    rival: &Choice,
    acclaim: Option<Message>,
    learner: Learner,
) -> Result<Vec<Message>> {
    let margin = loss_permille(played.score_cp, rival.score_cp);
    let stands_out =
        margin >= LEAST_MARGIN && played.score_cp > -WINNING_CP || played.mate_in > 0 && rival.mate_in == 0;
    if acclaim.is_none() && (!stands_out || is_recapture(game, played.mv)) {
        return Ok(Vec::new());
    }
    let chance_ppm = learner.chance_ppm(game, played.mv)?;
    if chance_ppm > OBVIOUS_PPM {
        return Ok(Vec::new());
    }
    let line = Variation::new(game.position(), played.pv())?;
    let purpose = line.step(0).and_then(|first| purposes(game, first, learner).into_iter().find(|it| it.why.is_some()));
    // If the move mates, only that or the sacrifice for it is the point.
    let is_the_point = |it: &Purpose| match it.weight {
        Weight::Forcing => played.mate_in <= 0 || matches!(it.aim, Aim::Mate | Aim::Sacrifice | Aim::ThreatenMate),
        Weight::Plan => played.mate_in <= 0 && (margin <= PLAN_MARGIN || it.aim == Aim::Threaten),
        Weight::Slight => false,
    };
    let purpose = purpose.filter(is_the_point);
    let is_worth_saying = purpose.as_ref().is_some_and(|it| chance_ppm <= most_ppm(game, played.mv, margin, it));
    let opening = if chance_ppm < RARE_PPM { words::well_found } else { words::good_move };
    Ok(match acclaim.or_else(|| is_worth_saying.then(opening)) {
        Some(opening) => [opening].into_iter().chain(purpose.and_then(|it| it.why)).collect(),
        None => Vec::new(),
    })
}

/// The most in a million who may find a move with this purpose, for it to be praised.
fn most_ppm(game: &Game, mv: Move, margin: u32, purpose: &Purpose) -> u32 {
    match purpose.aim {
        // A side that is behind has only won its pawn back.
        Aim::WinMaterial if purpose.stake_cp <= PAWN_CP && game.position().material_balance() < 0 => RARE_PPM,
        // Simply taking what hangs, or saving it when several ways are about as good, is no feat.
        Aim::WinMaterial if game.position().exchanged(mv) > 0 => PLAN_PPM,
        Aim::Capture => 0,
        Aim::SavePiece if margin < SAVING_MARGIN => 0,
        Aim::Mate | Aim::WinMaterial => WINNING_PPM,
        _ if purpose.weight == Weight::Forcing => FORCING_PPM,
        _ => PLAN_PPM,
    }
}
