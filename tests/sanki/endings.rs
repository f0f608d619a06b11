//! The endings that need a history, and others that the vectors lack.

use chess::{ErrorKind, Game, Outcome, Side, Status};

use crate::reference::RefereedGame;
use crate::support::{feen, in_every_pairing, play};

/// The status after some moves, on which the reference agrees after every ply.
fn refereed_status(start: &str, moves: &str) -> Status {
    let mut refereed = RefereedGame::new(feen(start));
    refereed.play_all(moves);
    refereed.status
}

fn status_from_counters(start: &str, halfmove_clock: u32, plies: u32, moves: &str) -> Status {
    let mut game = Game::new(feen(start).with_counters(halfmove_clock, plies).unwrap());
    play(&mut game, moves);
    game.status()
}

/// Plays quiet moves to positions not seen before, and one of `resets` whenever the clock reaches 90.
fn wander(start: &str, resets: &str) -> RefereedGame {
    let (mut refereed, mut resets) = (RefereedGame::new(feen(start)), resets.split_whitespace());
    let mut seen = vec![refereed.game.position().key()];
    while refereed.status == Status::Ongoing {
        let position = *refereed.game.position();
        if position.halfmove_clock() >= 90
            && position.side_to_move() == Side::White
            && let Some(reset) = resets.next()
        {
            refereed.play_all(reset);
            continue;
        }
        let own_ranks = if position.side_to_move() == Side::White { 0..2 } else { 6..8 };
        let is_idle = |mv: chess::Move| {
            let next = position.play(mv).unwrap();
            own_ranks.contains(&mv.to().rank()) && next.halfmove_clock() > 0 && !seen.contains(&next.key())
        };
        refereed.play(refereed.legal_moves().iter().find(|(mv, _)| is_idle(*mv)).unwrap());
        seen.push(refereed.game.position().key());
    }
    refereed
}

#[test]
fn the_third_occurrence_ends_the_game() {
    for start in in_every_pairing("7k^/8/8/8/8/8/8/R3K^3") {
        let lap = "a1-a2 h8-g8 a2-a1 g8-h8 ";
        assert_eq!(refereed_status(&start, &format!("{lap}a1-a3 h8-h7 a3-a1")), Status::Ongoing, "{start}");
        assert_eq!(refereed_status(&start, &format!("{lap}a1-a3 h8-h7 a3-a1 h7-h8")), Status::Repetition, "{start}");
    }
}

#[test]
fn drops_repeat_a_position_across_captures() {
    let (start, lap) =
        ("7k^/r7/8/8/8/8/R7/6K^1 F/ J/j", "F*a4 a7+a4/f g1-f1 a4-a7 f1-g1 f*a5 a2+a5/F h8-g8 a5-a2 g8-h8 ");
    assert_eq!(refereed_status(start, lap), Status::Ongoing);
    assert_eq!(refereed_status(start, &lap.repeat(2)), Status::Repetition);
}

#[test]
fn a_soldier_repeats_a_position_although_its_steps_reset_the_clock() {
    let moves = "d5-e5 h8-g8 e5-d5 g8-h8 ".repeat(2);
    assert_eq!(refereed_status("7k^/8/8/3S4/8/8/8/G^7 / C/w", &moves), Status::Repetition);
}

#[test]
fn a_position_that_has_lost_a_right_is_a_new_one() {
    let (start, lap) = ("4k^3/8/8/8/8/8/8/4K^2+R / J/w", "h1-h2 e8-d8 h2-h1 d8-e8 ");
    assert_eq!(refereed_status(start, &lap.repeat(2)), Status::Ongoing);
    assert_eq!(refereed_status(start, &format!("{}h1-h2", lap.repeat(2))), Status::Repetition);
    let [fresh, dropped] = ["+F", "F"].map(|fu| feen(&format!("4k^3/8/8/8/8/8/{fu}7/4K^3 / J/w")));
    assert_ne!(fresh.key(), dropped.key());
}

#[test]
fn a_hundred_idle_plies_end_the_game() {
    for start in in_every_pairing("rr5k^/8/8/PPPPPPPP/8/8/8/RR5K^") {
        let finished = wander(&start, "");
        assert_eq!((finished.status, finished.game.position().plies()), (Status::MoveLimit, 100), "{start}");
    }
}

#[test]
fn six_hundred_plies_end_the_game() {
    for start in in_every_pairing("rr5k^/8/8/8/8/PPPPPPPP/8/RR5K^") {
        let finished = wander(&start, "a3-a4 b3-b4 c3-c4 d3-d4 e3-e4 f3-f4");
        assert_eq!((finished.status, finished.game.position().plies()), (Status::MoveCap, 600), "{start}");
        assert_eq!(finished.game.outcome(), Some(Outcome::Draw));
    }
}

#[test]
fn drops_and_tokin_moves_run_the_clock_and_fu_moves_reset_it() {
    let start = "7k^/8/8/T7/8/1F6/8/K^7 F/ J/j";
    for (mv, status) in [("F*e4", Status::MoveLimit), ("a5-a6", Status::MoveLimit), ("b3-b4", Status::Ongoing)] {
        assert_eq!(status_from_counters(start, 99, 200, mv), status, "{mv}");
    }
}

#[test]
fn endings_apply_in_their_order() {
    let start = "7k^/8/6K^1/8/8/8/8/R7 / W/j";
    assert_eq!(status_from_counters(start, 99, 599, "a1-a8"), Status::Checkmate);
    assert_eq!(status_from_counters(start, 99, 599, "a1-a2"), Status::MoveLimit);
    assert_eq!(status_from_counters(start, 98, 599, "a1-a2"), Status::MoveCap);
    assert_eq!(status_from_counters(start, 98, 598, "a1-a2"), Status::Ongoing);
    assert_eq!(status_from_counters(start, 92, 592, &"a1-a2 h8-g8 a2-a1 g8-h8 ".repeat(2)), Status::Repetition);
    assert_eq!(status_from_counters("7g^/8/8/8/8/8/8/K^7 / W/c", 100, 600, ""), Status::Insufficient);
}

#[test]
fn a_side_whose_only_move_would_be_an_uchifuzume_is_mated() {
    // Only a7 blocks the general's check, and a fu there would mate.
    let start = "g^r6/8/-K^7/8/8/8/8/8 F/ J/c";
    assert_eq!(feen(start).parse_move("F*a7").unwrap_err().kind(), ErrorKind::IllegalMove);
    assert_eq!(refereed_status(start, ""), Status::Checkmate);
    // With a bear that can take the fu the drop is only a check, and so it saves the game.
    assert_eq!(refereed_status("g^r6/8/-K^7/8/8/8/8/6b1 F/ J/c", "F*a7"), Status::Ongoing);
}

#[test]
fn out_of_check_a_side_whose_only_move_would_be_an_uchifuzume_is_stalemated() {
    // Nifu leaves only the h-file, where only h2 is empty.
    let start = "TTTTTTTT/FFFFFFTB/6Ff/7f/6ff/6fk^/6f1/7K^ F/ J/j";
    assert_eq!(refereed_status(start, ""), Status::Stalemate);
    // With g4 free for the king the drop is only a check.
    assert_eq!(refereed_status(&start.replace("6ff", "7f"), "F*h2"), Status::Ongoing);
}
