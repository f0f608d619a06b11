//! The same work in `cozy-chess`, in the fastest form that its interface has.

use cozy_chess::{Board, Move, Square};

use crate::library::MAX_MOVES;

pub const NO_MOVES: [Move; MAX_MOVES] = [Move { from: Square::A1, to: Square::A1, promotion: None }; MAX_MOVES];

pub fn perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
        } else {
            for mv in moves {
                let mut child = board.clone();
                child.play_unchecked(mv);
                nodes += perft(&child, depth - 1);
            }
        }
        false
    });
    nodes
}

pub fn list(board: &Board, list: &mut [Move; MAX_MOVES]) -> usize {
    let mut count = 0;
    board.generate_moves(|moves| {
        for mv in moves {
            list[count % MAX_MOVES] = mv;
            count += 1;
        }
        false
    });
    count
}

/// Lists the moves of every position to a depth, playing each with a check that it is legal.
pub fn walk(board: &Board, lists: &mut [[Move; MAX_MOVES]]) -> u64 {
    let (moves, deeper) = lists.split_first_mut().expect("there is a list for each ply");
    let count = list(board, moves);
    if deeper.is_empty() {
        return count as u64;
    }
    let visit = |&mv| {
        let mut child = board.clone();
        child.play(mv);
        walk(&child, deeper)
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
