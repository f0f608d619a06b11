use chess::rules::Wing;
use chess::{ErrorKind, Piece, PieceKind, Position, Rules, Setup, Side, Square};

use crate::support::{START, game, position, random_game, square};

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

fn rights(position: &Position) -> [[Option<Square>; 2]; 2] {
    Side::ALL.map(|side| Wing::ALL.map(|wing| position.castling_rook(side, wing)))
}

/// A FEN has no place for the rules, so one whose castling is that of standard chess reads as standard chess.
#[track_caller]
fn assert_reads_back(original: &Position) {
    let is_standard = Side::ALL.into_iter().all(|side| {
        let mut rooks = rights(original)[side].into_iter().flatten();
        rooks.all(|rook| original.king_square(side).file() == 4 && matches!(rook.file(), 0 | 7))
    });
    let mut expected = original.to_setup();
    expected.rules = if is_standard { Rules::Fide } else { Rules::Chess960 };
    for fen in [original.to_fen().unwrap(), original.to_shredder_fen().unwrap()] {
        assert_eq!(Position::from_fen(&fen), expected.build(), "{fen}");
        assert_eq!(Position::from_fen_with_rules(&fen, Rules::Chess960).as_ref(), Ok(original), "{fen}");
    }
}

#[test]
fn every_start_position_is_written_with_plain_flags_and_reads_back() {
    for start in (0..960).map(|number| Position::start_chess960(number).unwrap()) {
        assert!(start.to_fen().unwrap().ends_with(" w KQkq - 0 1"), "{start:?}");
        assert_reads_back(&start);
    }
}

#[test]
fn every_position_of_a_game_reads_back() {
    for number in 0..960 {
        let game = random_game(Position::start_chess960(number).unwrap(), number.into(), 40);
        game.positions().iter().for_each(assert_reads_back);
    }
}

#[test]
fn any_placing_of_kings_and_rooks_reads_back() {
    let (mut random, mut built) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..5_000 {
        let mut setup: Setup = "8/pppppppp/8/8/8/8/PPPPPPPP/8".parse().unwrap();
        setup.rules = Rules::Chess960;
        for (first, letters) in [(0, "RRRK"), (56, "rrrk")] {
            for letter in letters.chars() {
                setup.squares[first + random.usize(..8)] = Piece::from_letter(letter);
            }
        }
        let is_rook =
            |square: &Square| setup.squares[square.index()].is_some_and(|piece| piece.kind == PieceKind::Rook);
        setup.castling_rooks = Square::all().filter(is_rook).filter(|_| random.bool()).collect();
        built += setup.build().iter().inspect(|position| assert_reads_back(position)).count();
    }
    assert!(built > 2_000);
}

#[test]
fn plain_flags_mean_chess960_on_a_board_that_no_standard_game_has() {
    for (fen, rooks) in [
        // A full first rank in another order, a bishop behind its pawns, and a different array for each side.
        ("nrbkqbrn/pppp1ppp/8/4p3/4P3/1N6/PPPP1PPP/1RBKQBRN b KQkq - 1 2", "g1 b1 g8 b8"),
        ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w KQkq - 2 9", "h1 f1 h8 f8"),
        ("nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/QNRBKRBN w KQkq - 0 1", "f1 c1 g8 b8"),
    ] {
        let read = position(fen);
        let expected: Vec<_> = rooks.split(' ').map(|name| Some(square(name))).collect();
        assert_eq!((read.rules(), rights(&read).concat()), (Rules::Chess960, expected), "{fen}");
        assert_eq!(read.to_fen().unwrap(), fen);
    }
}

#[test]
fn flags_are_stale_where_the_sides_stand_on_different_files() {
    for (ranks, kept) in [
        (["r3k1r1", "R3K2R"], "KQq"),
        (["1r2k2r", "2R1K2R"], "Kk"),
        (["r2k3r", "R4K1R"], "-"),
        (["rnbqkbnr", "RNB1QK1R"], "kq"),
    ] {
        let fen = |flags| format!("{}/pppppppp/8/8/8/6P1/PPPPPP1P/{} w {flags} - 0 9", ranks[0], ranks[1]);
        assert_eq!(position(&fen("KQkq")).to_fen().unwrap(), fen(kept));
    }
}

#[test]
fn ambiguous_flags_name_both_remedies_and_forced_rules_settle_them() {
    let fen = "2kr3r/pppppppp/8/8/8/8/PPPPPPPP/2KR3R w Kk - 0 12";
    let message = Position::from_fen(fen).unwrap_err().to_string();
    assert!(message.contains("Chess960 rules") && message.contains("remove the stale flags"), "{message}");
    let read = |rules| Position::from_fen_with_rules(fen, rules).unwrap();
    let rook = |rules| read(rules).castling_rook(Side::White, Wing::King);
    assert_eq!([Rules::Chess960, Rules::Fide].map(rook), [Some(square("h1")), None]);
    let by_file = fen.replace("Kk", "Hh");
    assert_eq!(read(Rules::Chess960).to_fen().unwrap(), by_file);
    assert_eq!(Position::from_fen_with_rules(&by_file, Rules::Fide).unwrap_err().kind(), ErrorKind::Castling);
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
