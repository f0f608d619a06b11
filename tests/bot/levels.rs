//! Levels and styles.

use std::collections::HashSet;

use chess::{ErrorKind, Limits, MAX_LEVEL, Strength, Style, choose, level_elo, level_for_elo};

use crate::support::{game, strength};

#[test]
fn ratings_rise_with_the_level_and_map_back() {
    let ratings: Vec<_> = (1..=MAX_LEVEL).map(|level| level_elo(level).unwrap()).collect();
    assert!(ratings.is_sorted_by(|lower, higher| lower < higher));
    assert!((1..).zip(ratings).all(|(level, elo)| level_for_elo(elo + 10) == level));
    assert_eq!((level_for_elo(0), level_for_elo(u32::MAX)), (1, MAX_LEVEL));
    let refused = choose(&game("startpos", ""), &strength(|it| it.level = MAX_LEVEL + 1), &Limits::default());
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_level_plays_as_its_rating_does_unless_a_rating_is_given() {
    let (game, limits) = (game("startpos", "e4 e5 Nf3 d6 d4 Bg4"), Limits::nodes(2_000));
    for level in 1..=MAX_LEVEL {
        let chosen = |strength: Strength| choose(&game, &strength.with_seed(level.into()), &limits).unwrap();
        assert_eq!(chosen(strength(|it| it.level = level)), chosen(Strength::rated(level_elo(level).unwrap())));
        assert_eq!(chosen(strength(|it| (it.level, it.rating) = (level, 900))), chosen(Strength::rated(900)));
    }
}

#[test]
fn styles_have_names_and_weights_of_their_own() {
    assert!(Style::ALL.iter().all(|&style| style.name().to_uppercase().parse() == Ok(style)));
    assert_eq!(Style::ALL.iter().map(|style| style.weights()).collect::<HashSet<_>>().len(), Style::ALL.len());
    assert!("wild".parse::<Style>().unwrap_err().to_string().contains("attacking"));
}
