//! Mistakes that are tried again.

use chess::coach::{Catalogue, Learner};
use chess::pgn::Record;
use chess::{ErrorKind, Limits, MoveClass, Review, Side, Strength};

use crate::review::reviewed;
use crate::support::{game, uci};

const SCHOLARS_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

/// Whether the move is right, and the comment on it.
fn attempt(review: &Review, ply: usize, mv: &str) -> (bool, String) {
    let mut attempt = review.retry(ply, uci(mv)).unwrap();
    while !attempt.step().unwrap() {}
    let verdict = &attempt.verdicts()[0];
    (verdict.class <= MoveClass::Good, Catalogue::default().text(&verdict.messages(), attempt.learner_side()))
}

#[test]
fn an_exercise_accepts_any_good_move_and_keeps_the_answer_from_a_wrong_one() {
    let searched = reviewed(&game("startpos", SCHOLARS_MATE));
    let mut record: Record = SCHOLARS_MATE.parse().unwrap();
    searched.annotate(&mut record).unwrap();
    let saved = record.to_string().parse().unwrap();
    for review in [Review::from_record(&saved, &Strength::default(), &Limits::nodes(5_000)).unwrap(), searched] {
        assert_eq!(review.exercises().collect::<Vec<_>>(), [5]);
        for defence in ["g7g6", "d8e7"] {
            let (is_right, comment) = attempt(&review, 5, defence);
            assert!(is_right && comment.starts_with("Right."), "{defence}: {comment}");
        }
        for (mv, ending) in [("a7a6", "Try again."), ("g8f6", "Look for a better one.")] {
            let (is_right, comment) = attempt(&review, 5, mv);
            assert!(!is_right && comment.contains("Qxf7#") && comment.ends_with(ending), "{comment}");
            assert!(!["g6", "Qe7", "Qf6"].iter().any(|answer| comment.contains(answer)), "{comment}");
        }
    }
}

#[test]
fn a_missed_tactic_is_not_given_away_and_counts_once() {
    let review = reviewed(&game("r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w", "g3 g6 g4"));
    assert!(review.exercises().any(|ply| ply == 0) && review.exercises().all(|ply| ply != 2));
    let (is_right, comment) = attempt(&review, 0, "e2e4");
    assert!(!is_right && !comment.contains("Nc7") && !comment.contains("fork"), "{comment}");
    let (is_right, comment) = attempt(&review, 0, "d5c7");
    assert!(is_right && comment.contains("fork"), "{comment}");
}

#[test]
fn exercises_are_the_learners_and_not_of_a_lost_game() {
    // White hangs a bishop, and then, in a lost position, the queen.
    let mut review = reviewed(&game("startpos", "e4 d5 Ba6 Nxa6 Qg4 Bxg4"));
    assert!(review.verdicts()[4].class >= MoveClass::Mistake);
    assert_eq!(review.exercises().collect::<Vec<_>>(), [2]);
    review.set_learner(Learner { side: Some(Side::Black), ..Learner::default() });
    assert_eq!(review.exercises().count(), 0);
    assert_eq!(review.retry(6, uci("a2a3")).unwrap_err().kind(), ErrorKind::NoSuchPly);
    assert_eq!(review.retry(2, uci("a2a5")).unwrap_err().kind(), ErrorKind::IllegalMove);
}

#[test]
fn a_review_gives_the_position_of_each_exercise() {
    let game = game("startpos", SCHOLARS_MATE);
    let review = reviewed(&game);
    (0..=7).for_each(|ply| assert_eq!(review.position(ply), game.position_at(ply)));
    assert_eq!(review.position(8).unwrap_err().kind(), ErrorKind::NoSuchPly);
    assert!(review.retry(5, uci("f7f6")).unwrap_err().to_string().contains("pinned"));
}
