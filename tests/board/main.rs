//! Squares, sets, pieces and lists of moves, against cozy-chess wherever it has the same thing.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use chess::{Army, Bitboard, Error, ErrorKind, Move, Piece, PieceKind, Position, Side, Square};
use cozy_chess as cozy;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn cozy_square(square: Square) -> cozy::Square {
    cozy::Square::index(square.index())
}

fn set(names: &str) -> Bitboard {
    names.split_whitespace().map(|name| name.parse::<Square>().unwrap()).collect()
}

#[test]
fn named_squares_have_their_numbers() {
    let named = [Square::A1, Square::H1, Square::A2, Square::E4, Square::D5, Square::A8, Square::H8];
    assert_eq!(named.map(Square::index), [0, 7, 8, 28, 35, 56, 63]);
}

#[test]
fn offsets_never_wrap_round_the_board() {
    let steps = Vec::from_iter((-9..=9).chain([i8::MIN, i8::MAX]));
    for square in Square::all() {
        for (&files, &ranks) in steps.iter().flat_map(|files| steps.iter().map(move |ranks| (files, ranks))) {
            let (file, rank) =
                (i32::from(square.file()) + i32::from(files), i32::from(square.rank()) + i32::from(ranks));
            let is_on_board = (0..8).contains(&file) && (0..8).contains(&rank);
            let expected = is_on_board.then(|| Square::new((rank * 8 + file) as u8).unwrap());
            assert_eq!(square.offset_by(files, ranks), expected);
            assert_eq!(Bitboard::from(square).offset_by(files, ranks), Bitboard::from_iter(expected));
        }
    }
}

#[test]
fn lines_and_colours_agree_with_cozy_chess() {
    assert_eq!(Bitboard::FILES.map(|file| file.0), cozy::File::ALL.map(|file| file.bitboard().0));
    assert_eq!(Bitboard::RANKS.map(|rank| rank.0), cozy::Rank::ALL.map(|rank| rank.bitboard().0));
    assert_eq!(Bitboard::DARK.0, cozy::BitBoard::DARK_SQUARES.0);
    for from in Square::all() {
        for to in Square::all() {
            assert_eq!(Bitboard::between(from, to).0, cozy::get_between_rays(cozy_square(from), cozy_square(to)).0);
        }
    }
}

#[test]
fn a_set_iterates_from_both_ends_and_prints_as_a_grid() {
    let squares = set("a1 e4 g8 h8") - set("h8 b2");
    assert_eq!((squares.first(), squares.last(), squares.iter().len()), (Some(Square::A1), Some(Square::G8), 3));
    assert_eq!(Vec::from_iter(squares.iter().rev()), [Square::G8, Square::E4, Square::A1]);
    let empty = ". . . . . . . .";
    let rows = [". . . . . . x .", empty, empty, empty, ". . . . x . . .", empty, empty, "x . . . . . . ."];
    assert_eq!(squares.to_string(), rows.join("\n"));
}

#[test]
fn chess_pieces_attack_as_in_cozy_chess() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (side, colour) in Side::ALL.into_iter().zip(cozy::Color::ALL) {
        for square in Square::all() {
            let (from, occupied) = (cozy_square(square), cozy::BitBoard(rng.u64(..) & rng.u64(..)));
            let (rook, bishop) = (cozy::get_rook_moves(from, occupied), cozy::get_bishop_moves(from, occupied));
            let knight = cozy::get_knight_moves(from);
            for (kind, expected) in [
                (PieceKind::Pawn, cozy::get_pawn_attacks(from, colour)),
                (PieceKind::Knight, knight),
                (PieceKind::Bishop, bishop),
                (PieceKind::Rook, rook),
                (PieceKind::Queen, rook | bishop),
                (PieceKind::King, cozy::get_king_moves(from)),
                (PieceKind::Princess, bishop | knight),
                (PieceKind::Empress, rook | knight),
                (PieceKind::General, rook),
            ] {
                let piece = Piece::new(side, kind);
                assert_eq!(piece.attacks(square, Bitboard(occupied.0)).0, expected.0, "{piece} on {square}");
            }
        }
    }
}

#[test]
fn the_small_sanki_pieces_attack_as_the_rules_say() {
    for (piece, square, expected) in [
        ("F", Square::E4, "e5"),
        ("f", Square::E1, ""),
        ("S", Square::E4, "e5"),
        ("S", Square::E5, "d5 f5 e6"),
        ("t", Square::E4, "e5 d4 f4 d3 e3 f3"),
    ] {
        assert_eq!(piece.parse::<Piece>().unwrap().attacks(square, Bitboard::EMPTY), set(expected), "{piece}");
    }
}

fn assert_text_round_trips<T>(values: impl IntoIterator<Item = T>)
where
    T: Display + Debug + PartialEq + FromStr<Err = Error>,
{
    for value in values {
        let padded = format!("{value:>9}");
        assert_eq!((padded.len(), padded.trim_start()), (9, value.to_string().as_str()));
        assert_eq!(padded.parse(), Ok(value));
    }
    for text in ["", "x", "pawns", "♔", "e9"] {
        assert!(text.parse::<T>().unwrap_err().to_string().starts_with(&format!("\"{text}\" is not ")));
    }
}

#[test]
fn values_are_read_back_from_their_padded_text() {
    assert_text_round_trips(Square::all());
    assert_text_round_trips(Side::ALL);
    assert_text_round_trips(Army::ALL);
    assert_text_round_trips(PieceKind::ALL);
    assert_text_round_trips(Side::ALL.into_iter().flat_map(|side| PieceKind::ALL.map(|kind| Piece::new(side, kind))));
    assert_text_round_trips([
        Move::NONE,
        Move::new(Square::E2, Square::E4),
        Move::promoting(Square::A7, Square::A8, PieceKind::Queen),
        Move::dropping(PieceKind::Fu, Square::E4),
    ]);
    assert_eq!(("B".parse(), "Ōgi".parse()), (Ok(Side::Black), Ok(Army::Ogi)));
    assert_eq!("red".parse::<Side>().unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_list_gives_its_moves_by_value_and_can_be_cut_down() {
    let position = Position::from_fen(KIWIPETE).unwrap();
    let replies: usize =
        position.legal_moves().into_iter().map(|mv| position.play(mv).unwrap().legal_moves().len()).sum();
    assert_eq!((position.legal_moves().into_iter().len(), replies), (48, 2039));

    let mut moves = position.legal_moves();
    assert!(moves.clone().into_iter().rev().eq(moves.iter().rev().copied()));
    let captures = Vec::from_iter(moves.iter().copied().filter(|mv| position.piece_at(mv.to()).is_some()));
    moves.retain(|mv| position.piece_at(mv.to()).is_some());
    assert_eq!((moves.len(), &moves[..]), (8, &captures[..]));
}
