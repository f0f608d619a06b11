//! Levels and styles.

use std::collections::HashSet;

use chess::bot::{MAX_LEVEL, level_elo, level_for_elo};
use chess::{ErrorKind, Strength, Style};

#[test]
fn ratings_rise_with_the_level_and_map_back() {
    let ratings: Vec<_> = (1..=MAX_LEVEL).map(|level| level_elo(level).unwrap()).collect();
    assert!(ratings.is_sorted_by(|lower, higher| lower < higher));
    assert!((1..).zip(ratings).all(|(level, elo)| level_for_elo(elo + 10) == level));
    assert_eq!((level_for_elo(0), level_for_elo(u32::MAX)), (1, MAX_LEVEL));
    assert_eq!(Strength::at_level(MAX_LEVEL + 1).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_level_is_its_rating_and_level_0_is_full_strength() {
    for (level, rating) in [(1, 100), (2, 250), (19, 2800), (20, 3000)] {
        assert_eq!(Strength::at_level(level), Ok(Strength::rated(rating)));
    }
    assert_eq!(Strength::at_level(0), Ok(Strength::default()));
}

#[test]
fn styles_have_names_and_weights_of_their_own() {
    assert!(Style::ALL.iter().all(|&style| style.name().to_uppercase().parse() == Ok(style)));
    assert_eq!(Style::ALL.iter().map(|style| style.weights()).collect::<HashSet<_>>().len(), Style::ALL.len());
    assert!("wild".parse::<Style>().unwrap_err().to_string().contains("attacking"));
}
