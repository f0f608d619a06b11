use chess::notation::MAX_TEXT_LENGTH;
use chess::{Army, ErrorKind, Piece, PieceKind, Position, Rules, Setup, Side};

use crate::support::{KIWIPETE, START, position, rows, square, squares, varied_positions};

fn refusal(fen: &str) -> ErrorKind {
    Position::from_fen(fen).expect_err(fen).kind()
}

#[test]
fn every_case_reads_as_the_table_says() {
    let cases = rows(include_str!("../cases/fen.tsv"));
    assert_eq!(cases.len(), 38);
    for [input, expected, note] in cases {
        let kind = match expected.strip_prefix("ERROR:") {
            Some("board") => ErrorKind::Board,
            Some("side") => ErrorKind::Side,
            Some("castling") => ErrorKind::Castling,
            Some("ambiguous-castling") => ErrorKind::AmbiguousCastling,
            Some("en-passant") => ErrorKind::EnPassant,
            Some("counter") => ErrorKind::Counter,
            Some("kings") => ErrorKind::Kings,
            Some("pawn-rank") => ErrorKind::PawnRank,
            Some("opponent-in-check") => ErrorKind::OpponentInCheck,
            Some(other) => panic!("unknown cause {other}"),
            None => {
                let read = Position::from_fen(input).expect(note);
                assert_eq!(read.to_fen().unwrap(), expected, "{note}");
                let is_chess960 = note.contains("[chess960]") || note.contains("[x-fen]");
                assert_eq!(read.rules() == Rules::Chess960, is_chess960, "{note}");
                continue;
            }
        };
        assert_eq!(refusal(input), kind, "{note}");
    }
}

#[test]
fn a_fen_as_people_paste_it_reads_like_the_clean_one() {
    let clean = "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 9";
    for pasted in [
        "\u{FEFF}r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 9\r\n",
        "r3k2r/8/8/8/4P3/8/8/R3K2R\u{A0}b\u{A0}Kq\te3\n0 9\u{200B}",
        "r3k2r/8/8/8/4P3/8/8/R3K2R/ B qK E3 00 09",
        "r111k11r/44/8/8/4P3/8/8/R3K2R b K--q e3 0 9",
        "r3k2r/8/8/8/4P3/8/8/R3K2R b K\u{2013}\u{2013}q e3 0 9",
        "r3k2r/8/8/8/4P3/8/8/R3K2R b Ha e3 0 9",
        "r3k2r/8/8/8/4P3/8/8/R3K2R_b_Kq_e3_0_9\n",
        "r3k2r/8/8/8/4P3/8/8/R3K2R+b+Kq+e3+0+9",
        "r3k2r%2F8%2F8%2F8%2F4P3%2f8%2F8%2FR3K2R%20b%20Kq%20e3%200%209",
        "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 9 ;",
        "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 9 ;D1 24 ;D2 500",
        "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 9 bm Rxa1+",
        "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 9 noop;",
        "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 9 c1 \"a_b; hmvc 7;\";",
        "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 fmvn 9; hmvc 0;\r\n",
        "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 my_opcode 1 2; fmvn 9",
    ] {
        assert_eq!(Position::from_fen(pasted), Ok(position(clean)), "{pasted:?}");
    }
    assert_eq!(position("4k3/8/8/8/8/8/8/4K3 w \u{2013} \u{2014} 0 1"), position("4k3/8/8/8/8/8/8/4K3 w - - 0 1"));
}

#[test]
fn the_counters_of_an_epd_line_are_kept() {
    let read = position("4k3/8/8/8/8/8/8/4K3 b - - bm Ke7; hmvc 12; fmvn 40;");
    assert_eq!(read.to_string(), "4k3/8/8/8/8/8/8/4K3 b - - 12 40");
}

