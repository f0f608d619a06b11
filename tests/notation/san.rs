use std::collections::HashSet;

use chess::notation::PieceLetters;
use chess::{Army, ErrorKind, Move, Notation, Position};

fn fen(text: &str) -> Position {
    Position::from_fen(text).unwrap()
}

/// The UCI of the move that is read, or the cause of the refusal as `moves.tsv` names it.
fn reading(position: &Position, text: &str) -> String {
    match position.parse_move(text).map_err(|error| error.kind()) {
        Ok(mv) => mv.to_string(),
        Err(ErrorKind::MoveSyntax) => "ERROR:syntax".into(),
        Err(ErrorKind::IllegalMove) => "ERROR:illegal".into(),
        Err(ErrorKind::AmbiguousMove) => "ERROR:ambiguous".into(),
        Err(ErrorKind::PromotionRequired) => "ERROR:promotion-required".into(),
        Err(other) => panic!("{text}: {other:?}"),
    }
}

fn assert_all_read_as(position: &Position, texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(reading(position, text), expected, "{text:?} in {position:?}");
    }
}

#[test]
fn every_row_of_the_move_cases() {
    let rows: Vec<_> = include_str!("../cases/moves.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 42);
    for row in rows {
        let [start, input, uci, san] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let position = fen(start);
        assert_eq!(reading(&position, input), uci, "{row}");
        if san != "-" {
            assert_eq!(position.format_move(uci.parse().unwrap(), Notation::San).unwrap(), san, "{row}");
        }
    }
}

#[test]
fn spellings_that_people_type() {
    let position = fen("r3k2r/1P6/8/2pP4/8/2p5/1P1B2P1/R3K1NR w KQkq c6 0 30");
    let check = |texts: &[&str], expected| assert_all_read_as(&position, texts, expected);
    check(&["nf3", "NF3", " Nf3\r\n", "N f3", "♞f3", "♘\u{FE0E}f3", "Ng1–f3", "G1F3", "Nf3‼", "\u{A0}Nf3!?"], "g1f3");
    check(&["g4", "G4", "Pg4", "♙g4", "g2-g4", "g2 g4", "G2-G4", "Pg2-g4"], "g2g4");
    check(&["O-O-O", "o-o-o", "0–0–0", "O—O—O!", "OOO", "О-О-О", "Ke1c1", "e1-c1", "Ke1xa1"], "e1c1");
    check(&["dc6", "d:c6", "dc6:", "d×c6", "dxc6ep", "dxc6 e.p.+", "d5xc6", "xc6", "DXC6"], "d5c6");
    check(&["bxa8=Q+", "bxa8Q", "ba8(Q)", "bxa8/Q", "b7xa8=q", "b7a8Q", "bxa8♛"], "b7a8q");
    check(&["bg5", "Bg5", "BG5"], "d2g5");
    check(&["BXC3"], "ERROR:ambiguous");
    check(&["b8", "bxa8+"], "ERROR:promotion-required");
    check(&["c6", "Kc1", "O-O", "g4=Q", "b8=P", "b8=E", "Ef3", "N@f3", "Qg1f3", "e1c1q"], "ERROR:illegal");
    check(&["", "x", "e", "Zf3", "Nf3 Nf6", "O-", "O-O-O-O", "1e4", "Ngg1f3", "é4"], "ERROR:syntax");
}

#[test]
fn a_pawn_captures_by_its_files_and_promotes_after_its_check_sign() {
    let position = fen("r3k2r/1P6/8/2pP4/8/2p5/1P1B2P1/R3K1NR w KQkq c6 0 30");
    let check = |texts: &[&str], expected| assert_all_read_as(&position, texts, expected);
    check(&["dc", "dxc", "d:c", "d×c!", "dxc e.p.", "dc+"], "d5c6");
    check(&["bc", "bxc"], "b2c3");
    check(&["baQ", "bxa=Q", "ba(Q)+", "bxa8+=Q", "bxa8+Q", "bxa8#/Q", "bxa8+(Q)", "bxa8=(Q)"], "b7a8q");
    check(&["bxa"], "ERROR:promotion-required");
    check(&["de", "gxh", "dc=Q"], "ERROR:illegal");
    check(&["db", "dd", "Bxc", "hi"], "ERROR:syntax");
}

#[test]
fn a_capital_that_may_be_a_foreign_piece_is_not_taken_for_a_file() {
    let position = fen("4k3/8/8/8/8/8/P1PP1PPP/1NB1K2Q w - - 0 1");
    // Spanish: caballo and alfil.
    assert_all_read_as(&position, &["Cc3", "CC3", "Aa3", "Cc3+"], "ERROR:ambiguous");
    assert_all_read_as(&fen("4k3/8/8/8/8/8/3P1P1P/2B1K1Q1 w - - 0 1"), &["Dg4", "Sf3"], "ERROR:illegal");
    assert_all_read_as(&fen("6k1/8/8/8/Q7/8/3P4/4K3 w - - 0 1"), &["Dd4", "DD4"], "ERROR:ambiguous");
    assert_all_read_as(&position, &["Cc4", "C2C4"], "c2c4");
    assert_all_read_as(&position, &["C2C3", "c3"], "c2c3");
}

#[test]
fn other_languages_are_read_and_written() {
    let position = fen("4k3/1P6/8/8/8/8/3P4/RNBQK2R w K - 0 1");
    let moves =
        ["e1e2", "d1h5", "a1a8", "c1b2", "b1c3", "b7b8n", "e1g1", "d2d4"].map(|uci| uci.parse::<Move>().unwrap());
    let languages = [
        ("KDTLS", "Ke2 Dh5+ Ta8+ Lb2 Sc3 b8=S O-O d4"),
        ("RDTFC", "Re2 Dh5+ Ta8+ Fb2 Cc3 b8=C O-O d4"),
        ("K, V, B, F, H", "Ke2 Vh5+ Ba8+ Fb2 Hc3 b8=H O-O d4"),
        ("Кр Ф Л С К", "Крe2 Фh5+ Лa8+ Сb2 Кc3 b8=К O-O d4"),
        ("♔♕♖♗♘", "♔e2 ♕h5+ ♖a8+ ♗b2 ♘c3 b8=♘ O-O d4"),
        ("", "Ke2 Qh5+ Ra8+ Bb2 Nc3 b8=N O-O d4"),
    ];
    for (letters, texts) in languages {
        let letters: PieceLetters = letters.parse().unwrap();
        assert_eq!(letters.to_string().parse(), Ok(letters));
        for (mv, text) in moves.into_iter().zip(texts.split(' ')) {
            assert_eq!(position.format_move_with_letters(mv, &letters).unwrap(), text);
            for spelling in [text, &mv.to_string()] {
                assert_eq!(position.parse_move_with_letters(spelling, &letters), Ok(mv), "{spelling}");
            }
        }
    }
    let read = |text, letters: &str| position.parse_move_with_letters(text, &letters.parse().unwrap());
    assert_eq!((read("Nc3", "KDTLS"), read("Bd4", "KDTLSB")), (Ok(moves[4]), Ok(moves[7])));
    assert_eq!(read("D2D4", "KDTLS"), Ok(moves[7]));
    assert_eq!(read("Nc3", "RDTFC").unwrap_err().kind(), ErrorKind::MoveSyntax);
    assert_eq!(read("Sf3", "KDTLS").unwrap_err().to_string(), "\"Sf3\" is an illegal move for White");
    assert!("КрФЛСК".parse::<PieceLetters>().unwrap_err().to_string().contains("put spaces between them"));
    for bad in ["KDTL", "KDTLSBX", "KDTLL", "kdtls", "KDTLO", "K D T L Sa", "12345", "K D T L {"] {
        assert_eq!(bad.parse::<PieceLetters>().unwrap_err().kind(), ErrorKind::InvalidArgument, "{bad}");
    }
}

#[test]
fn sanki_keeps_its_own_letters_but_takes_figurines() {
    let (position, mv) = (Position::start_sanki(Army::Ogi, Army::Chess), "g1f3".parse().unwrap());
    let written =
        ["KDTLS".parse().unwrap(), PieceLetters::FIGURINES].map(|it| position.format_move_with_letters(mv, &it));
    assert_eq!(written.map(Result::unwrap), ["Nf3", "♘f3"]);
}

#[test]
fn a_line_is_numbered_from_its_position() {
    let position = fen("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 12");
    let line = |moves: &[&str]| {
        position.format_line(&moves.iter().map(|uci| uci.parse().unwrap()).collect::<Vec<_>>(), &PieceLetters::ENGLISH)
    };
    assert_eq!(line(&["g8f6", "e4e5", "0000", "e5f6"]).unwrap(), "12... Nf6 13. e5 -- 14. exf6");
    assert_eq!(line(&[]).unwrap(), "");
    assert_eq!(line(&["g8f6", "e4e6"]).unwrap_err().kind(), ErrorKind::IllegalMove);
}

#[test]
fn chess960_castling_is_king_takes_rook() {
    let position = fen("4k3/8/8/8/8/8/8/1R3KR1 w GB - 0 1");
    assert_all_read_as(&position, &["O-O", "f1g1"], "f1g1");
    assert_all_read_as(&position, &["O-O-O", "f1b1", "f1c1"], "f1b1");
    assert_all_read_as(&position, &["Kg1", "Kc1"], "ERROR:illegal");
}

#[test]
fn an_illegal_move_is_not_written() {
    for notation in [Notation::Uci, Notation::San, Notation::Pmn, Notation::SankiArray] {
        let error = Position::start().format_move("e2e5".parse().unwrap(), notation).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::IllegalMove);
    }
}

/// The start of each kind of game: FIDE, some of Chess960, and the nine Sanki pairings.
pub fn starts() -> Vec<Position> {
    let chess960 = (0..960).step_by(107).map(|number| Position::start_chess960(number).unwrap());
    let sanki = Army::ALL.into_iter().flat_map(|white| Army::ALL.map(|black| Position::start_sanki(white, black)));
    chess960.chain(sanki).chain([Position::start()]).collect()
}

#[test]
fn every_move_of_random_games_has_its_own_san_and_reads_back() {
    let mut random = fastrand::Rng::with_seed(1);
    for start in starts().repeat(3) {
        let mut position = start;
        for _ in 0..200 {
            let moves = position.legal_moves();
            let mut seen = HashSet::new();
            for &mv in &moves {
                for notation in [Notation::San, Notation::Uci, Notation::Pmn, Notation::SankiArray] {
                    let text = position.format_move(mv, notation).unwrap();
                    assert_eq!(position.parse_move(&text), Ok(mv), "{text} in {position:?}");
                }
                assert!(seen.insert(position.format_move(mv, Notation::San).unwrap()));
            }
            let Some(&mv) = random.choice(moves.iter()) else { break };
            position = position.play(mv).unwrap();
        }
    }
}
