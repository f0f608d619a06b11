use chess::game::MAX_GAME_PLIES;
use chess::{ErrorKind, Game, PieceKind, Side, Status};

use crate::support::{START, game, position, uci};

#[test]
fn undone_moves_can_be_redone_until_another_is_played() {
    let mut game = game(START, "e2e4 e7e5 g1f3");
    assert_eq!(game.redo().unwrap_err().kind(), ErrorKind::NoSuchPly);
    assert_eq!((game.undo(), game.undo()), (Ok(uci("g1f3")), Ok(uci("e7e5"))));
    let after_e4 = position("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
    assert_eq!((game.ply(), game.moves(), game.positions()), (1, &[uci("e2e4")][..], &[position(START), after_e4][..]));
    assert_eq!(game.play(uci("e7e4")).unwrap_err().kind(), ErrorKind::IllegalMove);
    assert_eq!(game.undone_moves(), [uci("e7e5"), uci("g1f3")]);
    assert_eq!(game.redo(), Ok(uci("e7e5")));
    game.play(uci("b1c3")).unwrap();
    assert_eq!(game.undone_moves(), []);
    assert_eq!(game.position(), &position("rnbqkbnr/pppp1ppp/8/4p3/4P3/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 2"));
}

#[test]
fn any_ply_can_be_read_or_gone_to() {
    let mut game = game(START, "g2g4 e7e6 f2f3 d8h4");
    game.go_to(0).unwrap();
    assert_eq!((game.position(), game.start()), (&position(START), &position(START)));
    assert_eq!(game.undo().unwrap_err().kind(), ErrorKind::NoSuchPly);
    assert!(game.position_at(4).unwrap().is_checkmate());
    assert_eq!(game.go_to(5).unwrap_err().kind(), ErrorKind::NoSuchPly);
    assert_eq!((game.ply(), game.status()), (0, Status::Ongoing));
    game.go_to(4).unwrap();
    assert_eq!(game.status(), Status::Checkmate);
}

#[test]
fn repetitions_count_earlier_positions_but_not_undone_ones() {
    let mut game = game(START, &"b1c3 b8c6 c3b1 c6b8 ".repeat(2));
    assert_eq!(game.repetitions(), 3);
    game.go_to(4).unwrap();
    assert_eq!(game.repetitions(), 2);
    game.add_earlier_position(&position(START), 3).unwrap();
    assert_eq!((game.repetitions(), game.status()), (5, Status::FivefoldRepetition));
}

#[test]
fn captured_pieces_are_listed_as_they_stood() {
    use PieceKind::*;
    let captured = |game: &Game| Side::ALL.map(|side| game.captured_by(side).collect::<Vec<_>>());
    let mut chess = game(START, "e2e4 a7a6 e4e5 d7d5 e5d6 h7h6 d6c7 h6h5 c7b8q a8b8");
    assert_eq!(captured(&chess), [vec![Pawn, Pawn, Knight], vec![Queen]]);
    chess.go_to(5).unwrap();
    assert_eq!(captured(&chess), [vec![Pawn], vec![]]);
    assert_eq!(captured(&game("3g^4/8/8/8/8/8/Tr6/4K^3 / c/J", "b2a2")), [vec![], vec![Tokin]]);
}

#[test]
fn a_game_is_refused_a_move_past_its_limit_and_still_works() {
    let mut game = game(START, &"b1c3 b8c6 c3b1 c6b8 ".repeat(MAX_GAME_PLIES / 4));
    assert_eq!(game.play(uci("e2e4")).unwrap_err().kind(), ErrorKind::LimitExceeded);
    game.undo().unwrap();
    game.play(uci("e7e5")).unwrap();
    assert_eq!(game.ply(), MAX_GAME_PLIES);
}
