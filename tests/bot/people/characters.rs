use chess::bot::{Engine, Hooks};
use chess::records::{BookBuilder, BookOptions};
use chess::{Book, Choice, Game, Limits, Outcome, Strength, Style};

use crate::support::{game, limits, uci};

fn book_of(lines: &[&str]) -> Book {
    let mut builder = BookBuilder::new(BookOptions::default());
    lines.iter().for_each(|line| builder.add_game(&game("startpos", line), Some(Outcome::Draw)).unwrap());
    Book::from_bytes(&builder.to_bytes().unwrap()).unwrap()
}

/// Moves that the model of people would hardly play, three to one.
const ODD_LINES: [&str; 4] = ["a4 h5", "a4 h5", "a4 h5", "Nh3"];

fn choice(book: Option<&Book>, game: &Game, strength: Strength, limits: &Limits) -> Choice {
    let mut engine = Engine::new(64).unwrap();
    engine.set_book(book.cloned());
    engine.search(game, &strength, limits, Hooks::default()).unwrap()
}

#[test]
fn the_seed_draws_the_books_move_at_any_strength() {
    let (book, start) = (book_of(&ODD_LINES), game("startpos", ""));
    let players = [Strength::rated(400), Strength::rated(2800).with_style(Style::Solid), Strength::default()];
    let mut commoner = 0;
    for (seed, player) in (1..=100).zip(players.iter().cycle()) {
        let played = choice(Some(&book), &start, player.with_seed(seed), &Limits::default());
        assert_eq!(Some(played.mv), book.pick(start.position(), seed));
        assert!(played.pv().len() > 1 && played.nodes < 2_000 && played.score_cp.abs() < 200);
        commoner += usize::from(played.mv == uci("a2a4"));
    }
    assert!((62..88).contains(&commoner), "{commoner}");
}

#[test]
fn out_of_the_book_it_plays_as_it_would_with_none() {
    let (book, player) = (book_of(&ODD_LINES), Strength::rated(1400).with_style(Style::Attacking).with_seed(5));
    // The second position is in the book, but has come about again.
    for game in [game("startpos", "a4 e5"), game("startpos", "Nf3 Nf6 Ng1 Ng8")] {
        let [with, without] = [Some(&book), None].map(|book| choice(book, &game, player, &Limits::default()).mv);
        assert_eq!(with, without);
    }
}

#[test]
fn root_moves_bind_the_book_and_analysis_ignores_it() {
    let (book, start) = (book_of(&ODD_LINES), game("startpos", ""));
    let played = |seed, limits: Limits| choice(Some(&book), &start, Strength::depth(4).with_seed(seed), &limits).mv;
    for seed in 1..=10 {
        assert_eq!(played(seed, Limits::default().with_root_moves([uci("e2e4"), uci("g1h3")])), uci("g1h3"));
    }
    assert_eq!(played(1, Limits::default().with_root_moves([uci("e2e4")])), uci("e2e4"));
    assert!(![uci("a2a4"), uci("g1h3")].contains(&played(1, limits(|it| it.infinite = true))));
}

#[test]
fn a_search_in_slices_follows_the_book_until_it_is_taken_away() {
    let (mut engine, game) = (Engine::new(64).unwrap(), game("startpos", "a4"));
    for book in [Some(book_of(&ODD_LINES)), None] {
        let has_book = book.is_some();
        engine.set_book(book);
        engine.begin(&game, &Strength::depth(4), &Limits::default().with_lines(3)).unwrap();
        while !engine.step(100).unwrap() {}
        assert_eq!((engine.finish().unwrap().mv == uci("h7h5"), engine.lines().count()), (has_book, 3));
    }
}
