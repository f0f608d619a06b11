use chess::pgn::{self, Record};
use chess::{ErrorKind, Game, Limits, MoveClass, Review, Side, Strength, review_move};

use crate::support::game;

const SCHOLARS_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

fn reviewed(game: &Game) -> Review {
    let mut review = Review::new(game, &Strength::default(), &Limits::nodes(5_000)).unwrap();
    while !review.step().unwrap() {}
    review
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
