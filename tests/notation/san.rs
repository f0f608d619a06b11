use std::collections::HashSet;

use chess::{Army, ErrorKind, Notation, Position};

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
    assert_eq!(rows.len(), 36);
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
