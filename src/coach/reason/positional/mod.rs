//! Why a move is bad when no tactic explains it: a fact that holds after it, and not after the better move.

mod contrast;
mod king;
mod opening;
mod pawns;
mod pieces;
mod trades;

use super::{Comparison, Reason, ReasonKind};
use crate::board::Side;
use crate::coach::learner::{Learner, Level};
use crate::coach::material::PAWN_CP;
use crate::coach::messages::Message;
use crate::coach::phase::Phase;
use crate::coach::variation::MAX_PREFIX_PLIES;
use contrast::Contrast;

/// With a lead of this much after either move, only a [grave](Weight::Grave) fact is worth a word.
const DECIDED_CP: i32 = 400;
/// The greatest losses that a slight fact and a serious one account for.
const SLIGHT_CP: i32 = 180;
const SERIOUS_CP: i32 = 250;
/// Facts are looked for after a move and its reply, or else after two more moves of each side.
const AT_ONCE_PLIES: usize = 2;
const LATER_PLIES: usize = 5;

/// How much of a loss a fact can account for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    /// It matters only while the two lines keep the same material.
    Slight,
    /// It may cost a pawn in a few moves.
    Serious,
    /// It may cost the game.
    Grave,
}

impl Weight {
    /// Whether a fact of this weight may be the cause of the loss, and not merely true.
    fn accounts_for(self, it: &Contrast<'_>) -> bool {
        let (played, best, loss_cp) = (&it.played, &it.best, it.best_cp - it.played_cp);
        // The material by which the better move is ahead of the played one.
        let at_once = best.gain() - played.gain();
        let later = best.later_gain() - played.later_gain();
        let in_the_end = best.final_gain() - played.final_gain();
        let misses_material = best.gain() > 0 && at_once > 0 || best.final_gain() > 0 && in_the_end > PAWN_CP;
        let is_decided = it.played_cp >= DECIDED_CP || it.best_cp <= -DECIDED_CP;
        let is_level = at_once == 0 && !is_decided;
        !misses_material
            && match self {
                Self::Slight => {
                    is_level && loss_cp <= SLIGHT_CP && later <= 0 && in_the_end <= PAWN_CP && !best.step.gives_check()
                }
                Self::Serious => is_level && loss_cp <= SERIOUS_CP && later <= PAWN_CP,
                Self::Grave => at_once <= PAWN_CP,
            }
    }
}

