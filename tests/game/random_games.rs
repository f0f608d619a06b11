//! Random play, checked against cozy-chess and across instruction sets. `RANDOM_GAMES` sets how many games.

use std::collections::HashSet;

use chess::internals::Cpu;
use chess::{Army, Move, Piece, PieceKind, Position, Rules, Setup, Side, Square};
use cozy_chess::Board;
use cozy_chess::util::display_uci_move;

use crate::support::{KIWIPETE, START, position, random_game, uci, varied_positions};

fn game_count() -> u64 {
    std::env::var("RANDOM_GAMES").map_or(100, |text| text.parse().unwrap())
}

fn assert_same_on_every_cpu(position: &Position) {
    let moves = position.legal_moves();
    for cpu in Cpu::available() {
        assert_eq!(*position.with_cpu(cpu).legal_moves(), *moves, "{position:?} on {cpu:?}");
    }
}

fn assert_is_legal_agrees(position: &Position) {
    let listed: HashSet<Move> = position.legal_moves().iter().copied().collect();
    assert_eq!(listed.len(), position.legal_moves().len(), "{position:?}");
    let mut candidates = Vec::new();
    for to in Square::all() {
        candidates.extend(Square::all().map(|from| Move::new(from, to)));
        for kind in PieceKind::ALL {
            candidates.push(Move::dropping(kind, to));
            let near = Square::all().filter(|from| [(6, 7), (1, 0)].contains(&(from.rank(), to.rank())));
            candidates.extend(near.map(|from| Move::promoting(from, to, kind)));
        }
    }
    candidates.retain(|&mv| position.is_legal(mv));
    assert_eq!(listed, candidates.into_iter().collect(), "{position:?}");
}

fn cozy_moves(board: &Board) -> Vec<cozy_chess::Move> {
    let mut all = Vec::new();
    board.generate_moves(|moves| {
        all.extend(moves);
        false
    });
    all
}

/// A perft counts its last ply without listing it, which is a path of its own on each instruction set.
fn assert_replies_agree(position: &Position, board: &Board) {
    let replies = cozy_moves(board).into_iter().map(|mv| {
        let mut next = board.clone();
        next.play_unchecked(mv);
        cozy_moves(&next).len() as u64
    });
    let replies = replies.sum();
    for cpu in Cpu::available() {
        assert_eq!(position.with_cpu(cpu).perft(2), Ok(replies), "{position:?} on {cpu:?}");
    }
}

fn assert_game_agrees(start: Position, seed: u64) {
    let game = random_game(start, seed, 200);
    let mut board = Board::from_fen(&start.to_shredder_fen().unwrap(), true).unwrap();
    for (ply, position) in game.positions().iter().enumerate() {
        let theirs = cozy_moves(&board);
        let as_ours = |mv: &cozy_chess::Move| match start.rules() {
            Rules::Chess960 => uci(&mv.to_string()),
            _ => uci(&display_uci_move(&board, *mv).to_string()),
        };
        let listed: HashSet<Move> = position.legal_moves().iter().copied().collect();
        assert_eq!(listed, theirs.iter().map(as_ours).collect(), "{position:?}");
        assert_eq!(position.checkers().0, board.checkers().0, "{position:?}");
        // cozy-chess stops its clock at 100.
        let comparable = position.with_counters(position.halfmove_clock().min(100), position.plies()).unwrap();
        assert_eq!(comparable.to_shredder_fen().unwrap(), format!("{board:#}"));
        assert_same_on_every_cpu(position);
        if ply as u64 % 5 == seed % 5 {
            assert_replies_agree(position, &board);
        }
        if ply as u64 % 40 == seed % 40 {
            assert_is_legal_agrees(position);
        }
        if let Some(&played) = game.moves().get(ply) {
            board.play(*theirs.iter().find(|mv| as_ours(mv) == played).unwrap());
        }
    }
}

#[test]
fn standard_games_agree_with_cozy_chess() {
    for seed in 0..game_count() {
        assert_game_agrees(position([START, KIWIPETE][seed as usize % 2]), seed);
    }
}

#[test]
fn chess960_games_agree_with_cozy_chess() {
    for seed in 0..game_count() {
        let start = Position::start_chess960((seed * 37 % 960) as u32).unwrap();
        assert_game_agrees(start, seed);
        // With only the rooks beside the king, most games castle.
        let mut open = Setup::from(&start);
        let stays = |piece: &Piece| matches!(piece.kind, PieceKind::King | PieceKind::Rook | PieceKind::Pawn);
        open.squares = open.squares.map(|piece| piece.filter(stays));
        assert_game_agrees(open.build().unwrap(), seed);
    }
}

#[test]
fn every_pairing_lists_what_is_legal_on_every_cpu() {
    for position in varied_positions().iter().step_by(5) {
        assert_same_on_every_cpu(position);
        assert_is_legal_agrees(position);
    }
}

/// Boards with 20 to 50 pieces, most of them queens.
pub fn wild_positions() -> impl Iterator<Item = Position> {
    use PieceKind::*;
    let mut random = fastrand::Rng::with_seed(3);
    let board = move || {
        let mut setup = Setup::empty(Rules::Fide, [Army::Chess; 2]);
        let white_share = random.u8(1..8);
        for slot in &mut setup.squares[..random.usize(20..50)] {
            let side = if random.u8(..8) < white_share { Side::White } else { Side::Black };
            *slot = Some(Piece { side, kind: random.choice([Queen, Queen, Queen, Queen, Rook, Bishop, Knight])? });
        }
        setup.squares[..2].copy_from_slice(&Side::ALL.map(|side| Some(Piece { side, kind: King })));
        random.shuffle(&mut setup.squares);
        setup.build().ok()
    };
    std::iter::repeat_with(board).flatten()
}

#[test]
fn wild_material_works_fully() {
    // Published as the most moves of a legal game, and the most with any material.
    let records = [
        ("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 218),
        ("QQQQQQBk/Q6B/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1", 265),
    ];
    for (fen, count) in records {
        assert_eq!(position(fen).legal_moves().len(), count);
    }
    for (start, seed) in records.map(|(fen, _)| position(fen)).into_iter().chain(wild_positions().take(30)).zip(0..) {
        assert_is_legal_agrees(&start);
        let replies = start.legal_moves().iter().map(|&mv| start.play(mv).unwrap().legal_moves().len() as u64).sum();
        for cpu in Cpu::available() {
            assert_eq!(start.with_cpu(cpu).perft(2), Ok(replies), "{start:?} on {cpu:?}");
        }
        for reached in random_game(start, seed, 60).positions() {
            assert_same_on_every_cpu(reached);
            assert_eq!(&position(&reached.to_fen().unwrap()), reached);
        }
    }
}
