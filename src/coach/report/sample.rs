//! What one reviewed game shows of one player.

use crate::board::Side;
use crate::coach::expectation::WINNING_CP;
use crate::coach::phase::Phase;
use crate::coach::reason::Reason;
use crate::coach::review::{MoveClass, Review, Verdict, counted_loss, theme};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Outcome, TimeControl};
use crate::memory::collected;
use crate::records::pgn::Record;
use crate::rules::Position;

/// All that is counted in a game. The constants below are places in it. The last are the themes of a story's lesson.
pub const MEASURES: [&str; 25] = [
    "accuracy_lost",
    "accuracy_lost_in_opening",
    "accuracy_lost_in_middlegame",
    "accuracy_lost_in_endgame",
    "wins_let_slip",
    "losses_saved",
    "time_trouble",
    "hurried_mistakes",
    "mistakes",
    "safe_pieces",
    "threats",
    "forcing_replies",
    "captures",
    "forcing_moves",
    "mates",
    "forks",
    "pins",
    "discovered_attacks",
    "stalemate",
    "king_safety",
    "pawns",
    "activity",
    "trades",
    "opening",
    "endings",
];
/// That of each phase follows it.
pub(super) const ACCURACY_LOST: usize = 0;
pub(super) const WINS_LET_SLIP: usize = 4;
pub(super) const LOSSES_SAVED: usize = 5;
pub(super) const TIME_TROUBLE: usize = 6;
pub(super) const HURRIED_MISTAKES: usize = 7;
pub(super) const MISTAKES: usize = 8;
pub(super) const THEMES: std::ops::Range<usize> = 9..MEASURES.len();

/// Amounts are in thousandths, so this is one mistake, one game or the whole of a game's accuracy.
pub const ONE: u32 = 1000;
/// From this score on, hardly any move loses enough to be a mistake.
const DECIDED_CP: i32 = 2 * WINNING_CP;
/// A player is in time trouble with less than one part in so many of the time that it began with.
const TIME_TROUBLE_PARTS: u32 = 10;
/// A longer clock is one of correspondence chess, which has no time trouble.
const LONGEST_CLOCK_SECONDS: u64 = 4 * 3600;
/// As on Lichess, a game is blitz if 40 moves have less time than the first, and bullet if less than the second.
const BLITZ_AND_BULLET_MS: [u64; 2] = [480_000, 180_000];

/// How much of one measure a game has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    /// In thousandths.
    pub amount: u32,
    /// The moves in which it could have happened, or 1 if it can happen once in a game.
    pub occasions: u32,
    /// What its mistakes lost, in thousandths of a point.
    pub(super) cost: u32,
    /// The loss and the ply of the worst of them that makes an exercise.
    pub(super) worst: Option<(u32, usize)>,
}

/// What one reviewed game shows of one player.
#[derive(Debug)]
pub struct Sample {
    /// 2 for bullet, 1 for blitz, and 0 for any other game.
    pub pace: u32,
    /// In the order of [`MEASURES`].
    pub counts: [Count; MEASURES.len()],
    pub(super) review: Review,
    exercises: Vec<usize>,
}

impl Sample {
    /// It fails unless the record is a reviewed game of standard chess from the usual start.
    pub fn new(record: &Record, side: Side) -> Result<Self> {
        if !record.begins_at(&Position::start()) {
            return Err(Error::new(ErrorKind::Unsupported, "a report takes only standard chess from the usual start"));
        }
        let review = Review::recalled(record, &Default::default(), &Default::default())?;
        if review.verdicts().len() < review.length() {
            return Err(Error::new(ErrorKind::NotReviewed, "the game has not been reviewed to its end"));
        }
        let (exercises, counts) = (collected(review.exercises())?, Default::default());
        let mut sample = Self { pace: pace(record), counts, review, exercises };
        sample.count_accuracy(side);
        sample.count_mistakes(side);
        sample.count_advantages(side);
        sample.count_time_trouble(record, side)?;
        Ok(sample)
    }

    fn count_accuracy(&mut self, side: Side) {
        let phases = [Phase::Opening, Phase::Middlegame, Phase::Endgame].map(|it| self.review.phase_accuracy(side, it));
        for (count, accuracy) in self.counts.iter_mut().zip([self.review.accuracy(side)].into_iter().chain(phases)) {
            if let Some(accuracy) = accuracy {
                (count.amount, count.occasions) = (ONE - accuracy, 1);
            }
        }
    }

    fn count_mistakes(&mut self, side: Side) {
        let mut last_theme = None;
        for (ply, verdict) in self.review.moves_of(side) {
            let mistake = Mistake::of(ply, verdict, &self.exercises);
            self.counts[MISTAKES].add_move(is_open(verdict), mistake);
            let theme = mistake.and(verdict.reason.as_ref()).and_then(theme_of);
            // A tactic that stays on the board for some moves is one oversight.
            let new_theme = theme.filter(|_| theme != last_theme);
            for measure in THEMES {
                let name = MEASURES[measure];
                self.counts[measure].add_move(is_occasion(name, verdict), mistake.filter(|_| new_theme == Some(name)));
            }
            last_theme = theme;
        }
    }

