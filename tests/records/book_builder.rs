use chess::records::{BookBuilder, BookOptions, Weighting, pgn};
use chess::{Army, Book, Game, Outcome, Position, Side};

use crate::support::{START, game, position, random_game, uci};

const GAMES: &str =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0\n1. Nf3 Nc6 2. e4 e5 3. Bc4 0-1\n1. e4 c5 1/2-1/2\n1. e4 e5 *\n1. e4 0-1";

fn built(text: &str, choose: impl FnOnce(&mut BookOptions)) -> BookBuilder {
    let mut options = BookOptions::default();
    choose(&mut options);
    let mut builder = BookBuilder::new(options);
    pgn::read(text.as_bytes()).for_each(|record| builder.add_record(&record.unwrap()).unwrap());
    builder
}

/// Each move with its games, wins, draws and losses.
fn counts(builder: &BookBuilder, moves: &str) -> Vec<String> {
    let counts = builder.counts(game(START, moves).position());
    counts.iter().map(|it| format!("{} {} +{} ={} -{}", it.mv, it.games, it.wins, it.draws, it.losses)).collect()
}

fn weights(builder: &BookBuilder, moves: &str) -> Vec<String> {
    let entries = Book::from_bytes(&builder.to_bytes().unwrap()).unwrap().entries(game(START, moves).position());
    entries.iter().map(|entry| format!("{} {}", entry.mv, entry.weight)).collect()
}

#[test]
fn counts_are_from_the_mover_s_side_and_join_transpositions() {
    let builder = built(GAMES, |_| ());
    assert_eq!(counts(&builder, ""), ["e2e4 4 +1 =1 -1", "g1f3 1 +0 =0 -1"]);
    assert_eq!(counts(&builder, "e4"), ["e7e5 2 +0 =0 -1", "c7c5 1 +0 =1 -0"]);
    assert_eq!(counts(&builder, "e4 e5 Nf3 Nc6"), ["f1c4 1 +0 =0 -1", "f1b5 1 +1 =0 -0"]);
    assert!(counts(&builder, "d4").is_empty() && counts(&BookBuilder::default(), "").is_empty());
    assert_eq!(BookBuilder::default().to_bytes(), Ok(vec![]));
}

#[test]
fn the_options_choose_the_moves_and_their_weights() {
    assert_eq!(weights(&built(GAMES, |_| ()), ""), ["e2e4 4", "g1f3 0"]);
    assert_eq!(weights(&built(GAMES, |it| it.weighting = Weighting::Games), "e4"), ["e7e5 2", "c7c5 1"]);
    let common = built(GAMES, |it| it.min_games = 2);
    assert_eq!((weights(&common, "e4"), counts(&common, "e4").len()), (vec!["e7e5 1".to_owned()], 2));
    let short = built(GAMES, |it| it.max_plies = 2);
    assert_eq!([counts(&short, "e4").len(), counts(&short, "e4 e5").len()], [2, 0]);
    let black = built(GAMES, |it| it.side = Some(Side::Black));
    assert_eq!([weights(&black, "").len(), weights(&black, "e4").len()], [0, 2]);
}

#[test]
fn a_repertoire_s_variations_count_on_request_up_to_a_null_move() {
    let text = "1. e4 (1. d4 d5 (1... Nf6 2. c4) 2. c4) (1. -- e5) (1. c4) 1... e5 1-0";
    assert_eq!(counts(&built(text, |_| ()), ""), ["e2e4 1 +1 =0 -0"]);
    let builder = built(text, |it| (it.variations, it.max_plies) = (true, 2));
    assert_eq!(weights(&builder, ""), ["e2e4 2", "c2c4 1", "d2d4 1"]);
    assert_eq!(weights(&builder, "d4"), ["d7d5 1", "g8f6 1"]);
    assert_eq!(builder.to_bytes().unwrap().len(), 6 * 16);
}

#[test]
fn a_game_counts_once_however_often_it_repeats_a_move() {
    assert_eq!(counts(&built("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 1/2-1/2", |_| ()), ""), ["g1f3 1 +0 =1 -0"]);
}

