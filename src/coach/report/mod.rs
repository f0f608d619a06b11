//! A report on a player, from reviewed games.

mod example;
mod fitted;
pub mod sample;
mod sections;
mod training;
pub mod usual;

use std::cmp::{Ordering, Reverse};
use std::hash::{DefaultHasher, Hash, Hasher};

use example::Example;
use fitted::{DOUBLING_POINTS, USUAL, WHITE_EDGE};
use sample::{ACCURACY_LOST, Count, HURRIED_MISTAKES, MEASURES, MISTAKES, ONE, Sample, THEMES};
pub use training::ReportExercise;
use usual::{MILLION, RATINGS, Tally};

use crate::board::Side;
use crate::bot::chances::logistic;
use crate::bot::checked_rating;
use crate::error::Result;
use crate::game::Outcome;
use crate::records::pgn::Record;
use crate::sort::sort_short_by_key;

/// With fewer games than this, a report gives figures and draws no conclusion.
const TELLING_GAMES: usize = 10;
/// The positions that are given for each thing to train.
const EXAMPLES: usize = 3;
/// Two games with the same moves are the same game if these agree too.
const IDENTIFYING_TAGS: [&str; 7] = ["Event", "Site", "Date", "UTCTime", "Round", "White", "Black"];

/// What a player's reviewed games have in common, beside what is usual at the player's rating, and what to train next.
/// It makes no search.
///
/// ```
/// use chess::{Limits, Review, Side, Strength, coach::Report, pgn::Record};
///
/// let mut record: Record = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0".parse()?;
/// let mut review = Review::from_record(&record, &Strength::default(), &Limits::default())?;
/// while !review.step()? {}
/// review.annotate(&mut record)?;
///
/// let mut report = Report::new(900)?;
/// report.add_record(&record, Side::Black, 1)?;
/// assert_eq!(report.messages().last().unwrap().id(), "report-too-few-games");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Report {
    /// Within the ratings for which the usual is known.
    rating: u32,
    /// A hash of each game, in order of size.
    games: Vec<u64>,
    /// By measure, as `examples` is.
    tallies: [Tally; MEASURES.len()],
    /// The costliest first, and no two from one game.
    examples: [Vec<Example>; MEASURES.len()],
    results: Vec<Results>,
}

/// The finished games with one side or with both, in one opening or in all.
#[derive(Clone, Copy, Debug, Default)]
struct Results {
    side: Option<Side>,
    opening: Option<&'static str>,
    /// Wins, draws and losses.
    outcomes: [u32; 3],
    points_lost: Tally,
    accuracy_lost: Tally,
    /// Nobody knows what score is usual against an opponent with no rating.
    has_unrated_game: bool,
}

impl Report {
    /// A report with no games, on a player with a rating from [`MIN_RATING`](crate::bot::people::MIN_RATING) to
    /// [`MAX_RATING`](crate::bot::people::MAX_RATING) on Lichess's scale.
    pub fn new(rating: u32) -> Result<Self> {
        let rating = checked_rating(rating)?.clamp(RATINGS[0], RATINGS[RATINGS.len() - 1]);
        Ok(Self {
            rating,
            games: Vec::new(),
            tallies: Default::default(),
            examples: Default::default(),
            results: Vec::new(),
        })
    }

