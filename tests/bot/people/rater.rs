use chess::bot::people::Rater;
use chess::{ErrorKind, Side};

use crate::support::{game, uci};

/// Fischer against Spassky, Reykjavik 1972, the sixth game.
const MASTERS: &str = "c4 e6 Nf3 d5 d4 Nf6 Nc3 Be7 Bg5 O-O e3 h6 Bh4 b6 cxd5 Nxd5 Bxe7 Qxe7 Nxd5 exd5 Rc1 Be6 Qa4 c5 \
    Qa3 Rc8 Bb5 a6 dxc5 bxc5 O-O Ra7 Be2 Nd7 Nd4 Qf8 Nxe6 fxe6 e4 d4 f4 Qe7 e5 Rb8 Bc4 Kh8 Qh3 Nf8 b3 a5 f5 exf5 Rxf5";
const CHILDREN: &str = "e4 e5 Qh5 g6 Qh3 d6 a4 Bxh3 Ra3 Bg4 Rf3 Bxf3 Bb5+ c6 Bxc6+ Nxc6 h4 Bxg2 Rh3 Bxh3 f3 Qxh4+";

#[test]
fn a_champion_is_rated_far_above_a_child_and_more_moves_make_it_surer() {
    let estimate = |moves| {
        let mut rater = Rater::new();
        rater.add_game(&game("startpos", moves), Side::White).unwrap();
        rater.estimate()
    };
    let (master, child, nobody) = (estimate(MASTERS), estimate(CHILDREN), estimate(""));
    assert!(master.rating > 1800 && child.rating < 900, "{master:?} {child:?}");
    assert!(master.uncertainty < nobody.uncertainty && (master.moves, nobody.moves) == (27, 0));
}

#[test]
fn a_game_counts_as_its_moves_do_and_an_illegal_move_not_at_all() {
    let (mut whole, mut by_moves) = (Rater::new(), Rater::new());
    whole.add_game(&game("startpos", "e4 e5 Nf3 d6 d4"), Side::Black).unwrap();
    by_moves.add_move(&game("startpos", "e4"), uci("e7e5")).unwrap();
    by_moves.add_move(&game("startpos", "e4 e5 Nf3"), uci("d7d6")).unwrap();
    assert_eq!(by_moves.add_move(&game("startpos", ""), uci("e2e5")).unwrap_err().kind(), ErrorKind::IllegalMove);
    assert_eq!(whole, by_moves);
}
