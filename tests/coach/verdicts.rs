use chess::coach::{Puzzle, review_move_with_tablebase};
use chess::endgames::{Tablebase, Wdl};
use chess::eval::MAX_EVALUATION;
use chess::{Limits, MoveClass, Review, Strength, Style, review_move};

use crate::support::{game, uci};
use crate::{verdict, writer};

#[test]
fn a_side_that_is_far_ahead_can_make_a_mistake() {
    for (fen, mv) in [
        ("6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w", "h3"),
        ("8/8/8/4k3/R7/8/8/4K2R w", "Re4+"),
        ("6k1/5pp1/7p/8/8/8/5PPP/R3Q1K1 w", "Qe6"),
        // Or far behind.
        ("1r4k1/q4ppp/8/8/8/8/5PPP/2R3K1 w", "Rc6"),
    ] {
        let verdict = verdict(fen, mv);
        assert!(verdict.class >= MoveClass::Mistake && verdict.reason.is_some(), "{mv} in {fen}: {verdict:?}");
    }
}

#[test]
fn a_trade_that_simplifies_a_win_is_no_mistake() {
    for (fen, mv) in [
        ("4rk2/5ppp/8/8/8/8/4QPPP/R5K1 w", "Qxe8+"),
        ("8/5k2/4n3/8/8/8/PPP1R3/1K6 w", "Rxe6"),
        ("8/8/5k2/6p1/8/8/Q7/K5R1 w", "Rxg5"),
    ] {
        assert!(verdict(fen, mv).class < MoveClass::Mistake, "{mv} in {fen}");
    }
}

#[test]
fn letting_a_position_come_again_is_no_draw() {
    // After Qc1+ Ka2 Qd2+ the king can still run to b1. Stockfish gives Black five pawns.
    let verdict = verdict("8/8/pK2p3/3p3p/qp6/8/k2Q4/8 b", "Ka3");
    assert!(verdict.played.score_cp > 200 && verdict.class < MoveClass::Blunder, "{verdict:?}");
}

#[test]
fn a_verdict_follows_the_tables() {
    // They say that a rook always beats a knight, which no search would find.
    let (mut tablebase, limits) = (Tablebase::new(), Limits::nodes(3_000));
    tablebase.add("KRvKN.rtbw", writer::uniform_table("KRvKN.rtbw", [Wdl::Win, Wdl::Loss])).unwrap();
    let mut game = game("n6k/8/8/8/b7/8/8/R3K3 w", "");
    let alone = review_move_with_tablebase(&game, uci("a1a4"), &Strength::default(), &limits, &tablebase).unwrap();
    game.play(uci("a1a4")).unwrap();
    let mut review = Review::new(&game, &Strength::default(), &limits).unwrap();
    review.set_tablebase(Some(&tablebase));
    assert!(
        review.step().unwrap()
            && review.verdicts() == std::slice::from_ref(&alone)
            && alone.played.score_cp > MAX_EVALUATION
    );
}

#[test]
fn marks_stand_beside_the_class() {
    assert!(verdict("startpos", "e4 c5").marks.is_book);
    assert!(!verdict("startpos", "a3 h6 Ra2 Rh7 h3").marks.is_book);
    assert!(!verdict("startpos", "f3 e5 g4").marks.is_book);

    let forced = verdict("startpos", "e4 f5 Qh5+ g6").marks;
    assert!(forced.is_forced && !forced.is_only_move);
    let retake = verdict("startpos", "e4 d5 exd5 Qxd5 Nc3 Qe5+ Qe2 Qxe2+ Bxe2").marks;
    assert!(!retake.is_only_move, "three pieces can take back");
    let fork = verdict("r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w", "Nc7+").marks;
    assert!(fork.is_only_move && !fork.is_forced && !fork.is_brilliant && !fork.is_missed_win);
    assert!(verdict("r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w", "e4").marks.is_missed_win);

    // Réti against Tartakower, Vienna 1910: the queen goes for a double check and mate.
    let reti = "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4";
    let sacrifice = review_move(&game("startpos", reti), uci("d3d8"), &Strength::default(), &Limits::default());
    assert!(sacrifice.unwrap().marks.is_brilliant);
}

#[test]
fn an_opponents_strength_judges_as_the_default_one_does() {
    let (played, limits) = (game("startpos", "e4 e5 Nf3 Nc6 Nxe5 Nxe5"), Limits::nodes(2_000));
    let fork = game("r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w", "");
    let judgements = |strength: &Strength| {
        let mut review = Review::new(&played, strength, &limits).unwrap();
        while !review.step().unwrap() {}
        let verdict = review_move(&fork, uci("e2e4"), strength, &limits).unwrap();
        (review.verdicts().to_vec(), verdict, Puzzle::find(&fork, strength, &limits, None).unwrap())
    };
    let neutral = judgements(&Strength::default());
    for &style in Style::ALL {
        assert_eq!(judgements(&Strength::rated(900).with_style(style).with_seed(3)), neutral, "{style:?}");
    }
}
