use std::collections::HashSet;

use chess::{Choice, ErrorKind, Game, Limits, Side, Status, Strength, Style, choose};

use crate::support::{KIWIPETE, game, limits, play_out, strength, varied_games};

fn choice(game: &Game, strength: Strength) -> Choice {
    choose(game, &strength, &Limits::nodes(1_000)).unwrap()
}

/// How many of 50 seeds play one of these moves.
fn seeds_that_play(game: &Game, strength: Strength, moves: &str) -> usize {
    let wanted: Vec<_> = moves.split(' ').map(|text| game.position().parse_move(text).unwrap()).collect();
    let chosen = |seed| choose(game, &strength.with_seed(seed), &Limits::nodes(100)).unwrap().mv;
    (1..=50).filter(|&seed| wanted.contains(&chosen(seed))).count()
}

#[test]
fn a_rating_out_of_range_is_refused() {
    for rating in [1, 99, 3001, u32::MAX] {
        let error = choose(&game("startpos", ""), &Strength::rated(rating), &Limits::default()).unwrap_err();
        assert!(error.kind() == ErrorKind::InvalidArgument && error.to_string().contains("100 to 3000"));
    }
}

#[test]
fn a_seed_replays_its_game_and_other_seeds_open_otherwise() {
    for rating in [100, 1200, 2000, 3000] {
        let opening = |seed| {
            let mut game = game("startpos", "");
            play_out(&mut game, [&Strength::rated(rating).with_seed(seed); 2], &Limits::nodes(300), 4);
            game.moves().to_vec()
        };
        assert_eq!(opening(3), opening(3));
        assert!((1..=10).map(opening).collect::<HashSet<_>>().len() >= 5, "{rating}");
    }
}

#[test]
fn a_beginner_retakes_in_chess_and_in_sanki() {
    let chess = game("startpos", "d4 e6 Bg5 a6 Bxd8");
    assert!(seeds_that_play(&chess, Strength::rated(800), "Kxd8") >= 40);
    let ogi = game("r2ik^3/ffff1fff/8/6B1/8/8/FFF2FFF/R3K^3 / J/j", "g5d8");
    assert!(seeds_that_play(&ogi, Strength::rated(800), "e8d8 a8d8") >= 40);
}

#[test]
fn a_child_promotes_to_a_queen_and_sometimes_misses_a_mate() {
    let promotion = game("8/1P6/8/8/8/5k2/8/K7 w - - 0 60", "");
    assert_eq!(seeds_that_play(&promotion, Strength::rated(100), "b8=R b8=B b8=N"), 0);
    let mate = game("r1b3k1/pp3ppp/2n5/8/8/2N5/PP3PPP/4R1K1 w - - 0 20", "");
    let found = |rating| seeds_that_play(&mate, Strength::rated(rating), "Re8#");
    assert!(found(100) < 50 && found(2000) >= 48, "{} {}", found(100), found(2000));
}

#[test]
fn it_chooses_among_the_root_moves_even_if_nobody_would() {
    let promotion = game("8/1P6/8/8/8/5k2/8/K7 w - - 0 60", "");
    let only = limits(|it| it.root_moves = vec!["b7b8b".parse().unwrap()]);
    assert_eq!(choose(&promotion, &Strength::rated(1500), &only).unwrap().mv, only.root_moves[0]);
}

#[test]
fn the_score_is_that_of_the_move_whatever_the_seed_or_style() {
    let (game, mut seen) = (game(KIWIPETE, ""), HashSet::new());
    for (seed, &style) in (1..=20).zip(Style::ALL.iter().cycle()) {
        let played = choice(&game, Strength::rated(300).with_seed(seed).with_style(style));
        let same = limits(|it| (it.root_moves, it.max_nodes) = (vec![played.mv], played.nodes));
        assert_eq!(played.score_cp, choose(&game, &strength(|it| it.hash_kb = 0), &same).unwrap().score_cp);
        seen.insert(played.mv);
    }
    assert!(seen.len() > 2);
}

#[test]
fn a_club_player_finishes_the_basic_mates() {
    for (pieces, seed) in ["Q3K3", "R3K3"].into_iter().flat_map(|pieces| [(pieces, 1), (pieces, 2), (pieces, 3)]) {
        let mut won = game(&format!("8/8/8/3k4/8/8/8/{pieces} w - - 0 1"), "");
        let player = Strength::rated(1600).with_seed(seed);
        play_out(&mut won, [&player; 2], &Limits::default(), 100);
        assert_eq!(won.status(), Status::Checkmate, "seed {seed}, {pieces}");
    }
}

#[test]
fn the_ladder_rises_in_every_pairing() {
    let mut leads = 0;
    let games: Vec<_> = varied_games().into_iter().filter(|game| game.ply() == 10).collect();
    for mut game in games.iter().cloned() {
        play_out(&mut game, [&Strength::rated(1800), &Strength::rated(100)], &Limits::nodes(100), 70);
        let score =
            chess::bot::assess(&game, &Strength::depth(3), &Limits::default(), Default::default()).unwrap().score_cp;
        leads += usize::from((score > 0) == (game.position().side_to_move() == Side::White));
    }
    assert!(leads + 1 >= games.len(), "{leads} of {}", games.len());
}

#[test]
fn a_style_changes_which_sound_move_is_played() {
    let (quiet, player) = (game("startpos", "e4 e5 Nf3 Nc6 Bc4 Nf6"), Strength::rated(1400));
    let raids = |style| seeds_that_play(&quiet, player.with_style(style), "Ng5");
    let waits = |style| seeds_that_play(&quiet, player.with_style(style), "O-O d3");
    assert!(raids(Style::Attacking) > raids(Style::Solid) + 15 && waits(Style::Solid) > waits(Style::Attacking) + 15);
}
