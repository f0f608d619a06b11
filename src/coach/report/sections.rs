//! A report as messages, section by section.

use std::cmp::{Ordering, Reverse};

use super::sample::{
    ACCURACY_LOST, HURRIED_MISTAKES, LOSSES_SAVED, MEASURES, MISTAKES, THEMES, TIME_TROUBLE, WINS_LET_SLIP,
};
use super::training::RECURRING_GAMES;
use super::usual::{MILLION, Spread, Tally};
use super::{Report, Results};
use crate::coach::messages::Message;
use crate::coach::messages::topics::report;
use crate::sort::sort_short_by_key;

/// The most openings that are listed.
const OPENINGS: usize = 8;
/// A game's points have a mean of about a half, and a variance of at most a quarter.
const SPREAD_OF_POINTS: Spread = Spread { variance_percent: 50, error_percent: 10 };

impl Report {
    /// The whole report, with a message for each line. Each section begins with a `report-heading`, and the last
    /// says what to train.
    pub fn messages(&self) -> Vec<Message> {
        let sections = [
            ("results", self.results_by_side()),
            ("openings", self.results_by_opening()),
            ("accuracy", self.accuracy()),
            ("advantages", self.advantages()),
            ("clock", self.time_trouble()),
            ("mistakes", self.mistakes()),
            ("training", self.training()),
        ];
        let mut messages = vec![report::scope(self.games.len() as i32, self.rating as i32)];
        for (heading, lines) in sections.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            messages.push(report::heading(heading));
            messages.extend(lines);
        }
        messages
    }

    fn results_by_side(&self) -> Vec<Message> {
        let mut results: Vec<&Results> = self.results.iter().filter(|it| it.opening.is_none()).collect();
        sort_short_by_key(&mut results, |it| it.side.map(|side| side as usize));
        // With only one side, the total would say the same.
        results.iter().skip(usize::from(results.len() == 2)).map(|it| self.results_line(it)).collect()
    }

    fn results_by_opening(&self) -> Vec<Message> {
        let recurs = |it: &&Results| it.opening.is_some() && it.points_lost.occasions >= RECURRING_GAMES.into();
        let mut results: Vec<&Results> = self.results.iter().filter(recurs).collect();
        sort_short_by_key(&mut results, |it| Reverse(it.points_lost.occasions));
        results.iter().take(OPENINGS).map(|it| self.results_line(it)).collect()
    }

    #[inline(never)]
    fn results_line(&self, results: &Results) -> Message {
        let side = results.side.map_or("both", |side| ["white", "black"][side]);
        let [wins, draws, losses] = results.outcomes.map(|count| count as i32);
        let ([score, usual_score], [accuracy, usual]) = (kept(&results.points_lost), kept(&results.accuracy_lost));
        let can_tell = self.has_enough_games() && !results.has_unrated_game;
        let standing =
            standing(if can_tell { results.points_lost.against_usual(SPREAD_OF_POINTS) } else { Ordering::Equal });
        match results.opening {
            Some(name) => {
                report::opening(name.into(), side, wins, draws, losses, score, usual_score, accuracy, usual, standing)
            }
            None => report::results(side, wins, draws, losses, score, usual_score, accuracy, usual, standing),
        }
    }

    fn accuracy(&self) -> Vec<Message> {
        let mut lines = Vec::new();
        for (measure, phase) in (ACCURACY_LOST..).zip(["all", "opening", "middlegame", "endgame"]) {
            if self.tallies[measure].occasions > 0 {
                let [accuracy, usual] = kept(&self.tallies[measure]);
                lines.push(report::accuracy(phase, accuracy, usual, standing(self.against_usual(measure))));
            }
        }
        lines
    }

    fn advantages(&self) -> Vec<Message> {
        [self.line(WINS_LET_SLIP, report::not_won), self.line(LOSSES_SAVED, report::saved)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn time_trouble(&self) -> Vec<Message> {
        let lines = [self.line(TIME_TROUBLE, report::time_trouble), self.line(HURRIED_MISTAKES, report::hurried)];
        lines.into_iter().flatten().collect()
    }

    /// All mistakes, then each kind that recurs or is clearly rarer than usual, the commonest first.
    fn mistakes(&self) -> Vec<Message> {
        let is_told =
            |&theme: &usize| self.tallies[theme].games >= RECURRING_GAMES || self.against_usual(theme).is_lt();
        let mut themes: Vec<usize> = THEMES.filter(is_told).collect();
        sort_short_by_key(&mut themes, |&theme| Reverse(self.tallies[theme].amount));
        let mut lines = Vec::from_iter(self.line(MISTAKES, report::mistakes));
        for theme in themes {
            let Tally { amount, usual, .. } = self.tallies[theme];
            lines.push(report::theme(
                MEASURES[theme],
                whole(amount),
                whole(usual),
                standing(self.against_usual(theme)),
            ));
        }
        lines
    }

    /// The message with a measure's occasions, its count, the usual count and the standing, if it had any occasion.
    #[inline(never)]
    fn line(&self, measure: usize, message: fn(i32, i32, i32, &'static str) -> Message) -> Option<Message> {
        let (Tally { amount, usual, occasions, .. }, difference) = (self.tallies[measure], self.against_usual(measure));
        let standing = standing(if measure == LOSSES_SAVED { difference.reverse() } else { difference });
        (occasions > 0).then(|| message(occasions as i32, whole(amount), whole(usual), standing))
    }
}

/// The keyword for having more or less of something bad than is usual.
fn standing(difference: Ordering) -> &'static str {
    match difference {
        Ordering::Less => "better",
        Ordering::Equal => "unclear",
        Ordering::Greater => "worse",
    }
}

fn whole(millionths: u64) -> i32 {
    ((millionths + u64::from(MILLION / 2)) / u64::from(MILLION)) as i32
}

/// The percentage of the points or of the accuracy that the player did not lose, and the usual one.
fn kept(lost: &Tally) -> [i32; 2] {
    [lost.amount, lost.usual].map(|millionths| whole(100 * (u64::from(MILLION) - millionths / lost.occasions)))
}
