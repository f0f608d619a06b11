use chess::eval::Base;
use chess::internals::Cpu;
use chess::notation::DiagramStyle;
use chess::{Choice, Game, Limits, Move, Notation, Position, Rules, Side, Strength};

use super::accepted;

// The buffer sizes that the header promises.
const FEN_SIZE: usize = 128;
const FEEN_SIZE: usize = 192;
const MOVE_TEXT_SIZE: usize = 32;
const DIAGRAM_SIZE: usize = 512;

/// Castling of each kind, en passant, promotions, rival pieces, drops and all three armies.
pub fn varied_positions() -> [Position; 7] {
    [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1PPBBPpP/R3K2R b KQkq a3 0 1",
        "1r2k1r1/P6p/8/2Q2Q2/8/2Q3N1/2P5/RK1N3R w HAgb - 0 1",
        "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 98 70",
        "7k^/6ff/2F5/8/8/8/8/K^7 2FRNI/b J/j",
        "+r3g^1e-r/8/8/7s/S2N4/4S3/E2+S2sN/4G^2R 6s2b2n/5S2BR c/C",
        "+r3g^1B1/2n+s3Q/1s5B/1b1P3N/1K^2P3/2s5/+P+P6/7R 3s2b2ner/4PNR c/W",
    ]
    .map(|text| Position::from_text(text).unwrap())
}

pub fn fen(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let guessed = accepted(Position::from_fen(text), text.len());
    let rules = [Rules::Fide, Rules::Chess960, Rules::Sanki][text.len() % 3];
    let told = accepted(Position::from_fen_with_rules(text, rules), text.len());
    guessed.iter().chain(told.iter().filter(|_| told != guessed)).for_each(can_be_played_and_searched);
}

pub fn feen(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    accepted(Position::from_feen(text), text.len()).iter().for_each(can_be_played_and_searched);
}

pub fn can_be_played_and_searched(position: &Position) {
    prints_and_rereads(position);
    assert!(position.to_diagram(DiagramStyle::Unicode, Side::Black).len() < DIAGRAM_SIZE);
    let moves = position.legal_moves();
    for cpu in Cpu::available() {
        assert_eq!(position.with_cpu(cpu).legal_moves()[..], moves[..], "{position:?} on {cpu:?}");
    }
    let mut replies = 0;
    for &mv in moves.iter() {
        let next = position.play(mv).unwrap();
        assert_eq!(position.describe_move(mv).unwrap().check, next.is_check());
        replies += next.legal_moves().len() as u64;
    }
    assert_eq!(position.perft(2), Ok(replies), "{position:?}");
    for &mv in moves.iter().skip(position.key() as usize % 8).step_by(8) {
        move_prints_and_rereads(position, mv);
        prints_and_rereads(&position.play(mv).unwrap());
    }

    let mut strength = Strength::default();
    strength.base = if position.key().is_multiple_of(4) { Base::Classical } else { Base::Network };
    let game = Game::new(*position);
    assert_eq!(game.status().is_over(), game.outcome().is_some());
    match chess::choose(&game, &strength, &Limits::nodes(100)) {
        Ok(choice) => line_is_legal(position, &choice),
        Err(error) => assert!(moves.is_empty() && error.kind() == chess::ErrorKind::NoLegalMove),
    }
}

pub fn prints_and_rereads(position: &Position) {
    if position.rules() == Rules::Sanki {
        let feen = position.to_feen().unwrap();
        let reread = Position::from_feen(&feen).unwrap_or_else(|error| panic!("{feen}: {error}"));
        assert!(feen.len() < FEEN_SIZE && reread.key() == position.key(), "{feen}");
        assert_eq!(reread.to_feen().unwrap(), feen);
        assert_eq!(reread.legal_moves()[..], position.legal_moves()[..], "{feen}");
    } else {
        for fen in [position.to_fen().unwrap(), position.to_shredder_fen().unwrap()] {
            assert!(fen.len() < FEN_SIZE, "{fen}");
            assert_eq!(Position::from_fen_with_rules(&fen, position.rules()), Ok(*position), "{fen}");
        }
    }
}

pub fn move_prints_and_rereads(position: &Position, mv: Move) {
    for notation in [Notation::Uci, Notation::San, Notation::Pmn, Notation::SankiArray] {
        let text = position.format_move(mv, notation).unwrap();
        assert!(text.len() < MOVE_TEXT_SIZE);
        assert_eq!(position.parse_move(&text), Ok(mv), "{text} in {position:?}");
    }
}

pub fn line_is_legal(position: &Position, choice: &Choice) {
    assert_eq!(choice.pv()[0], choice.mv);
    assert_eq!(choice.mate_in != 0, choice.score_cp.abs() > chess::eval::MAX_EVALUATION);
    choice.pv().iter().try_fold(*position, |position, &mv| position.play(mv)).unwrap();
}
