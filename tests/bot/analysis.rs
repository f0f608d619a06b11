//! Chances, explanations, threats and reviews.

use chess::pgn::{self, Record};
use chess::{
    Chances, ErrorKind, Game, Limits, MATE_SCORE, MoveClass, Position, Review, Side, Strength, evaluate,
    evaluate_terms, review_move, threat,
};

use crate::support::{game, strength, varied_games};

const SCHOLARS_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

fn reviewed(game: &Game) -> Review {
    let mut review = Review::new(game, &Strength::default(), &Limits::nodes(5_000)).unwrap();
    while !review.step().unwrap() {}
    review
}

#[test]
fn chances_add_up_are_symmetric_and_rise_with_the_score() {
    let of = |score| Chances::of(&Position::start(), score);
    for score in -2000..2000 {
        assert_eq!(of(score).win + of(score).draw + of(score).loss, 1000);
        assert!(of(score).win == of(-score).loss && of(score + 1).win >= of(score).win);
    }
    assert_eq!((of(MATE_SCORE).win, of(i32::MIN).loss), (1000, 1000));
}

#[test]
fn the_parts_add_up_to_the_evaluation() {
    for (game, material) in varied_games().iter().zip([100, 0, i32::MAX].into_iter().cycle()) {
        let strength = strength(|it| it.weights.material = material);
        let it = evaluate_terms(game.position(), &strength).unwrap();
        let sum = it.material + it.hand + it.placement + it.royal_safety + it.structure + it.mobility + it.residual;
        assert_eq!([sum, it.total], [evaluate(game.position(), &strength).unwrap(); 2]);
    }
}

#[test]
fn the_threat_is_the_opponents_best_move_after_a_pass() {
    let find =
        |moves| threat(&game("startpos", moves), &Strength::depth(3), &Limits::default(), chess::Hooks::default());
    let mate = find("e4 e5 Bc4 Nc6 Qh5").unwrap();
    assert_eq!((mate.mv.to_string().as_str(), mate.mate_in), ("h5f7", 1));
    assert_eq!(find("e4 f5 Qh5+").unwrap_err().kind(), ErrorKind::NotFound);
}

#[test]
fn a_review_finds_the_blunder_and_the_mate() {
    let review = reviewed(&game("startpos", SCHOLARS_MATE));
    let [.., blunder, mate] = review.verdicts() else { panic!("too few verdicts") };
    assert_eq!(
        (blunder.class, blunder.played.mate_in, mate.class, mate.loss_cp),
        (MoveClass::Blunder, -1, MoveClass::Best, 0)
    );
    assert!(review.accuracy(Side::White) > review.accuracy(Side::Black) && review.verdicts().len() == 7);
    assert_eq!(reviewed(&game("startpos", "e4")).accuracy(Side::Black), None);
    let illegal = review_move(&game("startpos", ""), "e2e5".parse().unwrap(), &Strength::default(), &Limits::default());
    assert_eq!(illegal.unwrap_err().kind(), ErrorKind::IllegalMove);
}

#[test]
fn annotation_keeps_the_records_own_notes_and_can_be_repeated() {
    let text = b"1. e4 {mine [%eval 9.99]} e5 (1... c5) 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
    let mut record = pgn::read(text).next().unwrap().unwrap();
    let review = reviewed(&game("startpos", SCHOLARS_MATE));
    review.annotate(&mut record).unwrap();
    let written = String::from_utf8(record.to_text().unwrap()).unwrap().replace('\n', " ");
    for part in ["mine [%eval 0.", "1... c5", "Nf6 $4", "[%eval #1] Blunder.", "[WhiteAccuracy \""] {
        assert!(written.contains(part) && !written.contains("9.99"), "{part} in {written}");
    }
    let once = record.clone();
    review.annotate(&mut record).unwrap();
    assert_eq!(
        record.main_line().map(|node| node.nags()).collect::<Vec<_>>(),
        once.main_line().map(|node| node.nags()).collect::<Vec<_>>()
    );
    assert_eq!(record.to_text().unwrap(), once.to_text().unwrap());

    let mut other = Record::from_game(&game("startpos", "e4 c5")).unwrap();
    let before = other.to_text().unwrap();
    assert_eq!(review.annotate(&mut other).unwrap_err().kind(), ErrorKind::InvalidArgument);
    assert_eq!(other.to_text().unwrap(), before);
}