    fn count_advantages(&mut self, side: Side) {
        let Some(outcome) = self.review.ending().and_then(|ending| ending.outcome) else { return };
        if self.was_winning(!side) {
            self.counts[LOSSES_SAVED].set(outcome != Outcome::Win(!side));
        }
        if self.was_winning(side) {
            let count = &mut self.counts[WINS_LET_SLIP];
            count.set(outcome != Outcome::Win(side));
            for (ply, verdict) in self.review.moves_of(side) {
                if count.amount > 0 && verdict.best.score_cp >= WINNING_CP && verdict.played.score_cp < WINNING_CP {
                    count.blame(Mistake::of(ply, verdict, &self.exercises));
                }
            }
        }
    }

    /// Whether a side kept a winning score for two moves running. One alone may rest on a tactic that nobody saw.
    fn was_winning(&self, side: Side) -> bool {
        let wins = || self.review.moves_of(side).map(|(_, verdict)| verdict.played.score_cp >= WINNING_CP);
        wins().zip(wins().skip(1)).any(|(first, second)| first && second)
    }

    fn count_time_trouble(&mut self, record: &Record, side: Side) -> Result<()> {
        let clocks = collected(record.main_line().map(|node| node.clock()))?;
        // The first clock, and not the time control, since a player may begin with less.
        let first = clocks.get(side as usize).copied().flatten();
        let Some(first) = first.filter(|first| first.as_secs() <= LONGEST_CLOCK_SECONDS) else { return Ok(()) };
        self.counts[TIME_TROUBLE].set(false);
        for (ply, verdict) in self.review.moves_of(side) {
            let before = ply.checked_sub(2).and_then(|last_move| clocks[last_move]);
            if before.is_some_and(|left| left < first / TIME_TROUBLE_PARTS) {
                let mistake = Mistake::of(ply, verdict, &self.exercises);
                self.counts[TIME_TROUBLE].set(true);
                self.counts[TIME_TROUBLE].blame(mistake);
                self.counts[HURRIED_MISTAKES].add_move(is_open(verdict), mistake);
            }
        }
        Ok(())
    }
}

/// A mistake or a blunder.
#[derive(Clone, Copy)]
struct Mistake {
    ply: usize,
    loss: u32,
    is_exercise: bool,
}

impl Mistake {
    #[inline(never)]
    fn of(ply: usize, verdict: &Verdict, exercises: &[usize]) -> Option<Self> {
        let is_exercise = exercises.binary_search(&ply).is_ok();
        (verdict.class >= MoveClass::Mistake).then(|| Self { ply, loss: counted_loss(verdict), is_exercise })
    }
}

impl Count {
    /// For what happens once in a game, or not at all.
    fn set(&mut self, has_happened: bool) {
        (self.amount, self.occasions) = (ONE * u32::from(has_happened), 1);
    }

    fn add_move(&mut self, is_occasion: bool, mistake: Option<Mistake>) {
        self.occasions += u32::from(is_occasion || mistake.is_some());
        self.amount += ONE * u32::from(mistake.is_some());
        self.blame(mistake);
    }

    fn blame(&mut self, mistake: Option<Mistake>) {
        let Some(Mistake { ply, loss, is_exercise }) = mistake else { return };
        self.cost += loss;
        self.worst = self.worst.max(is_exercise.then_some((loss, ply)));
    }
}

/// As in a story, but a double attack counts among the forks even if no win of material is proved.
fn theme_of(reason: &Reason) -> Option<&'static str> {
    let is_double = |id: &str| id.ends_with("-double-attack") || id.ends_with("-check-and-attack");
    if reason.messages.iter().any(|message| is_double(message.id())) { Some("forks") } else { theme(reason) }
}

/// Whether the player had a choice that mattered.
fn is_open(verdict: &Verdict) -> bool {
    !verdict.marks.is_forced && !verdict.marks.is_book && verdict.best.score_cp.abs() < DECIDED_CP
}

/// Whether a move could have been a mistake of a theme. So a player who reaches many endings is not blamed for that.
fn is_occasion(theme: &str, verdict: &Verdict) -> bool {
    match theme {
        "mates" => verdict.best.mate_in > 0,
        "stalemate" => verdict.best.score_cp >= WINNING_CP && verdict.phase == Phase::Endgame,
        "opening" => is_open(verdict) && verdict.phase == Phase::Opening,
        "endings" => is_open(verdict) && verdict.phase == Phase::Endgame,
        _ => is_open(verdict),
    }
}

fn pace(record: &Record) -> u32 {
    let control = record.tag("TimeControl").and_then(|tag| TimeControl::from_tag(str::from_utf8(tag).ok()?).ok()?);
    let time_ms = control.map_or(u64::MAX, |control| control.ms_for_forty_moves());
    BLITZ_AND_BULLET_MS.into_iter().filter(|&limit| time_ms < limit).count() as u32
}
