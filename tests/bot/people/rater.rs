use chess::bot::people::Rater;
use chess::{ErrorKind, Outcome, Side};

use crate::support::{game, uci};

/// Fischer against Spassky, Reykjavik 1972, the sixth game.
const MASTERS: &str = "c4 e6 Nf3 d5 d4 Nf6 Nc3 Be7 Bg5 O-O e3 h6 Bh4 b6 cxd5 Nxd5 Bxe7 Qxe7 Nxd5 exd5 Rc1 Be6 Qa4 c5 \
    Qa3 Rc8 Bb5 a6 dxc5 bxc5 O-O Ra7 Be2 Nd7 Nd4 Qf8 Nxe6 fxe6 e4 d4 f4 Qe7 e5 Rb8 Bc4 Kh8 Qh3 Nf8 b3 a5 f5 exf5 Rxf5";
const CHILDREN: &str = "e4 e5 Qh5 g6 Qh3 d6 a4 Bxh3 Ra3 Bg4 Rf3 Bxf3 Bb5+ c6 Bxc6+ Nxc6 h4 Bxg2 Rh3 Bxh3 f3 Qxh4+";

#[test]
fn a_champion_is_rated_far_above_a_child_and_more_moves_make_it_surer() {
    let estimate = |moves| {
        let mut rater = Rater::new();
        rater.add_game(&game("startpos", moves), Side::White).unwrap();
        rater.estimate()
    };
    let (master, child, nobody) = (estimate(MASTERS), estimate(CHILDREN), estimate(""));
    assert!(master.rating > 1800 && child.rating < 900, "{master:?} {child:?}");
    assert!(master.uncertainty < nobody.uncertainty && (master.moves, nobody.moves) == (27, 0));
}

#[test]
fn a_game_counts_as_its_moves_do_and_an_illegal_move_not_at_all() {
    let (mut whole, mut by_moves) = (Rater::new(), Rater::new());
    whole.add_game(&game("startpos", "e4 e5 Nf3 d6 d4"), Side::Black).unwrap();
    by_moves.add_move(&game("startpos", "e4"), uci("e7e5")).unwrap();
    by_moves.add_move(&game("startpos", "e4 e5 Nf3"), uci("d7d6")).unwrap();
    assert_eq!(by_moves.add_move(&game("startpos", ""), uci("e2e5")).unwrap_err().kind(), ErrorKind::IllegalMove);
    assert_eq!(whole, by_moves);
}

/// Adds games against one rating, of which the player wins `wins` in every four and loses the rest.
fn add_results(rater: &mut Rater, games: usize, wins: usize, opponent: u32) {
    for number in 0..games {
        let winner = if number % 4 < wins { Side::Black } else { Side::White };
        rater.add_result(Side::Black, Outcome::Win(winner), opponent).unwrap();
    }
}

fn seasoned() -> Rater {
    let mut rater = Rater::new();
    rater.add_game(&game("startpos", MASTERS), Side::White).unwrap();
    add_results(&mut rater, 40, 2, 1830);
    rater
}

/// By Elo's formula, a score of 75% is a lead of 400 log10(3), or 191 points.
#[test]
fn results_give_the_rating_that_elos_formula_does() {
    for (wins, opponent, expected) in [(2, 1000, 1000), (2, 1234, 1234), (3, 2000, 2191), (1, 600, 409)] {
        let mut rater = Rater::new();
        add_results(&mut rater, 200, wins, opponent);
        let estimate = rater.estimate();
        assert!(estimate.rating.abs_diff(expected) < 25 && (40..70).contains(&estimate.uncertainty), "{estimate:?}");
        assert_eq!((estimate.moves, estimate.results), (0, 200));
    }
    let mut rater = Rater::new();
    (0..100).for_each(|_| rater.add_result(Side::White, Outcome::Draw, 1900).unwrap());
    assert!(rater.estimate().rating.abs_diff(1900) < 15);
}

#[test]
fn it_follows_a_player_who_improves_however_long_the_past() {
    let mut rater = Rater::new();
    add_results(&mut rater, 2000, 2, 1000);
    add_results(&mut rater, 160, 2, 1400);
    assert!(rater.estimate().rating.abs_diff(1400) < 60, "{:?}", rater.estimate());
}

