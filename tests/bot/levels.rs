//! Levels and styles.

use std::collections::HashSet;

use chess::{ErrorKind, Limits, MAX_LEVEL, Status, Strength, Style, choose, level_elo, level_for_elo};

use crate::support::{game, play_out, strength};

fn player(level: u32, seed: u64) -> Strength {
    strength(|it| (it.level, it.seed) = (level, seed))
}

#[test]
fn estimates_rise_with_the_level_and_map_back() {
    let estimates: Vec<_> = (1..=MAX_LEVEL).map(|level| level_elo(level).unwrap()).collect();
    assert!(estimates.is_sorted_by(|lower, higher| lower < higher));
    assert!((1..).zip(estimates).all(|(level, elo)| level_for_elo(elo + 10) == level));
    assert_eq!((level_for_elo(0), level_for_elo(u32::MAX)), (1, MAX_LEVEL));
    let refused = choose(&game("startpos", ""), &player(MAX_LEVEL + 1, 0), &Limits::default());
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_seed_replays_its_game_and_other_seeds_differ_from_the_first_moves() {
    for level in [1, 8, 15, MAX_LEVEL] {
        let opening = |seed| {
            let mut game = game("startpos", "");
            play_out(&mut game, [&player(level, seed); 2], &Limits::default(), 4);
            game.moves().to_vec()
        };
        assert_eq!(opening(3), opening(3));
        assert!((1..=10).map(opening).collect::<HashSet<_>>().len() >= 5, "level {level}");
    }
}

#[test]
fn all_but_the_lowest_levels_take_a_free_queen_and_finish_a_won_game() {
    for (level, seed) in (4..=MAX_LEVEL).flat_map(|level| [(level, 1), (level, 2)]) {
        let free_queen = game("startpos", "e4 e5 Nf3 Qh4");
        assert_eq!(choose(&free_queen, &player(level, seed), &Limits::default()).unwrap().mv.to_string(), "f3h4");
        for pieces in ["Q3K3", "R3K3"] {
            let mut won = game(&format!("8/8/8/3k4/8/8/8/{pieces} w - - 0 1"), "");
            play_out(&mut won, [&player(level, seed), &Strength::depth(3)], &Limits::default(), 100);
            assert_eq!(won.status(), Status::Checkmate, "level {level}, seed {seed}, {pieces}");
        }
    }
}

#[test]
fn styles_have_names_and_weights_of_their_own() {
    assert!(Style::ALL.iter().all(|&style| style.name().to_uppercase().parse() == Ok(style)));
    assert_eq!(Style::ALL.iter().map(|style| style.weights()).collect::<HashSet<_>>().len(), Style::ALL.len());
    assert!("wild".parse::<Style>().unwrap_err().to_string().contains("attacking"));
}