#[test]
fn a_refusal_names_the_field_and_points_at_the_fault() {
    use ErrorKind::*;
    for (fen, kind, rest, words) in [
        ("", Board, "", "empty"),
        ("bad", Board, "ad", "A FEN was expected"),
        ("4k3/8/8/8/8/8/8/4K3", Side, "", "w or b"),
        ("4k3/8/8/3x4/8/8/8/4K3 w", Board, "x4/8/8/8/4K3 w", "rank 5"),
        ("4k3/8/8/3F4/8/8/8/4K3 w", Board, "F4/8/8/8/4K3 w", "rank 5"),
        ("4k3/8/8/8p/8/8/8/4K3 w", Board, "p/8/8/8/4K3 w", "rank 5"),
        ("4k3/8/8/8/8/8/8/4K3/8 w", Board, "/8 w", "more than 8 ranks"),
        ("4k3/8/8/8/8/8/8/4K3 white", Side, "white", "side to move"),
        ("4k3/8/8/8/8/8/8/4K3 w C -", Castling, "C -", "c1"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", EnPassant, "e9", "en passant"),
        ("4k3/4p3/8/4p3/8/8/8/4K3 w - e6", EnPassant, "e6", "empty"),
        ("4k3/8/8/8/8/8/8/4K3 w - - x 1", Counter, "x 1", "half-move clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 4294967296", Counter, "4294967296", "move number"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e2e4", FieldCount, "e2e4", "six fields"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e2e4 e8e7;", FieldCount, "e2e4 e8e7;", "six fields"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves e1e2;", FieldCount, "moves e1e2;", "six fields"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 2 bm Ke2;", FieldCount, "2 bm Ke2;", "six fields"),
        ("4k3/8/8/8/8/8/8/4K3 w - - ten 1", Counter, "ten 1", "half-move clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - x 1;", Counter, "x 1;", "half-move clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - id \"é\"; hmvc x;", Counter, "x;", "half-move clock"),
        ("4k3%2F8/8/8/8/8/8/4K3%20w%20-%20e9", EnPassant, "e9", "en passant"),
        ("4k3%2F8/8/8/8/8/8/4K3%20w%20C%20-", Castling, "C%20-", "c1"),
        ("4k3/8/8/8/8/8/8/3KK3 w", Kings, "4k3/8/8/8/8/8/8/3KK3 w", "has 2"),
        ("8/8/8/8/8/8/8/3Kk3 w", OpponentInCheck, "8/8/8/8/8/8/8/3Kk3 w", "Black is in check"),
    ] {
        let error = Position::from_fen(fen).unwrap_err();
        assert_eq!((error.kind(), &fen[error.offset()..]), (kind, rest), "{fen}");
        assert!(error.to_string().contains(words), "{fen}: {error}");
    }
    assert_eq!(refusal(&format!("{START}{}", " ".repeat(MAX_TEXT_LENGTH))), LimitExceeded);
}

#[test]
fn a_damaged_fen_is_refused_or_gives_a_position_that_works() {
    let alphabet: Vec<char> = "pnbrqkPNBRQKacehACH012345689/ -w;_%\u{2013}é".chars().collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut accepted = 0;
    for source in [KIWIPETE, "1r2k1r1/8/8/2pP4/8/8/8/RK5R w HAgb c6 0 9"].repeat(10_000) {
        let mut text: Vec<char> = source.chars().collect();
        for _ in 0..random.usize(1..4) {
            let (index, character) = (random.usize(..text.len()), *random.choice(&alphabet).unwrap());
            text.splice(index..index + random.usize(..2), random.bool().then_some(character));
        }
        let text: String = text.into_iter().collect();
        match Position::from_fen(&text) {
            Ok(read) => {
                accepted += 1;
                assert_eq!(Position::from_fen_with_rules(&read.to_fen().unwrap(), read.rules()), Ok(read), "{text}");
                for &mv in &read.legal_moves() {
                    assert!(Setup::from(&read.play(mv).unwrap()).build().is_ok(), "{text} {mv}");
                }
            }
            Err(error) => assert!(text.is_char_boundary(error.offset()), "{text}: {error}"),
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn every_position_survives_an_editor() {
    for original in varied_positions() {
        let rebuilt = Setup::from(&original).build().unwrap();
        assert_eq!(rebuilt.with_counters(original.halfmove_clock(), original.plies()), Ok(original));
    }
}

#[test]
fn an_editor_is_told_what_is_missing_step_by_step() {
    let mut setup = Setup::empty(Rules::Fide, [Army::Chess; 2]);
    let mut put = |name, side, kind| {
        setup.squares[square(name).index()] = Some(Piece { side, kind });
        setup.castling_rooks = squares("h1");
        setup.build().map_err(|error| error.kind())
    };
    assert_eq!(put("e1", Side::White, PieceKind::King), Err(ErrorKind::Kings));
    assert_eq!(put("h8", Side::Black, PieceKind::King), Err(ErrorKind::Castling));
    assert_eq!(put("h1", Side::White, PieceKind::Rook), Err(ErrorKind::OpponentInCheck));
    assert_eq!(put("h7", Side::Black, PieceKind::Fu), Err(ErrorKind::ForeignPiece));
    assert_eq!(put("h7", Side::Black, PieceKind::Pawn), Ok(position("7k/7p/8/8/8/8/8/4K2R w K - 0 1")));
}
