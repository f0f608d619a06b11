//! A sample of people's games, reviewed and kept with a file for each.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chess::coach::Learner;
use chess::internals::report::RATINGS;
use chess::pgn::Record;
use chess::{Limits, Review, Side, Strength};
use indicatif::ProgressBar;
use libchess_tools::files::replace;
use libchess_tools::rated_games::RatedGame;
use rayon::prelude::*;

/// The seconds for 40 moves in the games that are picked, in turn: rapid, blitz and a few of bullet.
const PACES: [(u32, u32); 5] = [(480, u32::MAX), (180, 480), (480, u32::MAX), (180, 480), (0, 180)];
/// Both players are this near the rating that is sought.
const RATING_SLACK: u32 = 100;

/// The first games of a sequence that covers the ratings evenly, however soon it is cut.
fn sample(games: &[RatedGame], count: usize) -> Result<Vec<&RatedGame>> {
    let (lowest, highest) = (RATINGS[0], RATINGS[RATINGS.len() - 1]);
    let golden_ratio = (1.0 + 5_f64.sqrt()) / 2.0;
    let mut unused: Vec<&RatedGame> = games.iter().collect();
    let pick = |number: usize| {
        let rating = lowest + ((number as f64 * golden_ratio).fract() * f64::from(highest - lowest)) as u32;
        let (least, most) = PACES[number % PACES.len()];
        let is_near = |game: &RatedGame| game.ratings.iter().all(|own| own.abs_diff(rating) <= RATING_SLACK);
        let has_pace = |game: &RatedGame| game.seconds_for_forty_moves().is_some_and(|it| (least..most).contains(&it));
        // Few games have clocks, so two in three are sought among those.
        let wants_clocks = !number.is_multiple_of(3);
        let place = (unused.iter().position(|it| is_near(it) && has_pace(it) && wants_clocks && it.has_clocks()))
            .or_else(|| unused.iter().position(|it| is_near(it) && has_pace(it)))
            .or_else(|| unused.iter().position(|it| is_near(it)));
        Ok(unused.remove(place.with_context(|| format!("there are too few games near the rating {rating}"))?))
    };
    (0..count).map(pick).collect()
}

fn path_of(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("{number}.pgn"))
}

fn read(path: &Path) -> Result<Record> {
    Record::from_bytes(&fs::read(path)?).with_context(|| format!("cannot read {}", path.display()))
}

/// Reviews those games of the sample that the folder lacks, with the default limits.
pub fn review_sample(games: &[RatedGame], count: usize, folder: &Path) -> Result<Vec<Record>> {
    fs::create_dir_all(folder)?;
    let bar = ProgressBar::new(count as u64);
    sample(games, count)?.into_iter().enumerate().par_bridge().try_for_each(|(number, game)| {
        if !path_of(folder, number).exists() {
            let mut record = game.to_record()?;
            let mut review = Review::from_record(&record, &Strength::default(), &Limits::default())?;
            review.set_learner(Learner { side: None, rating: (game.ratings[0] + game.ratings[1]) / 2 });
            while !review.step()? {}
            review.annotate(&mut record)?;
            replace(&path_of(folder, number), &record.to_text()?)?;
        }
        bar.inc(1);
        anyhow::Ok(())
    })?;
    (0..count).map(|number| read(&path_of(folder, number))).collect()
}

pub fn read_all(folder: &Path) -> Result<Vec<Record>> {
    (0..).map(|number| path_of(folder, number)).take_while(|path| path.exists()).map(|path| read(&path)).collect()
}

pub fn rating(record: &Record, side: Side) -> Result<u32> {
    Ok(str::from_utf8(record.tag(["WhiteElo", "BlackElo"][side]).context("a game has no rating")?)?.parse()?)
}
