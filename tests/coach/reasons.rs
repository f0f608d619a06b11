use chess::coach::Motif;
use chess::{Limits, MoveClass, Strength, review_move};

use crate::support::varied_games;
use crate::{comment, verdict};

/// A position, the moves from it, the played line and its score, the best line and its score, and the reason.
pub type Row<'a> = (&'a str, &'a str, &'a str, i32, &'a str, i32, &'a str);

/// Checks the whole reason of each row, in words that are spoken to the mover.
#[track_caller]
pub fn assert_reasons(rows: &[Row<'_>]) {
    let mut faults = Vec::new();
    for &(start, moves, played, played_cp, best, best_cp, expected) in rows {
        let reason = comment(start, moves, played, played_cp, best, best_cp).reason.map(|it| it.to_string());
        if reason.as_deref() != Some(expected) {
            faults.push(format!("{start} {played}\n    said {reason:?}\n    want {expected:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The score of a mate that is so many plies away.
const fn mate(plies: i32) -> i32 {
    chess::bot::MATE_SCORE - plies
}

#[test]
#[rustfmt::skip]
fn mates_and_draws_are_named() {
    assert_reasons(&[
        ("startpos", "f3 e5", "g4 Qh4#", -mate(2), "Nc3", -60,
            "This allows mate in 1 with Qh4#."),
        ("startpos", "e4 e5 Bc4 Nc6 Qh5", "Nf6 Qxf7#", -mate(2), "g6", 30,
            "This does not stop the threat of mate in 1 with Qxf7#."),
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "", "h3 h6", 600, "Ra8#", mate(1),
            "You missed a back-rank mate in 1 with Ra8#."),
        ("7k/8/8/6Q1/8/8/8/K7 w", "", "Qg6", 0, "Kb2", 1500,
            "This is stalemate: Black has no legal move, so the game is a draw."),
        ("QR6/6pk/7p/8/7q/8/P5P1/6K1 w", "", "a3 Qe1+ Kh2 Qh4+ Kg1", 0, "Rh8+", 900,
            "This allows a draw by perpetual check: Qe1+ Kh2 Qh4+ Kg1."),
        ("6k1/5pp1/7p/8/8/7P/5PP1/R5K1 w", "Ra2 Kh7 Ra1 Kg8 Ra2 Kh7", "Ra1 Kg8", 0, "Ra7", 600,
            "This lets Kg8 repeat the position for the third time, which is a draw."),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_reason_says_why_a_piece_can_be_taken() {
    assert_reasons(&[
        ("startpos", "e4 e5 Nf3", "Qh4 Nxh4 Nf6", -900, "Nc6", -30,
            "Your queen is not safe on h4. White can win the queen with Nxh4."),
        ("startpos", "e4 e5 Nf3 Nc6", "Nxe5 Nxe5 d4", -250, "Bb5", 30,
            "The pawn on e5 was defended. Black can win a knight for a pawn with Nxe5."),
        ("startpos", "e4 e5 Bc4 Nc6", "Bxf7+ Kxf7 Nf3", -300, "Nf3", 30,
            "The sacrifice Bxf7+ does not work. Black can win a bishop for a pawn with Kxf7."),
        ("startpos", "e4 Nf6 e5", "a6 exf6 exf6 d4", -350, "Nd5", -50,
            "This does not meet the threat to your knight on f6. White can win a knight for a pawn with exf6."),
        ("startpos", "d4 d5 c4 e6 Nc3 Nf6 Bg5", "Nh5 Bxd8 Kxd8 Nf3", -700, "Be7", -30,
            "This opens the line from the bishop on g5 to your queen on d8. White can win the queen for a bishop with Bxd8."),
        ("3q2k1/5pp1/5n1p/8/8/5Q1P/5PP1/2N3K1 b", "g5 Nd3", "Qa5 Qxf6 Qa8", -500, "Kg7", 0,
            "This leaves your knight on f6 undefended. White can win a knight with Qxf6."),
        ("2kr3r/1pp3q1/2n2n2/1R2pbB1/2Pp3p/P2P2P1/3QB1PP/4NRK1 b", "",
            "Bd7 Bxf6 Qh7 gxh4 b6", -507, "hxg3 h3 Qg6 Bxf6 Qxf6 Bg4", -242,
            "This leaves your knight on f6 with too few defenders. White can win a knight with Bxf6."),
        ("2kr3r/ppp2pp1/2bbpqnp/3pN3/3P1B2/2P1P3/PP1N1PPP/R2Q1RK1 w", "",
            "Bg3 Nxe5 dxe5 Bxe5 Bxe5 Qxe5 a4 Kb8 Qc2", -89, "Nxc6 bxc6 Bxd6 Rxd6 Qa4", 186,
            "This leaves too few defenders on e5. Black can win a pawn with Nxe5 dxe5 Bxe5."),
        ("3r2k1/ppp2ppp/8/8/3n4/3B4/PPP2PPP/4R1K1 w", "", "Re7 Ne6 g4 Kf8 Rxe6 fxe6 Kf1", -275, "Kf1 b6", 7,
            "Your rook on e7 can be trapped. Black can win the exchange, a rook for a knight, in a line that starts with Ne6."),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_reason_names_the_tactic_and_the_material() {
    assert_reasons(&[
        ("r2k4/p5pp/8/3N4/8/8/P3P1PP/4K3 b", "", "Ke8 Nc7+ Kd7 Nxa8 Kc6", -400, "Rb8", 150,
            "Your king on d8 was needed to guard c7. This allows a fork of the king and the rook. White can win a rook with Nc7+ Kd7 Nxa8."),
        ("4k3/6p1/8/1r1N4/8/8/4P1P1/4K3 w", "", "e4 Rb2", -100, "Nc7+ Kd7 Nxb5 Kc6", 600,
            "You missed a fork of the king and the rook. You could have won a rook with Nc7+ Kd7 Nxb5."),
        ("8/Rp3r1p/p1pk1p2/8/2KP4/2P5/P4PPP/8 w", "", "a4 b5+ Kb4 Rxa7 g4", -595, "Ra8 f5", 192,
            "This allows a discovered attack on the rook. Black can win a rook with b5+ Kb4 Rxa7. That was already the threat."),
        ("r1bqr1k1/p4pb1/1p2p1pp/3pP3/3P2n1/BP4P1/P3P1BP/RN1Q1RK1 b", "",
            "Bf8 Qd2 Qg5", -107, "Ne3 Qd2 Nxf1 Bxf1 f6", 186,
            "You missed a fork of the queen and the rook. You could have won the exchange, a rook for a knight, with Ne3."),
        ("8/p1Q3pk/6qp/5p1r/8/2P2P2/PP4PP/R5RK w", "", "Qxa7 Qg3 Qxg7+ Kxg7 h3 Kh7", -110, "Qf4 Qb6", 569,
            "This allows Qg3, which threatens mate with Qxh2#. Black can win the queen for two pawns that way."),
        ("startpos", "b3 e6 Ba3 a6 Bxf8", "h6 Ba3", -400, "Kxf8 d4", 0,
            "You could have recaptured: Kxf8 takes the bishop on f8."),
        ("startpos", "e4 e5 Nf3 Qh4", "Nc3 Qe7", 100, "Nxh4 Nf6", 900,
            "You missed that the queen on h4 was undefended. You could have won the queen with Nxh4."),
        ("r1b1kb1r/p1p1pppp/2p1qn2/3PN3/2P5/8/PP3PPP/RNBQK2R b KQkq", "",
            "cxd5 Bf4 g5 Bg3", 58, "Qxe5+ Be3 Ng4 Qe2 g6", 403,
            "This takes a pawn, but there was more to be had. You missed that the knight on e5 was undefended. You could have won a knight with Qxe5+."),
        ("r2k4/ppp1n1p1/4B3/6B1/3p4/N1P5/PP5q/R2KR3 w", "",
            "Bxe7+ Kxe7 cxd4 Qxb2", -19, "Bg4 Ke8 Rc1 Kf7 Rxe7+ Kg6", 173,
            "You missed a tactic that uses the pin of the knight to the king. You could have won a knight with Bg4."),
        ("r1bqkb1r/pppp1ppp/2n4n/4p2Q/2BPP3/8/PPP2PPP/RNB1K1NR b KQkq", "",
            "exd4 Bxh6 Qe7 Bg5 Qxe4+ Kf1 d5 Nd2 Qxc2", -270, "g6 Qd1 Nxd4 Nf3 Nxf3+ Qxf3 Qe7 h4 Bg7", 6,
            "This allows Bxh6, which takes your knight on h6. Taking back with gxh6 would be met by Qxf7#."),
        // The queen goes in both lines, but the best move gets a queen for it.
        ("1nb4r/1pp4p/3bk3/p2pN3/3Pr2q/2P3P1/PP2Q2P/R3K2R w KQ", "",
            "Qxe4 Qxe4+ Kd2 Bxe5 Rhe1 Bf6 Rxe4+ dxe4 Re1", -770, "gxh4 Rxe2+ Kxe2 Bxe5 dxe5 Nc6 Rag1 Nxe5 Rg7", -301,
            "The rook on e4 was defended. Black can take the queen with Qxe4+."),
        ("1g^6/8/8/3r4/8/2E5/8/4G^3 / C/c", "", "e1f1", 0, "c3d5", 900,
            "You missed that the chariot on d5 was undefended. You could have won a chariot with Exd5."),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_forcing_move_is_described_where_no_material_is_proved() {
    assert_reasons(&[
        ("rnbqk1nr/pp1pppbp/6p1/2p5/3P1B2/5N2/PPP1PPPP/RN1QKB1R w KQkq", "",
            "Nc3 cxd4 Nxd4 e5 Ndb5 exf4 Nd6+", -124, "c3 d5 e3 Nf6", 16,
            "This allows cxd4 Nxd4 e5, which attacks your knight on d4 and your bishop on f4 at once. A likely line is cxd4 Nxd4 e5 Ndb5 exf4."),
        ("r1bqkb1r/ppp2Npp/2n5/4p3/4p1n1/1B1P4/PPP2PPP/RNBQK2R b KQkq", "", "Qe7 O-O", -102, "Qh4 g3 Qh3", 125,
            "You missed Qh4, which threatens mate with Qxf2#."),
        ("r2qkb1r/pp1b1p2/3p1n1p/3Pp1p1/1nB5/2N2N2/PPP2PPP/R1BQR1K1 b kq", "",
            "g4 Nxe5 dxe5 Rxe5+ Be7 a3", -282, "Bg7 a3 Na6", -13,
            "This allows the combination Nxe5 dxe5 Rxe5+. It gets two pawns for a knight."),
        ("r1bqkb1r/ppp2ppp/2n2n2/3Pp1N1/2B5/8/PPPP1PPP/RNBQK2R b KQkq", "",
            "Nxd5 Nxf7 Kxf7 Qf3+ Ke6 Nc3", -107, "Na5 Bb5+ c6", 11,
            "This allows Nxf7, which gives up a piece to open up your king."),
        ("rn2kb1r/p2bpppp/2p1qn2/8/3P4/2N1BN2/PPP2PPP/R2QKB1R w KQkq", "",
            "b3 Ng4 Qd2 Nxe3 fxe3 Qh6", 250, "Ne5 Qd6 Qf3 Qc7 O-O-O e6", 335,
            "This allows Ng4, which attacks your bishop on e3 while it is pinned to the king."),
        ("rnbqkb1r/pppp3p/5p1p/4p3/4P3/3P1Q2/PPP2PPP/RN2KBNR w KQkq", "",
            "g4 Nc6 c3 d6 Ne2 Be6", -2, "Qh5+ Ke7 Nc3 c6 O-O-O d6", 162,
            "You missed Qh5+, which drives Black's king from its square, so that it can no longer castle."),
        ("r7/5pkp/6p1/P7/2R5/2P2P1P/5nPK/8 w", "",
            "Ra4 Nd3 Kg3 Ra6 c4 Nc5 Rb4 Rxa5 Rb5", -297, "Rd4 Rxa5 Rd2 Nxh3 Kxh3 Rc5 c4 Rxc4 g4", -4,
            "You missed Rd4. After Rd4, the knight on f2 has no safe move."),
        ("r2r2k1/pp3p1p/2n1p1p1/7P/8/2N1Q3/PPPB2q1/2K1R3 b", "",
            "Ne7 Ne4 Rxd2 Nxd2 Nf5 Qc3 Qg3 Nf3 Re8", 240, "Qxd2+ Qxd2 Rxd2 Kxd2 Rd8+ Kc1 g5 Ne4 h6", 401,
            "You could have traded queens with Qxd2+ Qxd2 Rxd2. For the side that is ahead, that makes the win simpler."),
        ("2B3k1/5pp1/1R1b3p/3P4/8/p7/r5P1/6K1 b", "", "Bg3 Rb1 Rd2 Rf1 a2", 570, "Ra1+ Kf2 Bc5+", 755,
            "You missed Ra1+ Kf2 Bc5+, which gives check and attacks the rook on b6."),
        ("4r1k1/p2q1pp1/2R1r2p/1p2pB2/1P1p4/3Q4/P4PPP/2R3K1 b", "", "Qxc6 Rxc6 Rxc6 h3", 0, "Rxc6 Rd1 Qe7", 400,
            "It was better to take the rook on c6 with the rook on e6. White can take the queen with Rxc6."),
        ("r4rk1/1p3ppp/2nq1n2/2b3B1/2Bp4/1Q1P4/PP3PPP/R4RK1 w", "", "a4 Na5 Qb5", -396, "Qxb7 Ra7 Qb5 Ng4 g3", -305,
            "You missed that the pawn on b7 was undefended. You could have taken it with Qxb7."),
    ]);
}

#[test]
#[rustfmt::skip]
fn material_that_only_the_line_loses_is_called_in_danger() {
    let rows = [
        ("4r3/ppk2pp1/2n5/7p/6Bq/1P2NP2/P2BP2P/R4K1R w", "",
            "Nd5+ Kd6 Be1 Qg5 Rd1 hxg4 Rg1 f5 Nf6+ Ke7 Nxe8 Kxe8 fxg4 fxg4", 12,
            "Be1 Qg5 Bg3+ Re5 Nd5+ Kb8 Bd7 Qd2 e4 h4 Bf4 Qd3+ Kf2 Qc2+", 77,
            "This puts your bishop on g4 in danger. A likely line is Kd6 Be1 Qg5 Rd1 hxg4."),
        ("r1bqkb1r/pp3ppp/2n1p3/3pP3/Q7/2NB4/PPP2PPP/R1B1K2R b KQkq", "",
            "Bb4 a3 Bxc3+ bxc3 O-O f4 Bd7 Qb3 Qc7", 23, "Bd7 Qf4 Qb8 O-O Nxe5 Qd4 f6 Re1 Qc7", 117,
            "You missed a chance to go after the pawn on e5. A likely line is Bd7 Qf4 Qb8 O-O Nxe5."),
        ("r6k/6p1/5p1p/3P4/8/4r3/PP3RPP/5RK1 w", "",
            "b3 Rd3 Rb1 Rxd5 a4 h5 Ra2 Rda5 b4", 118, "Rd2 Rxa2 d6 Re8 d7 Rd8 Re1 Kh7 Kf2", 282,
            "This allows a good reply, Rd3. It threatens to take your pawn on d5."),
    ];
    assert_reasons(&rows);
    for (start, moves, played, played_cp, best, best_cp, _) in rows {
        assert_eq!(comment(start, moves, played, played_cp, best, best_cp).reason.unwrap().material_cp, 0);
    }
}

#[test]
fn a_reason_has_its_tactic_and_its_line_as_data() {
    let reason = verdict("r2k4/p5pp/8/3N4/8/8/P3P1PP/4K3 b", "Ke8").reason.unwrap();
    let (tactic, victim) = (reason.tactic.unwrap(), reason.victim.unwrap());
    assert_eq!((tactic.motif, tactic.ply, victim.square.to_string()), (Motif::Fork, 1, "a8".into()));
    assert_eq!((reason.line()[0].to_string(), reason.line()[1], reason.mate_in), ("d8e8".into(), tactic.mv, 0));
    assert_eq!(verdict("startpos", "e4").reason, None);
}

#[test]
fn the_line_bears_the_reason_out_in_every_pairing() {
    let mut proved = 0;
    for game in varied_games() {
        let start = *game.position();
        for &mv in start.legal_moves().iter().step_by(12) {
            let verdict = review_move(&game, mv, &Strength::default(), &Limits::nodes(1_500)).unwrap();
            let Some(reason) = verdict.reason else { continue };
            let end = reason.line().iter().fold(start, |position, &mv| position.play(mv).unwrap());
            let turn = if end.side_to_move() == start.side_to_move() { 1 } else { -1 };
            let gain = turn * end.material_balance() - start.material_balance();
            let is_missed = reason.line()[0] != mv;
            assert!(verdict.class > MoveClass::Good && reason.to_string().len() < 250, "{reason}");
            assert_eq!(reason.mate_in > 0, end.is_checkmate(), "{start} {reason:?}");
            if reason.material_cp > 0 {
                // The figure may leave out what the played move takes.
                let taken = -start.play(mv).unwrap().material_balance() - start.material_balance();
                let expected =
                    if is_missed { [reason.material_cp; 2] } else { [-reason.material_cp, taken - reason.material_cp] };
                assert!(expected.contains(&gain), "{reason:?}");
                proved += 1;
            }
        }
    }
    assert!(proved > 15, "{proved}");
}

#[test]
fn chess960_has_the_same_reasons() {
    // The rook that castles lands on d1, where the bishop takes it.
    let reason = comment("1r2k3/pp6/8/7b/8/8/PP6/1RK5 w B", "", "O-O-O Bxd1 Kxd1", -300, "Kd2", 0).reason.unwrap();
    assert!(reason.to_string().starts_with("Your rook is not safe on d1. Black can win the exchange"), "{reason}");
}
