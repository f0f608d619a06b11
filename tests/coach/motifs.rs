use chess::coach::{Motif, line_motifs, line_tactics};
use chess::{ErrorKind, Move};

use crate::line;
use crate::support::{position, random_game, shared_zstd_text, uci, varied_positions};

/// Each tactic as its motif, its ply, and the squares of its actor, target and second.
fn tactics(fen: &str, moves: &str) -> Vec<String> {
    let describe = |it: &chess::coach::Tactic| {
        let squares = [Some(it.actor), it.target, it.second].into_iter().flatten().map(|it| it.square.to_string());
        format!("{} {} {}", it.motif, it.ply, squares.collect::<Vec<_>>().join(" "))
    };
    line_tactics(&position(fen), &line(fen, moves)).unwrap().iter().map(describe).collect()
}

#[test]
fn each_motif_is_found_with_its_squares() {
    for (fen, moves, expected) in [
        ("r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Kd7 Nxa8", "fork 0 c7 e8 a8"),
        ("4k3/8/8/4q3/8/8/5K2/R2Q4 w", "Qe2 Kd7 Qxe5", "pin 0 e2 e5 e8"),
        ("3qk3/1p6/3p4/3n4/8/8/2P5/3RK3 w", "Ke2 Ke7 Rxd5", ""),
        ("3q2k1/8/2p5/3n4/8/8/2P5/3R2K1 w", "c4 Kg7 cxd5", "pin 0 d1 d5 d8"),
        ("4q3/8/8/4k3/8/8/3K4/R7 w", "Re1+ Kd6 Rxe8", "skewer 0 e1 e5 e8"),
        ("3q2k1/7p/8/8/8/3B4/8/3R2K1 w", "Bxh7+ Kxh7 Rxd8", "discovered_attack 0 d1 d8 h7"),
        ("4k3/8/8/8/4N3/8/8/4R1K1 w", "Nf6+", "double_check 0 e1 e8 f6"),
        ("4k3/8/8/3n4/8/8/8/3RK3 w", "Rxd5", "hanging_piece 0 d5 d5"),
        ("4k3/8/8/8/8/8/bPP5/2K5 w", "b3 Ke7 Kb2 Bxb3 cxb3", "trapped_piece 2 b2 a2"),
        ("3qk3/5p2/8/8/2B5/8/8/3QK3 w", "Bxf7+ Kxf7 Qxd8", "deflection 0 f7 e8 d8"),
        ("6k1/5q2/8/4N3/8/8/8/K6R w", "Rh8+ Kxh8 Nxf7+", "attraction 0 h8 g8"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", "back_rank_mate 0 a8 g8"),
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+ Rxg8 Nf7#", "sacrifice 0 g8 f8"),
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+ Rxg8 Nf7#", "smothered_mate 2 f7 h8"),
        ("8/P6k/8/8/8/8/8/4K3 w", "a8=Q", "promotion 0 a8"),
        ("6k1/6p1/5n2/3b2B1/8/8/8/3R2K1 w", "Bxf6 gxf6 Rxd5", "capturing_defender 0 f6 f6 d5"),
        // A princess forks as a knight does, and so does a knight from the hand.
        ("r3k^3/8/8/3I4/8/8/8/4K^3 / J/w", "d5c7 e8e7 c7a8", "fork 0 c7 e8 a8"),
        ("r3k^3/8/8/8/8/8/8/4K^3 N/ J/j", "N@c7 e8e7 c7a8", "fork 0 c7 e8 a8"),
    ] {
        let found = tactics(fen, moves);
        assert!(found.iter().any(|it| it == expected) || expected.is_empty() && found.is_empty(), "{fen}: {found:?}");
    }
}

#[test]
fn ordinary_play_has_no_motif() {
    for moves in ["e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O", "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 cxd5 exd5"] {
        assert_eq!(tactics("startpos", moves), [""; 0]);
    }
    // The forking knight is simply taken, and castling uncovers nothing.
    assert_eq!(tactics("r2qk3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Qxc7 Ke2"), ["sacrifice 0 c7 d8"]);
    assert_eq!(tactics("5k2/8/8/8/8/8/8/6KR w H", "O-O+"), [""; 0]);
}

#[test]
fn a_line_must_be_legal_and_short() {
    let kind = |moves: &[Move]| line_motifs(&position("startpos"), moves).unwrap_err().kind();
    assert_eq!(kind(&[uci("e2e4"), uci("e2e4")]), ErrorKind::IllegalMove);
    assert_eq!(kind(&line("startpos", &"Nf3 Nf6 Ng1 Ng8 ".repeat(17))), ErrorKind::LimitExceeded);
    assert_eq!("back_rank_mate".parse::<Motif>().unwrap(), Motif::BackRankMate);
    assert!("backRankMate".parse::<Motif>().is_err());
}

#[test]
fn a_tactics_pieces_are_on_their_squares_in_every_pairing() {
    let mut count = 0;
    for (start, seed) in varied_positions().into_iter().zip(0..) {
        let game = random_game(start, seed, 12);
        for tactic in line_tactics(&start, game.moves()).unwrap() {
            let around = &game.positions()[tactic.ply..=tactic.ply + 1];
            for placed in [Some(tactic.actor), tactic.target, tactic.second].into_iter().flatten() {
                assert!(around.iter().any(|it| it.piece_at(placed.square) == Some(placed.piece)), "{start} {tactic:?}");
            }
            assert_eq!(tactic.actor.piece.side, start.side_to_move());
            count += 1;
        }
    }
    assert!(count > 200);
}

#[test]
#[ignore = "needs shared/data"]
fn the_motifs_agree_with_the_themes_of_lichess_puzzles() {
    let motifs = "fork pin skewer discovered_attack double_check hanging_piece trapped_piece deflection attraction \
                  sacrifice back_rank_mate smothered_mate";
    let text = shared_zstd_text("puzzles/lichess.csv.zst");
    let tagged = |row: &str| {
        let fields: Vec<&str> = row.split(',').collect();
        let moves: Vec<Move> = fields[1].split(' ').map(uci).collect();
        let found = line_motifs(&position(fields[0]).play(moves[0]).unwrap(), &moves[1..]).unwrap();
        (found, format!(" {} ", fields[3].to_lowercase()))
    };
    let puzzles: Vec<_> = text.lines().skip(1).step_by(5).map(tagged).collect();
    for name in motifs.split_whitespace() {
        let (motif, theme) = (name.parse().unwrap(), format!(" {} ", name.replace('_', "")));
        let answers = || puzzles.iter().map(|(found, themes)| (found.contains(motif), themes.contains(&theme)));
        let agreed = answers().filter(|&(ours, theirs)| ours && theirs).count();
        let disputed = answers().filter(|(ours, theirs)| ours != theirs).count();
        assert!(2 * agreed > 4 * disputed, "the F1 of {name} is under 0.8: {agreed} agreed, {disputed} disputed");
    }
}
