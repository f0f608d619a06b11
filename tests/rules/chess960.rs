use chess::{ErrorKind, Position, Rules, Side, Wing};

use crate::support::{START, game, position, square};

#[test]
fn all_start_positions_are_those_of_cozy_chess() {
    for number in 0..960 {
        let (ours, theirs) = (Position::start_chess960(number).unwrap(), cozy_chess::Board::chess960_startpos(number));
        assert_eq!(ours.to_shredder_fen().unwrap(), format!("{theirs:#}"), "{number}");
        assert_eq!(Position::from_fen_with_rules(&ours.to_fen().unwrap(), Rules::Chess960), Ok(ours), "{number}");
    }
    assert_eq!(Position::start_chess960(518).unwrap().to_fen().unwrap(), START);
    assert_eq!(Position::start_chess960(960).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn no_start_position_loses_or_gains_a_right_in_silence() {
    let rights = |position: Position| Side::ALL.map(|side| Wing::ALL.map(|wing| position.castling_rook(side, wing)));
    for start in (0..960).map(|number| Position::start_chess960(number).unwrap()) {
        let shredder = start.to_shredder_fen().unwrap();
        assert_eq!(rights(position(&shredder)), rights(start), "{shredder}");
        match Position::from_fen(&start.to_fen().unwrap()) {
            Ok(standard) => assert_eq!((standard.rules(), rights(standard)), (Rules::Fide, rights(start))),
            Err(error) => assert_eq!(error.kind(), ErrorKind::AmbiguousCastling, "{shredder}"),
        }
    }
}

#[test]
fn ambiguous_flags_name_both_remedies_and_forced_rules_settle_them() {
    let fen = "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w KQkq - 0 1";
    let message = Position::from_fen(fen).unwrap_err().to_string();
    assert!(message.contains("Chess960 rules") && message.contains("remove the stale flags"), "{message}");
    let rook = |rules| Position::from_fen_with_rules(fen, rules).unwrap().castling_rook(Side::White, Wing::King);
    assert_eq!([Rules::Chess960, Rules::Fide].map(rook), [Some(square("g1")), None]);
    let by_file = Position::from_fen_with_rules(&fen.replace("KQkq", "GBgb"), Rules::Fide);
    assert_eq!(by_file.unwrap_err().kind(), ErrorKind::Castling);
}

#[test]
fn x_fen_names_the_file_only_of_an_inner_rook() {
    let inner = position("rr2k3/8/8/8/8/8/8/4K1RR w Ga - 0 1");
    assert_eq!(inner.rules(), Rules::Chess960);
    assert_eq!(inner.to_fen().unwrap(), "rr2k3/8/8/8/8/8/8/4K1RR w Gq - 0 1");
    assert_eq!(position(&inner.to_fen().unwrap()), inner);
}

#[test]
fn king_and_rook_may_swap_or_stay_when_they_castle() {
    for (before, castling, after) in
        [("5KR1 w G", "f1g1", "5RK1"), ("6KR w H", "g1h1", "5RK1"), ("3RK3 w D", "e1d1", "2KR4")]
    {
        let game = game(&format!("k7/8/8/8/8/8/8/{before}"), castling);
        assert_eq!(game.position().to_fen().unwrap(), format!("k7/8/8/8/8/8/8/{after} b - - 1 1"));
    }
}
