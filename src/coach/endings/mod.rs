//! What there is to learn in an ending: why a move was bad, and what a good one is for.
//!
//! Each lesson is a small function of a line, or of the played line and the best one. None uses the engine. They are
//! the theory of chess, so in Sanki they are given only where both armies are chess.

mod active_king;
mod basic_mates;
mod drawn_material;
mod king_and_pawn;
mod kings;
mod outcome;
mod passed_pawns;
mod passer;
mod pawn_endings;
mod rook_endings;
mod technique;
mod zugzwang;

pub(super) use technique::Technique;

use super::facts::has_chess_armies;
use super::messages::{Argument, Message};
use super::phase::Phase;
use super::reason::{Comparison, Reason, ReasonKind};
use super::variation::Step;
use crate::board::Side;
use crate::endgames::Tablebase;
use crate::rules::Position;
use outcome::Outcomes;

/// Material that the best move wins within so many plies is its point, whether or not that is proved.
const NEAR_PLIES: usize = 6;

type Fault = fn(&Comparison<'_>) -> Option<Message>;
type Detector = fn(Step<'_>) -> Option<Technique>;

/// What decides an ending, and says more than the material or the distant mate that it leads to.
const THEORY: &[Detector] = &[
    passed_pawns::underpromotes,
    king_and_pawn::technique,
    basic_mates::mating_method,
    basic_mates::holds_out,
    rook_endings::lucena,
    rook_endings::philidor,
    passed_pawns::queen_against_pawn,
    drawn_material::avoids_fortress,
    drawn_material::reaches_fortress,
    drawn_material::takes_last_pawn,
    pawn_endings::runs,
    pawn_endings::breakthrough,
    pawn_endings::enters_square,
    pawn_endings::opposition,
    zugzwang::zugzwang,
    pawn_endings::trades_down,
];

/// The plans of an ending, the most telling first.
const PLANS: &[Detector] = &[
    rook_endings::rook_behind_passer,
    passed_pawns::stops,
    active_king::king_in_front,
    active_king::king_stops_passer,
    active_king::king_makes_way,
    rook_endings::cuts_off_king,
    active_king::king_attacks_pawn,
    active_king::king_escorts,
    passed_pawns::supports,
    active_king::king_bars_king,
    active_king::king_comes_out,
    active_king::opens_way_for_king,
    rook_endings::checking_distance,
];

/// The faults that no theory covers, the most telling first.
const FAULTS: &[Fault] = &[
    passed_pawns::lifts_blockade,
    rook_endings::rook_leaves_passer,
    rook_endings::frees_king,
    active_king::king_leaves_passer,
    active_king::lets_king_in,
    pawn_endings::last_spare_move,
    active_king::king_breaks_in,
];

fn is_ending(position: &Position) -> bool {
    has_chess_armies(position) && Phase::of(position) == Phase::Endgame
}

/// Whether it is an ending of at most four pieces, where a plan for the king or a passed pawn may decide the game.
pub(super) fn is_simple(position: &Position) -> bool {
    is_ending(position) && Side::ALL.iter().map(|&side| position.officers_of(side).len()).sum::<u32>() <= 4
}

/// The theory that a move follows. It comes before the material that the move wins.
pub(super) fn theory(step: Step<'_>) -> Option<Technique> {
    THEORY.iter().filter(|_| is_ending(step.before)).find_map(|detect| detect(step))
}

/// The plans that a move serves. They come after its tactics.
pub(super) fn plans(step: Step<'_>) -> impl Iterator<Item = Technique> {
    let applies = is_ending(step.before);
    PLANS.iter().filter(move |_| applies).filter_map(move |detect| detect(step))
}

/// A bad move in an ending.
pub(super) struct Ending<'a> {
    comparison: &'a Comparison<'a>,
    outcomes: Outcomes,
}

impl<'a> Ending<'a> {
    /// There is none unless the move is played in an ending.
    pub fn of(comparison: &'a Comparison<'a>, tablebase: Option<&Tablebase>) -> Option<Self> {
        is_ending(comparison.game.position())
            .then(|| Self { comparison, outcomes: Outcomes::of(comparison, tablebase) })
    }

    /// The theory that the move goes against. It comes before a claim of material, which would miss the point.
    pub fn broken_theory(&self) -> Option<Reason> {
        let (comparison, outcomes) = (self.comparison, self.outcomes);
        let message = king_and_pawn::fault(comparison)
            .or_else(|| drawn_material::allows_fortress(comparison, outcomes))
            .or_else(|| drawn_material::loses_last_pawn(comparison, outcomes))
            .or_else(|| pawn_endings::bad_trade(comparison, outcomes))
            .or_else(|| pawn_endings::outside_square(comparison))
            .or_else(|| pawn_endings::allows_breakthrough(comparison))
            .or_else(|| pawn_endings::slow_in_race(comparison))
            .or_else(|| pawn_endings::lets_king_into_square(comparison))
            .or_else(|| pawn_endings::gives_opposition(comparison))
            .or_else(|| rook_endings::leaves_third_rank(comparison))
            .or_else(|| zugzwang::walks_into_zugzwang(comparison));
        message.map(|message| self.reason(message))
    }

    /// What else is wrong with the move, if no tactic explains it.
    pub fn fault(&self) -> Option<Reason> {
        let comparison = self.comparison;
        if let Some((message, trade)) = pawn_endings::missed_trade(comparison, self.outcomes) {
            return Some(Reason::new(ReasonKind::MissesIdea, &trade).saying(message));
        }
        // A capture that is missed or allowed says more than where a piece stands.
        let is_calm = |step: Step<'_>| !step.changes_material() && step.reply().is_none_or(|it| !it.changes_material());
        let best = &comparison.best_line;
        let wins_soon = best.gain(comparison.side(), best.len().min(NEAR_PLIES)) > 0;
        let mut faults = FAULTS
            .iter()
            .filter(|_| !wins_soon && !comparison.is_still_won() && comparison.first_steps().into_iter().all(is_calm));
        faults.find_map(|detect| detect(comparison)).map(|message| self.reason(message))
    }

    /// A king that gets in among the pawns in only one of the two lines, for when nothing else is to be said.
    pub fn king_walk(&self) -> Option<Reason> {
        let comparison = self.comparison;
        let missed = || {
            let (message, plies) = active_king::king_could_break_in(comparison)?;
            Some(Reason::new(ReasonKind::MissesIdea, &comparison.best_line.prefix(plies)).saying(message))
        };
        active_king::king_breaks_in(comparison).map(|message| self.reason(message)).or_else(missed)
    }

    /// Adds that the move changes the result, if it surely does and the reason does not say so itself.
    pub fn with_result(&self, reason: Option<Reason>) -> Option<Reason> {
        let Some(change) = self.outcomes.change() else { return reason };
        let Some(mut reason) = reason else { return Some(self.reason(change)) };
        match reason.kind {
            ReasonKind::Stalemate
            | ReasonKind::Repetition
            | ReasonKind::PerpetualCheck
            | ReasonKind::MissesPerpetualCheck => {}
            _ if reason.mate_in > 0 => {}
            ReasonKind::Endgame => reason.messages.insert(0, change),
            _ => reason.messages.push(change),
        }
        Some(reason)
    }

    /// Its line is the played move, and what the message says follows it.
    fn reason(&self, message: Message) -> Reason {
        let played = &self.comparison.played_line;
        let mut line = played.prefix(1);
        match message.argument("reply").or_else(|| message.argument("line")) {
            Some(Argument::Move(reply)) => line.push(reply.mv),
            Some(Argument::Line(moves)) => line = played.prefix(moves.len()),
            _ => {}
        }
        Reason::new(ReasonKind::Endgame, &line).saying(message)
    }
}
