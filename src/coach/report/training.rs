//! The things that a player should train next.

use std::cmp::Reverse;

use super::sample::{HURRIED_MISTAKES, MEASURES, THEMES, TIME_TROUBLE, WINS_LET_SLIP};
use super::{Report, TELLING_GAMES};
use crate::coach::messages::Message;
use crate::coach::messages::topics::report;
use crate::sort::sort_short_by_key;

const LESSONS: usize = 3;
/// A mistake recurs once so many games have it.
pub(super) const RECURRING_GAMES: u32 = 3;

/// A position from the player's games that a report gives to train with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ReportExercise {
    /// Which of the things to train it is for, from 0.
    pub lesson: usize,
    /// The number that its game was added with.
    pub game: u32,
    /// The ply of the player's mistake, which is one of the [exercises](crate::Review::exercises) of that game's review.
    pub ply: usize,
}

#[derive(Clone, Copy)]
struct Lesson {
    measure: usize,
    /// Whether the player clearly has more of it than is usual. If not, it is merely costly.
    is_weakness: bool,
}

impl Lesson {
    /// A keyword of the message `report-lesson`.
    fn topic(self) -> &'static str {
        match self.measure {
            WINS_LET_SLIP => "winning",
            TIME_TROUBLE | HURRIED_MISTAKES => "clock",
            theme => MEASURES[theme],
        }
    }
}

impl Report {
    /// The positions to train with, one for each message `report-position`, in the same order.
    pub fn exercises(&self) -> Vec<ReportExercise> {
        let mut exercises = Vec::new();
        for (lesson, Lesson { measure, .. }) in self.lessons().into_iter().enumerate() {
            exercises.extend(self.examples[measure].iter().map(|it| ReportExercise {
                lesson,
                game: it.game,
                ply: it.ply,
            }));
        }
        exercises
    }

    pub(super) fn training(&self) -> Vec<Message> {
        if !self.has_enough_games() {
            return vec![report::too_few_games(TELLING_GAMES as i32)];
        }
        let (lessons, mut messages) = (self.lessons(), Vec::new());
        if !lessons.iter().any(|lesson| lesson.is_weakness) {
            messages.push(report::no_weakness());
        }
        for lesson in lessons {
            messages.push(report::lesson(lesson.topic(), if lesson.is_weakness { "weakness" } else { "cost" }));
            messages.extend(self.examples[lesson.measure].iter().map(|example| example.message.clone()));
        }
        messages
    }

    /// The weaknesses, by the points that they cost beyond the usual, and then the costliest of the other mistakes.
    fn lessons(&self) -> Vec<Lesson> {
        let mut lessons = Vec::new();
        for measure in THEMES.chain([WINS_LET_SLIP, HURRIED_MISTAKES, TIME_TROUBLE]) {
            let difference = self.against_usual(measure);
            let lesson = Lesson { measure, is_weakness: difference.is_gt() };
            let is_costly = difference.is_eq() && THEMES.contains(&measure) && !self.examples[measure].is_empty();
            let recurs = self.has_enough_games() && self.tallies[measure].games >= RECURRING_GAMES;
            let is_new = lessons.iter().all(|other: &Lesson| other.topic() != lesson.topic());
            if recurs && is_new && (lesson.is_weakness || is_costly) {
                lessons.push(lesson);
            }
        }
        sort_short_by_key(&mut lessons, |&Lesson { measure, is_weakness }| {
            let tally = &self.tallies[measure];
            Reverse((is_weakness, if is_weakness { tally.excess_cost() } else { tally.cost }))
        });
        lessons.truncate(LESSONS);
        lessons
    }
}
