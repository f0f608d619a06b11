use chess::Position;
use chess::bot::{Chances, MATE_SCORE};

#[test]
fn chances_add_up_are_symmetric_and_rise_with_the_score() {
    let of = |score| Chances::of(&Position::start(), score);
    for score in -2000..2000 {
        assert_eq!(of(score).win + of(score).draw + of(score).loss, 1000);
        assert!(of(score).win == of(-score).loss && of(score + 1).win >= of(score).win);
    }
    assert_eq!((of(MATE_SCORE).win, of(i32::MIN).loss), (1000, 1000));
}
