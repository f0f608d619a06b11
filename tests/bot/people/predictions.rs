use std::collections::HashSet;

use chess::Game;
use chess::bot::people::{MAX_RATING, MIN_RATING, predict_moves};
use chess::internals::Cpu;

use crate::support::{FOOLS_MATE, KIWIPETE, game, position, varied_games};

fn percent(game: &Game, rating: u32, text: &str) -> u32 {
    let mv = game.position().parse_move(text).unwrap();
    predict_moves(game, rating).unwrap().iter().find(|prediction| prediction.mv == mv).unwrap().ppm / 10_000
}

#[test]
fn every_legal_move_has_a_chance_and_the_likeliest_comes_first() {
    let wild = [
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
        "R1I2R2/1ibTI2t/7I/8/5i2/2K^5/T7/3k^3i 4B4F4I4N3R/4b4f4i4n3r J/j",
    ];
    let games = varied_games().into_iter().chain(wild.map(|text| game(text, "")));
    for (game, rating) in games.zip([0, 450, 1234, 2900, u32::MAX].into_iter().cycle()) {
        let (predictions, legal) = (predict_moves(&game, rating).unwrap(), game.position().legal_moves());
        assert_eq!(predictions.len(), legal.len());
        assert_eq!(predictions.iter().map(|it| it.mv).collect::<HashSet<_>>(), legal.iter().copied().collect());
        assert_eq!(predictions.iter().map(|it| it.ppm).sum::<u32>(), 1_000_000);
        assert!(predictions.is_sorted_by(|a, b| a.ppm >= b.ppm) && predictions.iter().all(|it| it.ppm > 0));
    }
    assert_eq!(predict_moves(&game("startpos", FOOLS_MATE), 1500).unwrap(), []);
}

#[test]
fn every_path_gives_the_same_chances() {
    let on = |cpu| predict_moves(&Game::new(position(KIWIPETE).with_cpu(cpu)), 1337).unwrap();
    assert!(Cpu::available().all(|cpu| on(cpu) == on(Cpu::detect())));
}

#[test]
fn a_rating_out_of_range_means_the_nearest() {
    let at = |rating| predict_moves(&game(KIWIPETE, ""), rating).unwrap();
    assert_eq!((at(0), at(9999)), (at(MIN_RATING), at(MAX_RATING)));
}

#[test]
fn it_knows_what_every_club_player_knows_of_beginners() {
    let start = game("startpos", "");
    assert!(percent(&start, 900, "e4") + percent(&start, 900, "d4") > 70);
    let sicilian = game("startpos", "e4");
    assert!(percent(&sicilian, 2200, "c5") > 2 * percent(&sicilian, 800, "c5"));
    let scholar = game("startpos", "e4 e5 Bc4 Nc6 Qh5");
    assert!(percent(&scholar, 300, "Nf6") > percent(&scholar, 1900, "Nf6"));
    let free_queen = game("startpos", "e4 e5 Nf3 Qh4");
    assert!([300, 900, 1900].map(|rating| percent(&free_queen, rating, "Nxh4")).is_sorted_by(|a, b| a < b));
}

#[test]
fn it_serves_chess960() {
    let retake = game("bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1", "b3 Ng6 Bxg7+");
    assert!(percent(&retake, 1500, "Rxg7") + percent(&retake, 1500, "Kxg7") > 90);
}

#[test]
fn many_earlier_positions_do_not_push_out_the_games_own() {
    let mut repeating = game("startpos", "Nf3 Nf6 Ng1 Ng8");
    let expected = predict_moves(&repeating, 1500).unwrap();
    (0..200).for_each(|_| repeating.add_earlier_position(&position(KIWIPETE), 1).unwrap());
    assert_eq!(predict_moves(&repeating, 1500).unwrap(), expected);
}
