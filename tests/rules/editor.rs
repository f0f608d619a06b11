use chess::rules::FaultKind::{self, *};
use chess::{Army, Bitboard, Move, Piece, PieceKind, Position, Rules, Setup, Side, Square};

use crate::support::{KIWIPETE, START, position, random_game, squares, varied_positions};

fn setup(text: &str) -> Setup {
    text.parse().unwrap()
}

fn faults(setup: &Setup) -> Vec<(FaultKind, Side, Bitboard)> {
    setup.faults().iter().map(|fault| (fault.kind, fault.side, fault.squares)).collect()
}

#[test]
fn a_board_that_is_not_legal_reads_and_prints() {
    for text in [
        "8/8/8/8/8/8/8/8 w KQkq - 0 1",
        "P3k2k/8/8/8/8/8/8/p6R b Kq a1 7 30",
        "r4rk1/8/8/8/8/8/8/R4RK1 w Qq - 4 15",
        "1r6/8/8/8/8/8/8/1R1K2R1 w KQb - 0 1",
        "-r7/8/8/3-f4/8/8/+P7/K^K^5Q 2i/r W/j",
    ] {
        assert!(setup(text).build().is_err(), "{text}");
        assert_eq!(setup(text).to_string(), text);
    }
    assert_eq!(setup("8/8/8/8/8/8/8/7K").to_string(), "8/8/8/8/8/8/8/7K w - - 0 1");
    assert_eq!(setup("startpos").to_string(), START);
    assert!("8/8/8/8/8/8/8/7".parse::<Setup>().is_err());
}

#[test]
fn a_legal_board_has_the_text_of_its_position() {
    for original in varied_positions() {
        let text = original.to_string();
        assert_eq!(original.to_setup().build(), Ok(original));
        assert_eq!(original.to_setup().to_string(), text);
        assert_eq!(setup(&text).build(), text.parse());
    }
}

#[test]
fn all_errors_come_at_once_with_their_squares() {
    let board = setup("P3k2k/8/8/8/4R3/8/8/p6p w Kq e3 0 1");
    let expected = [
        (Kings, Side::White, squares("")),
        (PawnRank, Side::White, squares("a8")),
        (Kings, Side::Black, squares("e8 h8")),
        (PawnRank, Side::Black, squares("a1 h1")),
        (Castling, Side::White, squares("h1")),
        (Castling, Side::Black, squares("a8")),
        (EnPassant, Side::Black, squares("e3")),
        (OpponentInCheck, Side::Black, squares("e4 e8")),
    ];
    assert_eq!(faults(&board), expected);
    assert_eq!(board.build().unwrap_err().to_string(), board.faults()[0].to_string());

    let mut board = setup("4k^3/8/8/8/8/8/SS6/4K^3 T/ J/w");
    board.halfmove_clock = u32::MAX;
    let kinds = |board: &Setup| board.faults().iter().map(|fault| fault.kind).collect::<Vec<_>>();
    assert_eq!(faults(&board)[0], (ForeignPiece, Side::White, squares("a2 b2")));
    assert_eq!(kinds(&board), [ForeignPiece, Hand, Counter]);
    board.rules = Rules::Fide;
    assert_eq!(kinds(&board), [FaultKind::Army, ForeignPiece, Hand, Counter]);
}

#[test]
fn a_missing_king_or_a_pawn_on_the_edge_gives_no_check() {
    assert_eq!(faults(&setup("8/8/8/8/8/8/1k6/N7 w")), [(Kings, Side::White, squares(""))]);
    assert_eq!(faults(&setup("P6K/8/8/8/8/8/8/1k6 w")), [(PawnRank, Side::White, squares("a8"))]);
}

