use std::collections::HashSet;

use chess::bot::people::predict_moves;
use chess::{Choice, Clock, ErrorKind, Game, Limits, Side, Status, Strength, Style, choose};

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

/// How many of 20 games against a bare king end in mate, and how many in stalemate.
fn basic_mates(pieces: &str, rating: u32) -> [usize; 2] {
    let ending = |seed| {
        let mut won = game(&format!("8/8/8/3k4/8/8/8/{pieces} w - - 0 1"), "");
        play_out(&mut won, [&Strength::rated(rating).with_seed(seed); 2], &Limits::nodes(700), 100);
        won.status()
    };
    let endings: Vec<_> = (1..=20).map(ending).collect();
    [Status::Checkmate, Status::Stalemate].map(|wanted| endings.iter().filter(|&&ending| ending == wanted).count())
}

/// Of people near 1650, 91% mate with a queen and 88% with a rook.
#[test]
fn a_club_player_finishes_the_basic_mates() {
    let mates = ["Q3K3", "R3K3"].map(|pieces| basic_mates(pieces, 1650)[0]);
    assert!(mates.iter().all(|&mates| mates >= 16), "{mates:?}");
}

/// Of people near 950, half stalemate with a queen, and 44% mate with a rook. Near 1550, half mate with two bishops.
#[test]
fn technique_comes_with_the_rating() {
    let [stalemates, rook] = [basic_mates("Q3K3", 900)[1], basic_mates("R3K3", 500)[0]];
    assert!((3..=14).contains(&stalemates) && rook <= 8, "{stalemates} {rook}");
    let bishops = [1400, 2300].map(|rating| basic_mates("2B1KB2", rating)[0]);
    assert!(bishops[0] <= 10 && bishops[1] >= 17, "{bishops:?}");
}

/// People near 1600 play 77% of such mates.
#[test]
fn an_early_mate_is_taken() {
    let lines =
        [("f3 e5 g4", "Qh4#"), ("e4 f6 d4 g5", "Qh5#"), ("e4 e5 Bc4 Nc6 Qh5 Nf6", "Qxf7#"), ("e4 e5 Qh5 Ke7", "Qxe5#")];
    for (moves, mate) in lines {
        let found = [1400, 2000].map(|rating| seeds_that_play(&game("startpos", moves), Strength::rated(rating), mate));
        assert!(found[0] >= 30 && found[1] >= 45, "{moves}: {found:?}");
    }
}

/// The chance that the model gives each move of a few games at 1250, and then that of a move made with this clock.
fn chances_of_moves(clock: Clock) -> Vec<[u32; 2]> {
    let mut chances = Vec::new();
    for seed in 1..=25 {
        let (mut game, player) = (game("startpos", ""), Strength::rated(1250).with_seed(seed));
        while game.outcome().is_none() && game.ply() < 60 {
            let moves = [Limits::nodes(100), Limits::nodes(100).with_clock(clock)]
                .map(|it| choose(&game, &player, &it).unwrap().mv);
            let predictions = predict_moves(&game, 1250).unwrap();
            chances.push(moves.map(|mv| predictions.iter().find(|it| it.mv == mv).unwrap().ppm));
            game.play(moves[0]).unwrap();
        }
    }
    chances
}

/// People play a move with under 0.5% about once in 45 moves.
#[test]
fn it_plays_a_rare_move_now_and_then_and_more_in_a_hurry() {
    let chances = chances_of_moves(Clock { remaining_ms: 5_000, ..Clock::default() });
    let [calm, hurried] = [0, 1].map(|at| 1000 * chances.iter().filter(|it| it[at] < 5_000).count() / chances.len());
    assert!((10..=40).contains(&calm) && hurried > 3 * calm / 2, "{calm} {hurried} in a thousand");
}

#[test]
fn an_increment_or_a_near_control_is_no_hurry() {
    let (game, player) = (game(KIWIPETE, ""), Strength::rated(1100));
    let moves = |limits: Limits| {
        (1..=30).map(|seed| choose(&game, &player.with_seed(seed), &limits).unwrap().mv).collect::<Vec<_>>()
    };
    let on = |remaining_ms, increment_ms, moves_to_go| {
        moves(Limits::default().with_clock(Clock { remaining_ms, increment_ms, moves_to_go }))
    };
    let calm = moves(Limits::default());
    assert!(
        [on(120_000, 0, 0), on(10_000, 10_000, 0), on(10_000, 0, 1), on(u64::MAX, u64::MAX, u32::MAX)]
            .iter()
            .all(|it| *it == calm)
    );
    assert_ne!(on(10_000, 0, 0), calm);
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
