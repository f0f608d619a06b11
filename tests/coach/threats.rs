//! What is threatened, what the best move has ready, and what falls when its defender goes.

use chess::coach::{Catalogue, Verdict};
use chess::{Limits, Strength, review_move};

use crate::comment;
use crate::reasons::assert_reasons;
use crate::support::game;

fn words(verdict: &Verdict) -> String {
    Catalogue::default().text(&verdict.messages(), None)
}

/// The comment on the last of some moves. Threats are not in any line, so these take searches.
fn searched(start: &str, moves: &str) -> String {
    let mut game = game(start, moves);
    let played = game.undo().unwrap();
    words(&review_move(&game, played, &Strength::default(), &Limits::default()).unwrap())
}

#[test]
fn a_quiet_reply_is_named_with_its_threat() {
    let said = searched("startpos", "e4 e5 Nf3 d6 Bc4 Nf6 d3 g6");
    assert!(said.contains("Ng5. It threatens Nxf7, which would fork the queen and the rook."), "{said}");
    let said = searched("rnbqkb1r/pp2pppp/8/1Npp4/8/2P5/PPP2PPP/R1BQKB1R b KQkq", "e6");
    assert!(said.contains("Bf4. It threatens Nc7+, which would fork the king and the rook."), "{said}");
}

#[test]
fn the_best_move_is_ready_for_the_reply() {
    let said = searched("r1bqkb1r/pp1p1ppp/2n2n2/2p1p3/2B1P3/2N2N2/PPPP1PPP/R1BQ1RK1 b kq", "d6");
    assert!(said.ends_with("Be7 was best. It is ready to meet Ng5 with O-O."), "{said}");
}

