//! A repertoire's moves, and where a game left it.

use chess::pgn::{self, Record};
use chess::records::Repertoire;
use chess::{Position, Side};

use crate::support::{START, game, position, random_game, varied_positions};

const QUEENS_GAMBIT: &str = "1. d4 d5 (1... Nf6 2. c4 e6 3. Nc3 d5 4. cxd5) 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 *";

fn repertoire(side: Side, text: &str) -> Repertoire {
    let mut repertoire = Repertoire::new(side);
    pgn::read(text.as_bytes()).for_each(|record| repertoire.add_record(&record.unwrap()).unwrap());
    repertoire
}

fn moves(repertoire: &Repertoire, after: &str) -> Vec<String> {
    repertoire.moves(game(START, after).position()).iter().map(ToString::to_string).collect()
}

fn departure(repertoire: &Repertoire, moves: &str) -> Option<(usize, Side, String, bool)> {
    repertoire.departure(&game(START, moves)).map(|it| (it.ply, it.side, it.mv.to_string(), it.is_past_end))
}

#[test]
fn a_position_has_the_moves_of_every_line_that_reaches_it() {
    let white = repertoire(Side::White, QUEENS_GAMBIT);
    assert_eq!(moves(&white, "d4"), ["d7d5", "g8f6"]);
    // This order is in neither line, and the last move is a double step with no capture en passant.
    assert_eq!(moves(&white, "c4 e6 Nc3 Nf6 d4 d5"), ["c1g5", "c4d5"]);
    assert_eq!(moves(&white, "c4 e6 Nc3 Nf6"), [""; 0]);
}

#[test]
fn adding_a_record_again_changes_nothing() {
    let twice = repertoire(Side::Black, "1. e4 c5 (1... e5) *\n\n1. e4 e6 (1... e5) *\n\n1. e4 c5 (1... e5) *");
    assert_eq!(moves(&twice, "e4"), ["c7c5", "e7e5", "e7e6"]);
}

#[test]
fn the_players_own_bad_moves_are_warnings_and_the_opponents_are_prepared_for() {
    let white =
        repertoire(Side::White, "1. e4 e5 2. Nf3 (2. Ke2?? Nf6) (2. f4?!) 2... f6? (2... -- 3. Nxe5) 3. Nxe5 *");
    assert_eq!(moves(&white, "e4 e5"), ["g1f3", "f2f4"]);
    assert_eq!(moves(&white, "e4 e5 Ke2"), [""; 0]);
    assert_eq!(moves(&white, "e4 e5 Nf3"), ["f7f6"]);
    assert_eq!(moves(&white, "e4 e5 Nf3 f6"), ["f3e5"]);
}

#[test]
fn a_reviews_lines_and_marks_are_not_the_players() {
    let mut record: Record = "1. f3 e5 2. g4 Qh4# 0-1".parse().unwrap();
    let mut review = chess::Review::from_record(&record, &Default::default(), &chess::Limits::nodes(500)).unwrap();
    while !review.step().unwrap() {}
    review.annotate(&mut record).unwrap();
    assert!(record.to_string().contains("(2."));
    assert_eq!(moves(&repertoire(Side::White, &record.to_string()), "f3 e5"), ["g2g4"]);
}

#[test]
fn a_game_leaves_it_after_the_last_position_that_it_has() {
    let white = repertoire(Side::White, QUEENS_GAMBIT);
    for (played, expected) in [
        ("", None),
        ("d4 d5 c4", None),
        ("c4 e6 Nc3 Nf6 d4 d5 Bg5 Be7 e3", None),
        ("d4 d5 Bf4 c5", Some((2, Side::White, "c1f4", false))),
        ("d4 d5 c4 c6 Nc3", Some((3, Side::Black, "c7c6", false))),
        ("c4 e6 Nc3 Nf6 d4 d5 Bg5 h6", Some((7, Side::Black, "h7h6", false))),
        ("d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3", Some((9, Side::Black, "e8g8", true))),
    ] {
        assert_eq!(departure(&white, played), expected.map(|it| (it.0, it.1, it.2.into(), it.3)), "{played}");
    }
    assert_eq!(departure(&Repertoire::new(Side::Black), "e4"), Some((0, Side::White, "e2e4".into(), true)));
}

#[test]
fn a_chapter_may_begin_at_any_position_under_any_rules() {
    let mut starts: Vec<Position> = varied_positions().into_iter().step_by(80).collect();
    starts.push(position("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"));
    for (start, seed) in starts.into_iter().zip(0..) {
        let (line, mut repertoire) = (random_game(start, seed, 6), Repertoire::new(Side::White));
        repertoire.add_record(&Record::from_game(&line).unwrap()).unwrap();
        assert!(
            line.positions().iter().zip(line.moves()).all(|(position, mv)| repertoire.moves(position).contains(mv))
        );
        assert_eq!(repertoire.departure(&line), None);
    }
}