#[test]
fn castling_and_promotions_are_stored_as_the_format_says() {
    for (fen, mv, stored) in [
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "O-O", 0o0407_u16),
        ("r3k3/8/8/8/8/8/8/4K3 b q", "O-O-O", 0o7470),
        ("4k3/8/8/8/8/8/8/RK5R w HA", "O-O", 0o0107),
        ("7k/P7/8/8/8/8/8/K7 w", "a8=N", 0o16070),
        ("7k/P7/8/8/8/8/8/K7 w", "a8=Q", 0o46070),
    ] {
        let (mut builder, played) = (BookBuilder::default(), game(fen, mv));
        builder.add_game(&played, None).unwrap();
        assert_eq!(builder.to_bytes().unwrap()[8..10], stored.to_be_bytes(), "{fen}");
        assert_eq!(builder.counts(&position(fen))[0].mv, played.moves()[0]);
    }
}

#[test]
fn large_weights_are_scaled_in_proportion() {
    let mut builder = BookBuilder::default();
    for (mv, games) in [("e4", 70_000), ("d4", 35_000), ("a3", 1)] {
        let game = game(START, mv);
        (0..games).for_each(|_| builder.add_game(&game, Some(Outcome::Win(Side::White))).unwrap());
    }
    assert_eq!(counts(&builder, "")[0], "e2e4 70000 +70000 =0 -0");
    assert_eq!(weights(&builder, ""), ["e2e4 46667", "d2d4 23334", "a2a3 1"]);
}

#[test]
fn the_bytes_do_not_depend_on_the_order_of_the_games() {
    let games: Vec<Game> = (0..3_000).map(|seed| random_game(Position::start(), seed % 2_000, 30)).collect();
    let (mut forwards, mut backwards) = (BookBuilder::default(), BookBuilder::default());
    games.iter().for_each(|game| forwards.add_game(game, None).unwrap());
    games.iter().rev().for_each(|game| backwards.add_game(game, None).unwrap());
    assert!(forwards.to_bytes() == backwards.to_bytes());
    let first = forwards.counts(&Position::start()).into_iter().find(|counts| counts.mv == uci("e2e4")).unwrap();
    let plays_it = |game: &&Game| {
        game.positions().iter().zip(game.moves()).any(|(at, &mv)| (at.key(), mv) == (game.start().key(), first.mv))
    };
    assert_eq!(first.games as usize, games.iter().filter(plays_it).count());
}

#[test]
fn other_armies_are_counted_but_not_written() {
    let (mut builder, played) =
        (BookBuilder::default(), random_game(Position::start_sanki(Army::Ogi, Army::Ogi), 1, 40));
    builder.add_game(&played, Some(Outcome::Draw)).unwrap();
    for (position, &mv) in played.positions().iter().zip(played.moves()) {
        assert!(builder.counts(position).iter().any(|counts| (counts.mv, counts.draws) == (mv, 1)));
    }
    assert_eq!(builder.to_bytes(), Ok(vec![]));
}

#[test]
fn the_variations_of_a_record_with_no_result_count_unasked() {
    let builder = built("1. e4 (1. d4 d5) 1... e5 *", |_| ());
    assert_eq!(weights(&builder, ""), ["d2d4 1", "e2e4 1"]);
    assert_eq!(weights(&builder, "d4"), ["d7d5 1"]);
}

#[test]
fn a_position_whose_moves_all_lost_still_has_a_pick() {
    let builder = built("1. e4 e5 2. f4 0-1\n1. e4 c5 0-1\n1. d4 d5 0-1", |_| ());
    assert_eq!(weights(&builder, ""), ["e2e4 2", "d2d4 1"]);
    let book = Book::from_bytes(&builder.to_bytes().unwrap()).unwrap();
    assert_eq!(book.pick(game(START, "e4 e5").position(), 1), Some(uci("f2f4")));
}

#[test]
fn a_mate_counts_as_a_win_whatever_the_result_says() {
    for result in ["0-1", "1/2-1/2", "*"] {
        let text = format!("[Result \"{result}\"]\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# {result}");
        assert_eq!(counts(&built(&text, |_| ()), ""), ["e2e4 1 +1 =0 -0"], "{result}");
    }
}