#[test]
fn new_moves_outweigh_as_many_old_ones() {
    let after = |first, second| {
        let mut rater = Rater::new();
        for moves in [first, second] {
            let game = game("startpos", moves);
            (0..300 / game.ply()).for_each(|_| rater.add_game(&game, Side::White).unwrap());
        }
        rater.estimate().rating
    };
    assert!(after(CHILDREN, MASTERS) > after(MASTERS, CHILDREN));
}

#[test]
fn days_make_it_less_sure_and_in_the_end_it_knows_nothing() {
    let (mut rater, before) = (seasoned(), seasoned().estimate());
    rater.fade(0);
    assert_eq!(rater, seasoned());
    rater.fade(180);
    // Half the evidence leaves up to √2 times the deviation.
    let after = rater.estimate();
    assert!((125..=142).contains(&(100 * after.uncertainty / before.uncertainty)), "{before:?} {after:?}");
    assert!(after.rating.abs_diff(before.rating) < 20);
    rater.fade(u32::MAX);
    assert!(
        rater.estimate().rating.abs_diff(Rater::new().estimate().rating) < 10 && rater.estimate().uncertainty > 450
    );
}

#[test]
fn a_result_against_no_rating_is_refused() {
    let mut rater = seasoned();
    for rating in [0, 99, 3001] {
        assert_eq!(
            rater.add_result(Side::White, Outcome::Draw, rating).unwrap_err().kind(),
            ErrorKind::InvalidArgument
        );
    }
    assert_eq!(rater, seasoned());
}

#[test]
fn a_saved_rater_comes_back_the_same_from_a_file_as_people_save_it() {
    for rater in [Rater::new(), seasoned()] {
        for text in [rater.to_string(), format!("\u{feff}{rater}\r\n")] {
            assert_eq!(text.parse::<Rater>().unwrap(), rater);
        }
    }
}

/// Never change the sample. Its numbers are parabolas, so they stand for normal distributions: the moves' has a mean of
/// 1100 and a deviation of 200, and the results' has 1300 and 100. With the prior, that is a rating of 1276 within 91.
#[test]
fn a_rater_of_version_1_is_read() {
    let text = include_str!("rater-1.txt");
    let rater: Rater = text.parse().unwrap();
    let estimate = rater.estimate();
    assert_eq!((estimate.moves, estimate.results), (312, 9));
    assert!(estimate.rating.abs_diff(1276) <= 3 && estimate.uncertainty.abs_diff(91) <= 3, "{estimate:?}");
    assert_eq!(rater.to_string(), text.trim_end());
}

#[test]
fn a_damaged_rater_is_refused_with_the_cause() {
    let text = seasoned().to_string();
    let cause = |text: &str| {
        let error = text.parse::<Rater>().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::RaterFormat);
        error.to_string()
    };
    for at in 0..text.len() {
        cause(&text[..at]);
        cause(&format!("{}{}{}", &text[..at], if &text[at..=at] == "7" { 8 } else { 7 }, &text[at + 1..]));
    }
    assert!(cause("1500").contains("not a saved rater") && cause(&text.replacen(" 1 ", " 2 ", 1)).contains("version"));
    assert!(cause(&text[..40]).contains("cut short") && cause(&format!("{text} {text}")).contains("more text"));
}

#[test]
fn any_stored_numbers_give_a_rating_in_range_and_fit_the_buffer() {
    let mut random = fastrand::Rng::with_seed(1);
    for largest_percent in (0..=100).step_by(2) {
        let numbers =
            [(); 32].map(|_| if random.u32(..100) < largest_percent { u32::MAX } else { random.u32(..) >> 12 });
        let sum = numbers.into_iter().fold(0, u32::wrapping_add);
        let mut rater: Rater =
            format!("libchess-rater 1 {} {sum}", numbers.map(|it| it.to_string()).join(" ")).parse().unwrap();
        assert!((100..=3000).contains(&rater.estimate().rating) && rater.to_string().len() < 512);
        add_results(&mut rater, 1, 1, 3000);
        assert!((100..=3000).contains(&rater.estimate().rating));
    }
}
