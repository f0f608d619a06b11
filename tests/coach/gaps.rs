//! The likely replies that a repertoire does not cover.

use std::collections::HashSet;

use chess::bot::people::predict_moves;
use chess::coach::Gap;
use chess::records::Repertoire;
use chess::{Game, Side};

use crate::line;
use crate::support::{START, game};

fn gaps(side: Side, text: &str, from: &str, most: usize) -> Vec<Gap> {
    let mut repertoire = Repertoire::new(side);
    repertoire.add_record(&text.parse().unwrap()).unwrap();
    repertoire.gaps(&game(START, from), 1400, most).unwrap()
}

fn has(gaps: &[Gap], moves: &str) -> bool {
    gaps.iter().any(|gap| gap.line == line(START, moves))
}

#[test]
fn they_are_all_the_unanswered_replies_by_the_chance_of_their_line() {
    let all = gaps(Side::Black, "1. e4 c6 2. d4 d5 *", "", usize::MAX);
    let replies = |moves| game(START, moves).position().legal_moves().len();
    assert_eq!(all.len(), replies("") - 1 + replies("e4 c6") - 1 + replies("e4 c6 d4 d5"));
    assert!(all.is_sorted_by(|one, other| one.ppm >= other.ppm));
    for gap in &all {
        let (mut game, mut chance) = (Game::default(), 1.0);
        for &mv in &gap.line {
            if game.position().side_to_move() == Side::White {
                chance *=
                    f64::from(predict_moves(&game, 1400).unwrap().iter().find(|it| it.mv == mv).unwrap().ppm) / 1e6;
            }
            game.play(mv).unwrap();
        }
        assert!((chance * 1e6 - f64::from(gap.ppm)).abs() < 3.0, "{gap:?}");
    }
    assert_eq!(all[0].line, line(START, "d4"));
    assert_eq!(gaps(Side::Black, "1. e4 c6 2. d4 d5 *", "", 5), all[..5]);
}

#[test]
fn a_reply_that_transposes_into_a_prepared_line_is_no_gap() {
    let text = "1. d4 d5 (1... e6 2. c4) 2. c4 e6 3. Nc3 *";
    let all = gaps(Side::White, text, "", usize::MAX);
    assert!(has(&all, "d4 e6 c4 Nf6") && has(&all, "d4 d5 c4 e6 Nc3 Nf6") && !has(&all, "d4 e6 c4 d5"));
    let end = |gap: &Gap| gap.line.iter().fold(Game::default(), |mut game, &mv| game.play(mv).map(|()| game).unwrap());
    assert_eq!(HashSet::<u64>::from_iter(all.iter().map(|gap| end(gap).position().key())).len(), all.len());
}

#[test]
fn a_reply_that_is_listed_with_no_answer_is_a_gap_unless_it_ends_the_game() {
    assert!(has(&gaps(Side::White, "1. e4 e5 *", "", 3), "e4 e5"));
    let all = gaps(Side::White, "1. f3 e5 2. g4 Qh4# *", "", usize::MAX);
    assert!(has(&all, "f3 e5 g4 d5") && !has(&all, "f3 e5 g4 Qh4#"));
}

#[test]
fn they_begin_at_the_games_position_and_a_line_that_repeats_has_an_end() {
    let from_there = gaps(Side::White, "1. e4 e5 2. Nf3 *", "e4 e5", 1);
    assert_eq!(from_there[0].line, line(START, "e4 e5 Nf3 Nc6")[2..]);
    assert_eq!(gaps(Side::White, "1. e4 *", "d4 d5", 9), []);
    assert_eq!(gaps(Side::White, "1. Nf3 Nf6 2. Ng1 Ng8 *", "", usize::MAX).len(), 19 + 21);
}
