use chess::coach::{Motif, Phase};
use chess::pgn::{self, Arrow, Color, Record};
use chess::{ErrorKind, Game, Limits, MoveClass, Review, Side, Strength, review_move};

use crate::support::{game, square};

const SCHOLARS_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

pub fn reviewed(game: &Game) -> Review {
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
    for part in ["1... c5", "Nf6 $4 { [%eval #1] [%cal ", "] Blunder.", "[WhiteAccuracy \""] {
        assert!(written.contains(part), "{part} in {written}");
    }
    assert_eq!(record.root().next().unwrap().comment(), b"mine [%eval 9.99]");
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

#[test]
fn annotation_replaces_praise_of_a_blunder_and_shows_the_punishment() {
    let text = b"1. e4 e5?! 2. Bc4 Nc6 3. Qh5 Nf6! $14 4. d3?! *";
    let mut record = pgn::read(text).next().unwrap().unwrap();
    reviewed(&game("startpos", "e4 e5 Bc4 Nc6 Qh5 Nf6 d3")).annotate(&mut record).unwrap();
    let nodes: Vec<_> = record.main_line().collect();
    let [.., blunder, miss] = nodes[..] else { panic!("too few moves") };
    assert_eq!(
        (blunder.nags(), miss.nags(), record.main_line().last().unwrap().id()),
        (&[4, 14][..], &[6][..], miss.id())
    );
    let words = String::from_utf8(blunder.text()).unwrap();
    assert!(words.contains("mate in 1 with Qxf7#") && words.ends_with("had been marked !"), "{words}");
    assert!(blunder.arrows().any(|it| it == Arrow { from: square("h5"), to: square("f7"), color: Color::Red }));
    assert!(miss.alternative().is_some_and(|mate| mate.position().is_checkmate()));
}

#[test]
fn the_story_has_turning_points_phases_and_habits() {
    // Black leaves the queen to the knight, and White twice does not see it.
    let review = reviewed(&game("startpos", "e4 e5 Nf3 Qh4 Nc3 Nc6 a3 Qd8"));
    assert_eq!(review.turning_points().collect::<Vec<_>>(), [3, 4, 5, 6]);
    let [white, black] = Side::ALL.map(|side| review.oversights(side)[0]);
    assert_eq!((white.motif, white.missed, white.allowed), (Motif::HangingPiece, 2, 0));
    assert_eq!((black.motif, black.missed, black.allowed), (Motif::HangingPiece, 0, 2));
    assert_eq!(review.phase_accuracy(Side::White, Phase::Opening), review.accuracy(Side::White));
    assert_eq!(review.phase_accuracy(Side::White, Phase::Middlegame), None);

    let sound = reviewed(&game("startpos", "d4 Nf6 c4 e6 Nf3 d5 g3 Be7"));
    assert!(sound.turning_points().next().is_none() && sound.accuracy(Side::Black) > review.accuracy(Side::Black));
    assert_eq!(reviewed(&game("8/8/4k3/8/8/4K3/4P3/8 w", "Ke4")).verdicts()[0].phase, Phase::Endgame);
}
