//! Labels that a move may get beside its class: book, forced, only move, brilliant and missed win.

use super::class::MoveClass;
use crate::bot::Choice;
use crate::coach::expectation::{WINNING_CP, loss_permille};
use crate::coach::learner::Learner;
use crate::coach::risk::move_risk;
use crate::error::Result;
use crate::game::Game;
use crate::records::Openings;

/// An only move is better than every other by this many thousandths of a point.
const ONLY_MOVE_MARGIN: u32 = 150;
/// A win is missed if the played move scores no more than this.
const NO_WIN_CP: i32 = 100;
/// A brilliant move gives up at least this much, and does not leave its side worse than `-SOUND_CP`.
const SACRIFICE_CP: i32 = 200;
const SOUND_CP: i32 = 50;
/// A brilliant move beats every other move by this many thousandths of a point, unless it mates where they do not.
const BRILLIANT_MARGIN: u32 = 50;
/// Fewer than this many in a million club players find a brilliant move.
const RARE_PPM: u32 = 150_000;

/// Labels that a move may get beside its class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Marks {
    /// It keeps to a known opening line, and is no mistake.
    pub is_book: bool,
    /// It is the one legal move.
    pub is_forced: bool,
    /// There are other moves, and each loses 150 thousandths of a point or more.
    pub is_only_move: bool,
    /// It is a sound sacrifice, better than any other move, that people rarely find.
    pub is_brilliant: bool,
    /// The best move scores 300 centipawns or more, and it scores 100 or less.
    pub is_missed_win: bool,
}

impl Marks {
    /// The rival is the best of the other moves.
    pub(super) fn new(game: &Game, played: &Choice, rival: Option<&Choice>, class: MoveClass) -> Result<Self> {
        let is_book =
            class < MoveClass::Mistake && Openings::built_in().contains(&game.position().with_move(played.mv));
        let Some(rival) = rival else { return Ok(Self { is_book, is_forced: true, ..Self::default() }) };
        let margin = loss_permille(played.score_cp, rival.score_cp);
        let stands_out = margin >= BRILLIANT_MARGIN || played.mate_in > 0 && rival.mate_in == 0;
        Ok(Self {
            is_book,
            is_forced: false,
            is_only_move: margin >= ONLY_MOVE_MARGIN,
            is_brilliant: stands_out && !is_book && is_sound_sacrifice(game, played)? && is_rare(game, played)?,
            is_missed_win: class > MoveClass::Good && rival.score_cp >= WINNING_CP && played.score_cp <= NO_WIN_CP,
        })
    }
}

/// Whether it leaves material to be taken, and does not simply win a piece itself. Taking it need not be the best reply.
fn is_sound_sacrifice(game: &Game, played: &Choice) -> Result<bool> {
    let offer = move_risk(game.position(), played.mv)?.filter(|risk| risk.loss_cp >= SACRIFICE_CP);
    Ok(played.score_cp >= -SOUND_CP && offer.is_some() && game.position().exchanged(played.mv) < SACRIFICE_CP)
}

fn is_rare(game: &Game, played: &Choice) -> Result<bool> {
    Ok(Learner::default().chance_ppm(game, played.mv)? < RARE_PPM)
}