struct Fact {
    find: fn(&Contrast<'_>) -> Option<Message>,
    kind: ReasonKind,
    weight: Weight,
    level: Level,
    holds_in_endgames: bool,
}

const fn fact(find: fn(&Contrast<'_>) -> Option<Message>, kind: ReasonKind, weight: Weight, level: Level) -> Fact {
    Fact { find, kind, weight, level, holds_in_endgames: false }
}

impl Fact {
    const fn in_endgames_too(self) -> Self {
        Self { holds_in_endgames: true, ..self }
    }

    fn applies(&self, it: &Contrast<'_>) -> bool {
        // With three pieces a side, much of the middlegame still holds.
        let is_rich = Side::ALL.iter().all(|&side| it.before.officers_of(side).len() >= 3);
        self.holds_in_endgames || it.phase != Phase::Endgame || is_rich
    }
}

/// The facts, in the order in which they are tried. One comes early if, in people's games, it holds of the worse of two
/// moves far more often than of the better, and before any fact of which it is a special case.
const FACTS: &[Fact] = {
    use Level::{Basic, Club, Expert};
    use ReasonKind::{Mobility, Opening, Placement, RoyalSafety, Structure, Trade};
    use Weight::{Grave, Serious, Slight};
    &[
        fact(trades::two_pieces_for_rook, Trade, Grave, Basic),
        fact(king::exposes_king, RoyalSafety, Grave, Basic),
        fact(king::opens_diagonal, RoyalSafety, Grave, Basic),
        fact(king::breaks_shield, RoyalSafety, Grave, Basic),
        fact(king::gives_hook, RoyalSafety, Grave, Basic),
        fact(king::opens_centre, RoyalSafety, Grave, Basic),
        fact(pawns::lets_passer_run, Structure, Grave, Basic).in_endgames_too(),
        fact(king::queen_strays, RoyalSafety, Grave, Basic),
        fact(king::loses_castling, RoyalSafety, Grave, Basic),
        fact(king::weakens_kingside, RoyalSafety, Serious, Basic),
        fact(pieces::gives_idle_check, Mobility, Serious, Basic),
        fact(pieces::checks_king_forward, Mobility, Grave, Basic).in_endgames_too(),
        fact(opening::early_queen, Opening, Serious, Basic),
        fact(pieces::gets_chased, Mobility, Serious, Basic),
        fact(opening::trades_for_undeveloped, Trade, Serious, Basic),
        fact(pieces::leaves_undefended, Placement, Grave, Basic).in_endgames_too(),
        fact(pieces::allows_seventh_rank, Placement, Serious, Basic).in_endgames_too(),
        fact(king::loosens_shield, RoyalSafety, Grave, Basic),
        fact(king::weakens_colour, RoyalSafety, Serious, Club),
        fact(king::castles_into_danger, RoyalSafety, Grave, Basic),
        fact(king::trades_fianchetto, RoyalSafety, Serious, Club),
        fact(trades::trades_attacker, Trade, Grave, Basic),
        fact(trades::trades_when_behind, Trade, Serious, Basic).in_endgames_too(),
        fact(opening::blocks_centre_pawn, Opening, Slight, Basic),
        fact(opening::takes_knights_square, Opening, Slight, Basic),
        fact(opening::timid_pawn, Opening, Slight, Basic),
        fact(pawns::leaves_hole, Structure, Serious, Club),
        fact(pieces::allows_outpost, Placement, Serious, Club).in_endgames_too(),
        fact(pawns::overextends, Structure, Serious, Basic),
        fact(pieces::allows_pawn_thrust, Mobility, Serious, Basic).in_endgames_too(),
        fact(trades::gives_up_bishop_pair, Trade, Slight, Club),
        fact(pawns::doubles_pawns, Structure, Serious, Club).in_endgames_too(),
        fact(pawns::allows_passed_pawn, Structure, Serious, Basic).in_endgames_too(),
        fact(king::delays_castling, RoyalSafety, Serious, Basic),
        fact(opening::wing_pawn, Opening, Serious, Basic),
        fact(opening::same_piece_again, Opening, Serious, Basic),
        fact(pieces::goes_back, Mobility, Serious, Basic),
        fact(pawns::allows_centre, Structure, Serious, Basic),
        fact(pawns::gives_up_centre, Structure, Slight, Basic),
        fact(king::allows_attack, RoyalSafety, Serious, Basic),
        fact(pieces::blocks_bishop, Mobility, Slight, Basic),
        fact(pieces::allows_pin, Placement, Serious, Basic).in_endgames_too(),
        fact(pieces::cedes_open_file, Placement, Slight, Basic).in_endgames_too(),
        fact(pawns::mends_pawns, Trade, Slight, Club).in_endgames_too(),
        fact(pawns::isolates_pawn, Structure, Slight, Club).in_endgames_too(),
        fact(pawns::leaves_backward_pawn, Structure, Slight, Expert),
        fact(opening::grabs_pawn, Opening, Grave, Basic),
        fact(opening::delays_development, Opening, Slight, Basic),
        fact(pawns::allows_break, Structure, Serious, Club),
        fact(pieces::activates_opponent, Trade, Slight, Basic),
        fact(pieces::frees_opponent, Trade, Slight, Club),
        fact(pawns::releases_tension, Structure, Slight, Club),
        fact(pieces::retreats, Mobility, Serious, Basic).in_endgames_too(),
        fact(pieces::knight_on_rim, Placement, Slight, Basic).in_endgames_too(),
        fact(king::allows_check, RoyalSafety, Serious, Basic),
        fact(king::trades_defender, RoyalSafety, Serious, Basic),
        fact(pieces::blocks_pawn, Mobility, Slight, Basic),
        fact(pieces::leaves_play, Mobility, Slight, Basic),
    ]
};

/// The facts that no later move undoes, so that they may be shown at the end of a line.
const LASTING: &[Fact] = &[
    fact(trades::two_pieces_for_rook, ReasonKind::Trade, Weight::Grave, Level::Basic),
    fact(king::breaks_shield, ReasonKind::RoyalSafety, Weight::Grave, Level::Basic),
    fact(king::loses_castling, ReasonKind::RoyalSafety, Weight::Grave, Level::Basic),
    fact(pawns::doubles_pawns, ReasonKind::Structure, Weight::Serious, Level::Club).in_endgames_too(),
];

/// The first of the [`FACTS`] that explains the loss.
pub(in crate::coach) fn reason(comparison: &Comparison<'_>, learner: Learner) -> Option<Reason> {
    first_fact(&Contrast::of(comparison, AT_ONCE_PLIES)?, FACTS, learner, &|weight, it| weight.accounts_for(it))
}

/// The first of the [`LASTING`] facts that holds a few moves on.
pub(in crate::coach) fn later_reason(comparison: &Comparison<'_>, learner: Learner) -> Option<Reason> {
    first_fact(&Contrast::of(comparison, LATER_PLIES)?, LASTING, learner, &|weight, it| weight.accounts_for(it))
}

/// The first of them that may be a large part of the loss, for when nothing accounts for all of it.
pub(in crate::coach) fn slight_reason(comparison: &Comparison<'_>, learner: Learner) -> Option<Reason> {
    first_fact(&Contrast::of(comparison, AT_ONCE_PLIES)?, FACTS, learner, &|weight, it| {
        let is_small = it.best_cp - it.played_cp <= SERIOUS_CP && it.best_cp > -DECIDED_CP;
        it.best.gain() <= it.played.gain() && (weight != Weight::Slight || is_small && !comparison.costs_material())
    })
}

/// Those that the learner does not know yet are tried last.
fn first_fact(
    contrast: &Contrast<'_>,
    facts: &[Fact],
    learner: Learner,
    is_enough: &dyn Fn(Weight, &Contrast<'_>) -> bool,
) -> Option<Reason> {
    let facts = |known| facts.iter().filter(move |fact| learner.knows(fact.level) == known);
    let mut facts = facts(true).chain(facts(false)).filter(|it| it.applies(contrast) && is_enough(it.weight, contrast));
    let (kind, message) = facts.find_map(|fact| Some((fact.kind, (fact.find)(contrast)?)))?;
    let line = contrast.played.line.prefix(contrast.played.later_plies.min(MAX_PREFIX_PLIES));
    let mut reason = Reason::new(kind, &line).saying(message);
    reason.messages.extend(opening::leaves_theory(contrast));
    Some(reason)
}