#[test]
fn what_no_game_can_reach_is_a_warning() {
    for (text, kind, marked) in [
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", TooManyPawns, "a3 a2 b2 c2 d2 e2 f2 g2 h2"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", TooManyPieces, "a1 b1"),
        ("4k3/8/8/8/8/4B3/PPPPPPPP/2B1K3 w", TooManyPieces, "c1 e3"),
        ("4k3/8/8/8/8/P7/PP6/4K3 w", PawnFiles, "a2 a3"),
        ("rnbqkbnr/pppppppp/8/8/8/P7/P7/4K3 w", PawnFiles, "a2 a3"),
        ("4k3/8/8/8/8/8/2P1P3/3BK3 w", StrandedBishop, "d1"),
        ("4r2k/8/8/8/1b6/5n2/8/4K3 w", ImpossibleCheck, "e1 e8 b4 f3"),
        ("7k/8/8/8/8/3n1n2/8/4K3 w", ImpossibleCheck, "e1 d3 f3"),
        ("7k/8/8/8/r3K2r/8/8/8 w", ImpossibleCheck, "e4 a4 h4"),
        ("7k/3p4/4K3/8/8/8/8/8 w", ImpossibleCheck, "e6 d7"),
        ("7k/8/8/p7/8/8/8/r3K3 w - a6", ImpossibleCheck, "e1 a1"),
        ("4k^3/8/8/8/F7/8/F7/4K^3 / J/j", PawnFiles, "a2 a4"),
        ("4k^3/8/8/8/8/8/8/II2K^3 / J/w", TooManyPieces, "a1 b1"),
        ("4k^3/8/8/8/8/8/8/I3K^3 2I/ J/j", TooManyPieces, "a1"),
        ("4k^3/8/8/8/8/8/T7/4K^3 16F/ J/j", TooManyPieces, "a2"),
    ] {
        assert_eq!(faults(&setup(text)), [(kind, Side::White, squares(marked))], "{text}");
        assert_eq!(faults(&setup(text).flipped())[0].1, Side::Black, "{text}");
        assert!(kind.is_warning() && setup(text).build().is_ok(), "{text}");
    }
}

#[test]
fn no_position_of_a_game_has_a_fault() {
    let sanki = Army::ALL.into_iter().flat_map(|white| Army::ALL.map(|black| Position::start_sanki(white, black)));
    let starts = sanki.chain([Position::start(), Position::start_chess960(0).unwrap()]).collect::<Vec<_>>();
    let mut checks = 0;
    for (&start, seed) in starts.iter().cycle().zip(0..66) {
        for played in random_game(start, seed, 300).positions() {
            let moves = played.legal_moves();
            let next = moves.iter().map(|&mv| played.play(mv).unwrap()).filter(Position::is_check);
            for reached in next.inspect(|_| checks += 1).chain([*played]) {
                assert_eq!(reached.to_setup().faults(), [], "{reached}");
            }
        }
    }
    assert!(checks > 10_000);
    for (start, mv) in [
        ("5k2/8/8/8/8/8/8/4K2R w K", "O-O"),
        ("8/8/8/8/8/8/8/R3K2k w Q", "O-O-O"),
        ("7k/8/8/3pP3/8/8/B7/4R2K w - d6", "exd6"),
        ("8/8/4k3/3pP3/8/8/B7/4R2K w - d6", "exd6"),
        ("3r4/R3P1k1/8/8/8/8/8/7K w", "e8=N"),
        ("8/8/8/8/8/8/R2P3k/K7 w", "d4"),
    ] {
        let reached = position(start).play(position(start).parse_move(mv).unwrap()).unwrap();
        assert_eq!(reached.to_setup().faults(), [], "{reached}");
    }
}

#[test]
fn flipping_and_mirroring_keep_the_game() {
    let moves = |position: Position, mask: u8| {
        let moved = |square: Square| Square::new(square.index() as u8 ^ mask).unwrap();
        let parts = |mv: &Move| {
            (moved(mv.to()), mv.dropped().is_none().then(|| moved(mv.from())), mv.promotion(), mv.dropped())
        };
        let mut moves: Vec<_> = position.legal_moves().iter().map(parts).collect();
        moves.sort();
        moves
    };
    for original in varied_positions() {
        assert_eq!(original.flipped().flipped(), original);
        assert_eq!(moves(original.flipped(), 56), moves(original, 0), "{original}");
        let mut without_rights = original.to_setup();
        without_rights.castling_rooks = Bitboard(0);
        assert_eq!(moves(original.mirrored(), 7), moves(without_rights.build().unwrap(), 0), "{original}");
    }
    // Perft suites list this pair as each other's flip.
    let fourth = position("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1");
    assert_eq!(fourth.flipped().to_string(), "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1");
}

#[test]
fn the_sets_of_pieces_are_those_on_the_squares() {
    for position in varied_positions().iter().step_by(7) {
        for piece in Side::ALL.into_iter().flat_map(|side| PieceKind::ALL.map(|kind| Piece { side, kind })) {
            let expected: Bitboard = Square::all().filter(|&square| position.piece_at(square) == Some(piece)).collect();
            assert_eq!(position.pieces_of(piece), expected, "{position}");
        }
    }
    assert_eq!(position(KIWIPETE).occupied().len(), 32);
}

#[test]
fn a_side_passes_unless_it_is_in_check() {
    let passed = position("4k3/8/8/1pP5/8/8/8/4K3 w - b6 0 30").pass().unwrap();
    assert_eq!(passed.to_string(), "4k3/8/8/1pP5/8/8/8/4K3 b - - 1 30");
    assert_eq!(position("4k3/8/8/8/8/8/8/r3K3 w").pass(), None);
    assert_eq!("Chess960".parse::<Rules>().unwrap().to_string(), "chess960");
}