    /// Adds a game in which the player had `side`, from a record that a [review](super::Review::annotate) has
    /// annotated. The report calls the game by `number`. A game that is added again changes nothing, and nor does one
    /// in which the player made no move.
    ///
    /// It fails with [`ErrorKind::NotReviewed`](crate::ErrorKind::NotReviewed) unless every move has its verdict, and with
    /// [`ErrorKind::Unsupported`](crate::ErrorKind::Unsupported) unless it is standard chess from the usual start.
    pub fn add_record(&mut self, record: &Record, side: Side, number: u32) -> Result<()> {
        let (sample, hash) = (Sample::new(record, side)?, hash(record, side));
        let has_moves = sample.counts[ACCURACY_LOST].occasions > 0;
        let Some(place) = self.games.binary_search(&hash).err().filter(|_| has_moves) else { return Ok(()) };
        self.games.try_reserve(1)?;
        // The game counts in the total, for its side and for its opening.
        self.results.try_reserve(3)?;
        self.games.insert(place, hash);
        for (measure, count) in sample.counts.iter().enumerate() {
            self.tallies[measure].add(count, USUAL[measure].rate(self.rating, sample.pace));
            let examples = &mut self.examples[measure];
            examples.extend(count.worst.and_then(|(loss, ply)| Example::new(&sample.review, number, ply, loss)));
            sort_short_by_key(examples, |example| Reverse(example.loss));
            examples.truncate(EXAMPLES);
        }
        self.add_result(record, side, &sample);
        Ok(())
    }

    fn add_result(&mut self, record: &Record, side: Side, sample: &Sample) {
        let half_points_lost = match sample.review.ending().and_then(|ending| ending.outcome) {
            Some(Outcome::Win(winner)) => 2 * u32::from(winner != side),
            Some(Outcome::Draw) => 1,
            None => return,
        };
        let lead = rating_of(record, side).zip(rating_of(record, !side)).map(|(own, other)| own - other);
        let edge = if side == Side::White { WHITE_EDGE } else { -WHITE_EDGE };
        let usual_loss = logistic(-lead.unwrap_or(0) - edge, DOUBLING_POINTS) * (MILLION / ONE);
        let lost = Count { amount: half_points_lost * ONE / 2, occasions: 1, ..Count::default() };
        let family = sample.review.named_opening().and_then(|opening| opening.name.split([':', ',']).next());
        let groups = [(None, None), (Some(side), None), (Some(side), family)];
        for &(side, opening) in &groups[..2 + usize::from(family.is_some())] {
            let place =
                self.results.iter().position(|it| (it.side, it.opening) == (side, opening)).unwrap_or_else(|| {
                    self.results.push(Results { side, opening, ..Results::default() });
                    self.results.len() - 1
                });
            let results = &mut self.results[place];
            results.outcomes[half_points_lost as usize] += 1;
            results.points_lost.add(&lost, usual_loss);
            results
                .accuracy_lost
                .add(&sample.counts[ACCURACY_LOST], USUAL[ACCURACY_LOST].rate(self.rating, sample.pace));
            results.has_unrated_game |= lead.is_none();
        }
    }

    fn has_enough_games(&self) -> bool {
        self.games.len() >= TELLING_GAMES
    }

    /// Whether the player clearly has more or less of a measure than is usual.
    ///
    /// One kind of mistake must also stand out among the player's others. So a wrong rating, or reviews with other limits
    /// than the default, do not make a habit of every kind.
    fn against_usual(&self, measure: usize) -> Ordering {
        let (tally, spread) = (&self.tallies[measure], USUAL[measure].spread);
        let difference = tally.against_usual(spread);
        let is_one_kind = THEMES.contains(&measure) || measure == HURRIED_MISTAKES;
        let stands_out =
            !is_one_kind || tally.in_proportion_to(&self.tallies[MISTAKES]).against_usual(spread) == difference;
        if self.has_enough_games() && stands_out { difference } else { Ordering::Equal }
    }
}

fn hash(record: &Record, side: Side) -> u64 {
    let mut hasher = DefaultHasher::new();
    (side, IDENTIFYING_TAGS.map(|name| record.tag(name).filter(|value| !value.starts_with(b"?")))).hash(&mut hasher);
    record.main_line().for_each(|node| node.played().hash(&mut hasher));
    hasher.finish()
}

fn rating_of(record: &Record, side: Side) -> Option<i32> {
    let rating: u16 = str::from_utf8(record.tag(["WhiteElo", "BlackElo"][side])?).ok()?.trim().parse().ok()?;
    (rating > 0).then_some(rating.into())
}