#[test]
#[rustfmt::skip]
fn a_defender_is_driven_off_drawn_away_or_taken() {
    assert_reasons(&[
        ("r4rk1/ppp1p1bp/6p1/3pN1B1/8/8/PPP2PPP/3R1RK1 w", "",
            "Rxd5 c6 Rd7 Bxe5 Rxb7 Rfb8 Rxe7 Bxb2 g3 Rb5", 188, "Rfe1 Rf5 f4 c6 g4 Rff8 Nd3 a5 Bxe7 Rfe8", 408,
            "This allows c6, which drives the rook away from the defence of your knight on e5. A likely line is c6 Rd7 Bxe5."),
        ("8/5r2/5p1P/p2R4/1pk1K3/6P1/P7/8 b", "",
            "a4 Rd1 f5+ Kf4 b3 axb3+ axb3 Kg5 b2 Kg6", -108, "Re7+ Kf5 Kxd5 Kxf6 Rh7 Kg6 Rxh6+ Kxh6 a4 Kg6", 551,
            "You missed Re7+, which drives the king away from the defence of the rook on d5. A likely line is Re7+ Kf5 Kxd5."),
        ("r3r1k1/pp3pbp/8/5pB1/3P4/5P1P/qP3P2/1R1QR1K1 w", "",
            "f4 Rxe1+ Qxe1 Bxd4 Bh4 a5 b3 h6 Rd1 Bg7", -66, "Rxe8+ Rxe8 d5 h6 Bf4 Be5 Ra1 Qxb2 Rb1 Qa2", 0,
            "This allows a tactic that draws the queen away from the defence of the pawn. A likely line is Rxe1+ Qxe1 Bxd4."),
        ("2r1r1k1/pb2qpp1/1p3n1p/3pp3/Nb2P3/1P1P1N1P/1P1B1PP1/1QRR2K1 w", "",
            "Nc3 Bxc3 bxc3 dxe4 Ne1 Red8 c4 exd3 Nxd3 Be4", -208, "Rxc8 Rxc8 Bxb4 Qxb4 Nc3 Qxb3", -110,
            "This allows the capture of the knight that defends the pawn on e4. A likely line is Bxc3 bxc3 dxe4."),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_falls_in_the_line_comes_before_a_gain_of_time() {
    assert_reasons(&[
        ("8/4b2R/3k1p2/4nP2/1p2p1P1/1P2P3/P2P2K1/8 b", "",
            "Nxg4 Rh4 Ne5 Rxe4 Kd5 Rd4+ Kc6 Rh4 Nd3 Kf3", -307, "Nf3 d4 Ng5 Rg7 Nf3 Rg8 Kc6 Re8 Kd7 Ra8", -225,
            "This puts your pawn on e4 in danger. A likely line is Rh4 Ne5 Rxe4."),
        ("rn3rk1/3nq1b1/p1p1p2p/Pp1pP1pP/1P1P1p2/2P2B2/2QBNPP1/R4RK1 w", "",
            "Nxf4 gxf4 g3 Nxe5 dxe5 fxg3 fxg3 Nd7 Be3 Nxe5", -34, "Rfe1 Qf7 Nc1 Nxe5 dxe5 Nd7 Nd3 Qf5 Bd1 Rae8", 207,
            "The pawn on f4 was defended. Black can take the knight with gxf4."),
        ("1k6/5r2/p4p2/1p1Q4/8/3R2PP/P6K/5q2 b", "",
            "Qf2+ Qg2 Qxg2+ Kxg2 b4 h4 a5 h5 a4 g4", -63, "Qe2+ Kg1 Rc7 Qd8+ Kb7 Qd5+ Ka7 Qd4+ Kb7 Qd5+", 0,
            "This leads to a trade of queens: Qf2+ Qg2 Qxg2+ Kxg2. It was better to keep them on."),
    ]);
}

/// Each row has words that its lines suggest, and that are false on the board.
#[test]
#[rustfmt::skip]
fn a_line_does_not_make_a_sentence_true() {
    for (start, played, played_cp, best, best_cp, false_words) in [
        // The pawn on f7 guards e6.
        ("2kr3r/ppp2pp1/2p5/7p/1b1PP1q1/2N1P3/PPP2QPP/R3K2R w KQ", "Qf5+ Qxf5 exf5 Rhe8 Kf2 c5", -39,
            "e5 f6 exf6 Rhf8 Qg3 Qf5", 37, "passed pawn"),
        // Then Qxh7 is mate.
        ("r4rk1/2q2p1p/6n1/ppb1n1PP/3p4/PB1P3Q/1PPB4/2KR4 b", "a4 hxg6 Nxg6 Rh1 Rfc8 Qxh7+ Kf8 Be6", 64,
            "Qd7 Qh1 Kh8 Kb1 Ne7 Bf4", 290, "in return"),
        // The bishop is lost after either move.
        ("4r3/p2R3p/1p3pkB/5p2/5P2/7P/5P1K/8 w", "Bg5 fxg5 Rxa7 Rb8 fxg5 b5", -92, "Rxa7 Kxh6 Rb7 Re6 Kg3 Rc6", -10, "not safe"),
        // Kf8 loses only the rook.
        ("r5k1/1pp1rpq1/p1np2p1/3Np1Q1/3PP2N/4P3/PPP3PP/R4RK1 b", "Rd7 Nf6+ Qxf6 Qxf6 Nb4 Qf2 exd4 exd4 Re8 Rae1 Nxa2 c3 c5 Nf3 Rde7 dxc5 dxc5 e5 b5 Qg3", -737,
            "Ree8 Nf6+ Kf8 Nxe8 Kxe8 d5 Na5 b3 b5 Qf6 Qxf6 Rxf6 Nb7 Rff1 Nc5", -579, "win the queen"),
        // Rb1 loses only the bishop.
        ("5k1r/2q2p2/1p6/1P6/P5P1/5B1p/5P1P/4R1K1 w", "Ra1 Qc3 Kf1 Qxa1+ Ke2 Qb2+ Ke3", -778, "Bc6 Kg7 Rf1 Qf4 a5", -524, "win a rook"),
        // White takes back with the queen.
        ("r2qk2r/1p1nbpp1/2p1pn1p/p3B2b/2BP4/2N1QN1P/PPP3P1/R4RK1 w kq", "Qf2 Bxf3 gxf3 Nxe5 dxe5 Nd7 Qg3 Bh4", -264,
            "Bh2 Bg6 Kh1 O-O Bd3 Bxd3 Qxd3 Qb6", -92, "shelter"),
        // The bishop goes for the queen, and the knights are traded.
        ("r2qkbnr/pp3ppp/2n1p3/3pP3/3p2b1/2PBBN2/PP3PPP/RN1QK2R w KQkq", "Nxd4 Bxd1 Nxc6 bxc6 Kxd1 Nh6 Nd2 Nf5", -532,
            "cxd4 Nge7 Nbd2 Bf5 Be2 Bg6", -4, "for a knight"),
        // Qxb8 is legal.
        ("1r1qk1nr/pR1b2pp/2p1pb2/3p4/5B2/3B1N2/P1P2PPP/3Q1RK1 w k", "Rxa7 Ra8 Bc7 Qc8 Ba6 Rxa7 Bxc8 Bxc8 Be5 Rxa2", 214,
            "Rxb8 Bc8 Re1 Ne7 Ng5 Bc3 Nxe6 Qa5", 604, "pin"),
        // The played move takes that pawn.
        ("r2qr1k1/1bpp1pp1/7p/1p1Pp3/1P1b4/BQ1P4/P2N1PPP/2R2RK1 b", "Bxd5 Qxd5 Rxa3 Qxb5 Rxa2 Nf3 Bb6 Qd5 Re2", 136,
            "Ra6 Bb2 Bxb2 Qxb2 Bxd5 Ne4 Rxa2 Qc3 c6 Qc5", 285, "pawn on d5"),
    ] {
        let said = words(&comment(start, "", played, played_cp, best, best_cp));
        assert!(said.len() > "Inaccuracy.".len() && !said.contains(false_words), "{played}: {said}");
    }
}
