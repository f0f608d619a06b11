//! A reviewed game in a few sentences: its opening, its turn, its result, each side's figures and its lesson.

use super::figures::TELLING_MOVES;
use super::{MoveClass, Review};
use crate::board::Side;
use crate::coach::messages::topics::story;
use crate::coach::messages::{Message, NamedMove};
use crate::game::{Ending, Outcome, Status};

/// A side with no mistake is told so only after this many moves.
const FAULTLESS_MOVES: usize = 10;

impl Review {
    /// The story of the reviewed moves. Its lesson is for the learner, or else for the side that did worse.
    pub fn story_messages(&self) -> Vec<Message> {
        let course = [self.extent(), self.opening(), self.end_of_theory(), self.turn(), self.ending().and_then(result)];
        let figures = Side::ALL.into_iter().filter_map(|side| self.figures(side));
        course.into_iter().flatten().chain(figures).chain(self.advice()).collect()
    }

    /// The [story](Self::story_messages) in the words of the review's [catalogue](Self::set_catalogue).
    pub fn story(&self) -> String {
        self.text(&self.story_messages())
    }

    /// Without it, the figures of an unfinished review would pass for the whole game's.
    fn extent(&self) -> Option<Message> {
        let ply = self.verdicts.len().checked_sub(1).filter(|_| !self.is_complete())?;
        Some(story::unfinished(self.move_at(ply)?.0))
    }

    fn opening(&self) -> Option<Message> {
        let opening = self.line.opening?;
        Some(story::opening(opening.name.into(), opening.eco.into()))
    }

    fn end_of_theory(&self) -> Option<Message> {
        let (number, side, mv) = self.move_at(self.line.left_theory?)?;
        Some(story::left_theory(side, number, mv))
    }

    /// The last turning point if the loser made it, since the game never turned back. Otherwise the greatest.
    fn turn(&self) -> Option<Message> {
        let is_losers = |ply| self.move_at(ply).is_some_and(|(_, side, _)| self.loser() == Some(side));
        let greatest = || self.turning_points().max_by_key(|&ply| self.verdicts[ply].loss_permille);
        let (number, side, mv) =
            self.move_at(self.turning_points().last().filter(|&it| is_losers(it)).or_else(greatest)?)?;
        Some(story::turn(side, number, mv))
    }

    fn figures(&self, side: Side) -> Option<Message> {
        let accuracy = self.accuracy(side).filter(|_| self.moves_of(side).count() >= TELLING_MOVES)?;
        let percent = (accuracy as i32 + 5) / 10;
        Some(match self.rating(side) {
            Some(estimate) => story::played_like(side, percent, (estimate.rating as i32 + 25) / 50 * 50),
            None => story::accuracy(side, percent),
        })
    }

    fn advice(&self) -> Vec<Message> {
        let less_accurate = || Side::ALL.into_iter().min_by_key(|&side| self.accuracy(side).unwrap_or(u32::MAX));
        let Some(side) = self.learner.side.or(self.loser()).or_else(less_accurate) else { return Vec::new() };
        let lesson = self.lesson(side).and_then(|lesson| {
            let (number, _, mv) = self.move_at(lesson.ply)?;
            Some(vec![story::lesson(side, lesson.theme), story::lesson_example(lesson.moves as i32, number, mv)])
        });
        let is_faultless = self.moves_of(side).count() >= FAULTLESS_MOVES
            && self.moves_of(side).all(|(_, verdict)| verdict.class < MoveClass::Mistake);
        lesson.unwrap_or_else(|| is_faultless.then(|| story::faultless(side)).into_iter().collect())
    }

    fn loser(&self) -> Option<Side> {
        match self.ending()?.outcome? {
            Outcome::Win(winner) => Some(!winner),
            Outcome::Draw => None,
        }
    }

    /// The number of a reviewed move, the side that played it, and the move.
    fn move_at(&self, ply: usize) -> Option<(i32, Side, NamedMove)> {
        let (position, mv) = (self.line.position(ply).ok()?, self.verdicts.get(ply)?.played.mv);
        position.is_legal(mv).then(|| (position.fullmove_number() as i32, position.side, NamedMove::new(position, mv)))
    }
}

/// Another program's record seldom says whether a player resigned or a draw was agreed, so the story does not either.
fn result(Ending { status, outcome }: Ending) -> Option<Message> {
    use Status::*;
    Some(match (outcome?, status) {
        (Outcome::Win(winner), Checkmate) => story::won_by_mate(winner),
        (Outcome::Win(winner), TimeoutLoss) => story::won_on_time(winner),
        (Outcome::Win(winner), _) => story::won(winner),
        (_, Stalemate) => story::drawn("stalemate"),
        (_, FivefoldRepetition | Repetition | ThreefoldClaimed) => story::drawn("repetition"),
        (_, InsufficientMaterial | Insufficient | DeadPosition) => story::drawn("no_mate"),
        (_, SeventyFiveMoves | FiftyMovesClaimed | MoveLimit | MoveCap) => story::drawn("move_limit"),
        (_, TimeoutDraw) => story::drawn("time"),
        _ => story::drawn("other"),
    })
}
