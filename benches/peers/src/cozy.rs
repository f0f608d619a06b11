//! The same work in `cozy-chess`, in the fastest form that its interface has.

use cozy_chess::{BitBoard, Board, Move, Piece, Rank, Square};

use crate::library::MAX_MOVES;

pub const NO_MOVES: [Move; MAX_MOVES] = [Move { from: Square::A1, to: Square::A1, promotion: None }; MAX_MOVES];

/// The last ply has a closure of its own that only counts, which the compiler can fold into the generator.
pub fn perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut child = board.clone();
                child.play_unchecked(mv);
                nodes += perft(&child, depth - 1);
            }
            false
        });
    }
    nodes
}

/// The iterator of moves asks about promotion at each one, so it is used only where there is one.
pub fn list(board: &Board, list: &mut [Move; MAX_MOVES]) -> usize {
    const LAST_RANKS: BitBoard = BitBoard(Rank::First.bitboard().0 | Rank::Eighth.bitboard().0);
    let mut count = 0;
    board.generate_moves(|moves| {
        let add = |mv| {
            list[count % MAX_MOVES] = mv;
            count += 1;
        };
        if moves.piece == Piece::Pawn && !moves.to.is_disjoint(LAST_RANKS) {
            moves.into_iter().for_each(add);
        } else {
            moves.to.into_iter().map(|to| Move { from: moves.from, to, promotion: None }).for_each(add);
        }
        false
    });
    count
}

/// Lists the moves of every position to a depth, playing each with or without a check that it is legal.
pub fn walk<const CHECKS: bool>(board: &Board, lists: &mut [[Move; MAX_MOVES]]) -> u64 {
    let (moves, deeper) = lists.split_first_mut().expect("there is a list for each ply");
    let count = list(board, moves);
    if deeper.is_empty() {
        return count as u64;
    }
    let visit = |&mv| {
        let mut child = board.clone();
        if CHECKS {
            child.play(mv)
        } else {
            child.play_unchecked(mv)
        }
        walk::<CHECKS>(&child, deeper)
    };
    moves[..count].iter().map(visit).sum()
}

/// The positions of seeded random games of up to 120 plies.
pub fn varied_boards(count: usize) -> Vec<Board> {
    let (mut random, mut moves, mut boards) = (fastrand::Rng::with_seed(1), NO_MOVES, vec![Board::default()]);
    while boards.len() < count {
        let mut board = boards[boards.len() - 1].clone();
        match list(&board, &mut moves) {
            legal if legal > 0 && board.fullmove_number() < 60 => board.play(moves[random.usize(..legal)]),
            _ => board = Board::default(),
        }
        boards.push(board);
    }
    random.shuffle(&mut boards);
    boards
}
