//! The range of ratings, and levels: twenty of those ratings, for a menu.

use crate::error::{Error, ErrorKind, Result};

/// The rating of an opponent that a child beats.
pub const MIN_RATING: u32 = 100;
/// The highest rating below full strength.
pub const MAX_RATING: u32 = 3000;
/// The strongest level below full strength.
pub const MAX_LEVEL: u32 = 20;
const RATING_PER_LEVEL: u32 = 150;

fn rating_of(level: u32) -> u32 {
    if level == MAX_LEVEL { MAX_RATING } else { MIN_RATING + RATING_PER_LEVEL * (level - 1) }
}

/// The rating that a level plays at, on Lichess's scale.
pub fn level_elo(level: u32) -> Result<u32> {
    if !(1..=MAX_LEVEL).contains(&level) {
        return Err(Error::new(ErrorKind::InvalidArgument, format!("the levels are 1 to {MAX_LEVEL}, not {level}")));
    }
    Ok(rating_of(level))
}

/// The level whose rating is nearest.
pub fn level_for_elo(elo: u32) -> u32 {
    (1..=MAX_LEVEL).min_by_key(|&level| rating_of(level).abs_diff(elo)).unwrap_or(1)
}

/// The rating, or an error if it is out of range.
pub(crate) fn checked_rating(rating: u32) -> Result<u32> {
    if (MIN_RATING..=MAX_RATING).contains(&rating) {
        return Ok(rating);
    }
    Err(Error::new(ErrorKind::InvalidArgument, format!("the ratings are {MIN_RATING} to {MAX_RATING}, not {rating}")))
}
