//! A claim is proved, or not made. Each row is a kind of false or useless sentence that a line can suggest.

use chess::coach::{Catalogue, ReasonKind};
use chess::{Limits, MoveClass, Review, Strength, review_move};

use crate::comment;
use crate::reasons::assert_reasons;
use crate::support::game;

#[test]
#[rustfmt::skip]
fn a_reason_counts_what_the_played_move_did() {
    assert_reasons(&[
        ("r3kb1r/pppbppp1/2q4p/1B2n3/P7/2P5/1PP2PPP/R1BQR1K1 w kq", "Bxc6",
            "Bxc6 Rxe5 e6 Re1 Bd6", -442, "Nxc6 b4 O-O-O a5 g5", -320,
            "It was better to recapture on c6 with the knight on e5. Your knight on e5 was under attack, and is still undefended. White can win a knight with Rxe5."),
        ("1nbB1knr/ppNp1p2/5q1p/2b1p3/4P3/3P1NP1/PPP2P1P/R2QKB1R w KQ", "Be7+",
            "Kxe7 Nd5+ Kd8 Nxf6 Nxf6 Bg2", -626, "Nxe7 Bg2 Qb6", -335,
            "It was better to take the bishop on e7 with the knight on g8. This allows a fork of the king and the queen. White can win the queen for a knight with Nd5+ Kd8 Nxf6."),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_line_goes_on_to_the_recapture() {
    assert_reasons(&[
        ("startpos", "e4 d5", "Nf3 dxe4 Ng5 Bf5 Nc3 Nf6", -57, "exd5 Qxd5 Nc3 Qa5", 46,
            "Your pawn on e4 was under attack, and is still undefended. Black can take it with dxe4."),
        ("startpos", "e4 d5 exd5 g6 Nc3 Nd7 Nf3 e5", "Bc4 Bg7 d4 exd4", 130, "dxe6 fxe6 d4 Ne7", 292,
            "You could have taken the pawn on e5 en passant with dxe6."),
        ("r1q1r1k1/1p2bppp/p3b3/1N2B2n/1PPpP3/P4P2/2P1Q1PP/R4RK1 w", "",
            "Bxd4 axb5 cxb5 Nf4", -573, "Nc7 f6 Nxa8 fxe5 Nb6", -295,
            "This does not meet the threat to your knight on b5. Black can win a knight for two pawns with axb5."),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_tactic_is_named_before_a_fact_about_the_position() {
    assert_reasons(&[
        ("r4rk1/3q1pbp/n4p2/2p5/3pp3/1P2P2P/P1NPQPP1/RN2K2R w KQ", "",
            "O-O d3 Qh5 dxc2 Nc3 Rfe8", -365, "d3 dxe3 dxe4 f5 O-O", -197,
            "This allows d3, which attacks your queen on e2 and your knight on c2 at once."),
        ("r1bqk1nr/pppp2pp/2nb4/4p3/8/3BP3/PPPB1PPP/RN1QK1NR w KQkq", "",
            "Bc3 Nf6 Nd2 Bb4", -10, "Qh5+ Kf8 Nc3 Nf6 Qe2", 67,
            "You missed Qh5+, which drives Black's king from its square, so that it can no longer castle."),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_blunder_has_its_reason_and_the_piece_its_name() {
    assert_reasons(&[
        ("startpos", "c4 Nc6 d4 d5 cxd5 Nb8 e4 Nf6",
            "Bd2 Nxe4 Nc3 Nxc3 bxc3 Qxd5 Nf3 g6", -4, "Nc3 c6 dxc6 bxc6 Nf3", 226,
            "Your pawn on e4 was under attack, and is still undefended. Black can win a pawn with Nxe4."),
        ("rnb1k1nr/pppp1p1p/5q2/2bNp1p1/4P3/3P1NP1/PPP2P1P/R1BQKB1R b KQkq", "",
            "Qg6 Nxc7+ Kd8 Nxa8 d6", -435, "Qd6 d4 exd4 Bxg5 c6 Bf4", -331,
            "This allows a fork of the king and the rook. White can win a rook and a pawn with Nxc7+ Kd8 Nxa8. That was already the threat."),
        ("rn2k1nr/2p2pp1/p3pq1p/2b1N3/4pB2/4P3/PP2BPPP/R2Q1RK1 w kq", "",
            "Qd7+ Nxd7 Nxd7 Kxd7 Rad1+ Bd6 f3", -463, "Qa4+ Kf8 Rfc1 Bd6", 343,
            "Your queen is not safe on d7. Black can win the queen with Nxd7."),
        // The reply takes the knight, but it is a bishop that is lost.
        ("r3qrk1/pp1b4/2p2nN1/3pb1p1/8/2PB4/PP3PPP/R2QR1K1 b", "",
            "Ne4 Bxe4 dxe4 Nxe5 Qxe5 Qxd7 Rad8 Qg4", -132, "Ng4 Nxe5 Nxe5", 54,
            "This allows a tactic that draws the queen away from the defence of the bishop. White can win a bishop with Bxe4 dxe4 Nxe5 Qxe5 Qxd7."),
    ]);
}

#[test]
#[rustfmt::skip]
fn material_is_not_claimed_on_the_word_of_one_line() {
    for (start, played, played_cp, best, best_cp) in [
        // Both moves take a rook.
        ("3r1r2/p7/1p2Nkpp/1b2pp2/3P4/5P2/P5PP/R2R2K1 w", "Nxf8 exd4 Rac1 g5", 199, "Nxd8 e4 a4 Bd7", 362),
        // The loser's own moves give the material away.
        ("R1R5/3n2kp/4p1p1/3pb3/1p3rP1/3Q3P/5q2/7K w", "Rg8+ Kh6 Ra1 Bxa1", -792, "Rc2 Qf1+ Qxf1 Rxf1+ Kg2", -561),
        ("rnbqkb1r/pppn1p1p/4p1p1/2PpP3/3P4/5P2/PP4PP/RNBQKBNR b KQkq", "c6 Nc3 b6 cxb6 c5 bxa7", 8, "b6 c6 Nxc6", 93),
        // The line stops before Qxf1.
        ("r1q1r1k1/1p2bppp/p3b3/1N2B2n/1PPpP3/P4P2/2P1Q1PP/R4RK1 w", "Bxd4 Bxc4 Qd1 Bxf1", -573, "Nc7 f6", -295),
        // Nor was there a threat, since no pawn stood on g5.
        ("rnb1k1nr/pppp1ppp/5q2/2b1p3/4P3/2NP1NP1/PPP2P1P/R1BQKB1R b KQkq", "g5 Nd5 Qd6 Nxg5", -331, "Ne7 Bg2", -49),
        // The pawn falls after either move.
        ("8/2Q2k2/8/4p1q1/2PbP3/1P4Np/7K/8 b", "Kg6 Qc6+ Kf7 Kxh3", -305, "Ke8 Qc8+ Ke7 Kxh3", -204),
        // The queen is many moves away.
        ("4k3/8/8/4K3/4P3/8/8/8 w", "Kd4 Kd8", 0, "Ke6 Kf8 e5 Kg7 Kd7 Kh6 e6 Kg5 e7 Kf4 e8=Q Kf3", 1395),
    ] {
        let verdict = comment(start, "", played, played_cp, best, best_cp);
        let claim = verdict.reason.filter(|it| it.material_cp > 0 || it.kind == ReasonKind::IgnoresThreat);
        assert!(verdict.class > MoveClass::Good && claim.is_none(), "{played}: {}", claim.unwrap());
    }
}

#[test]
fn each_lesson_has_its_own_id() {
    let ids = |start, moves, played, best| {
        let reason = comment(start, moves, played, -600, best, 0).reason.unwrap();
        reason.messages.iter().map(|message| message.id()).collect::<Vec<_>>().join(" ")
    };
    let defended = "r4rk1/p1p3pp/2pbb3/4qp2/2Q1p3/4N3/PPPP1PPP/R1B2RK1 w";
    assert_eq!(ids(defended, "", "Qxe6+ Qxe6 d3", "f4 exf3 Qh4"), "reason-capture-was-defended reason-can-win-for");
    let undefended = "3q2k1/5pp1/5n1p/8/8/5Q1P/5PP1/2N3K1 b";
    assert_eq!(ids(undefended, "g5 Nd3", "Qa5 Qxf6 Qa8", "Kg7"), "reason-leaves-undefended reason-can-win");
}

#[test]
fn the_queen_for_a_bishop_is_a_mistake_even_in_a_lost_position() {
    let start = "r4rk1/1p3ppp/pq1p1n2/7b/3RP3/N6P/PP4P1/RQ4K1 w";
    assert_eq!(comment(start, "", "Qd1 Bxd1 Raxd1 Rac8", -677, "Qd3 Bg6 Nc4 Qa7", -446).class, MoveClass::Mistake);
    let start = "r4rk1/p1p3pp/2pbb3/4qp2/2Q1p3/4N3/PPPP1PPP/R1B2RK1 w";
    assert_eq!(comment(start, "", "Qxe6+ Qxe6 d3", -573, "f4 exf3 Qh4", -460).class, MoveClass::Mistake);
}

#[test]
fn a_search_puts_the_plainest_punishment_first() {
    for (start, moves, square) in [
        // Nxe5 scores more, but Nxc7+ forks the king and the rook.
        ("rnb1k1nr/pppp1p1p/5q2/2bNp1p1/4P3/3P1NP1/PPP2P1P/R1BQKB1R b KQkq", "Qg6", "a8"),
        // Nxd6+ scores more, but the queen simply hangs.
        ("r3k2r/pp3ppp/2pp4/q7/2N1P3/5Q1P/P4PP1/R5K1 b kq", "Qc3", "c3"),
        // Bxc4 scores more, but the knight on b5 simply hangs.
        ("r1q1r1k1/1p2bppp/p3b3/1N2B2n/1PPpP3/P4P2/2P1Q1PP/R4RK1 w", "Bxd4", "b5"),
    ] {
        let mut game = game(start, moves);
        let played = game.undo().unwrap();
        let verdict = review_move(&game, played, &Strength::default(), &Limits::default()).unwrap();
        let reason = verdict.reason.as_ref().unwrap_or_else(|| panic!("{moves}: {verdict:?}"));
        assert_eq!(reason.line().last().unwrap().to().to_string(), square, "{reason}");
    }
}

#[test]
fn a_verdict_agrees_with_the_search_of_the_next_ply() {
    // Stockfish gives White a pawn after Nxd5, and next to nothing after Na5.
    let mut game = game("r1bqkb1r/ppp2ppp/2n2n2/3Pp1N1/2B5/8/PPPP1PPP/RNBQK2R b KQkq", "Nxd5 Nxf7 Kxf7");
    let (strength, limits) = (Strength::default(), Limits::default());
    let mut review = Review::new(&game, &strength, &limits).unwrap();
    while !review.step().unwrap() {}
    for pair in review.verdicts().windows(2) {
        assert!((pair[0].played.score_cp + pair[1].best.score_cp).abs() < 40, "{pair:?}");
    }
    game.go_to(0).unwrap();
    let alone = review_move(&game, review.verdicts()[0].played.mv, &strength, &limits).unwrap();
    assert!(alone.class > MoveClass::Good && review.verdicts()[0].class > MoveClass::Good);
}

#[test]
#[rustfmt::skip]
fn a_trade_is_not_called_a_loss() {
    for (start, played, best) in [
        ("8/6pk/7p/5q2/2pQ1P2/4K1Pb/7P/8 b", "Qd3+ Qxd3+ cxd3 Kxd3", "Qc2 Qe4+ Qxe4+ Kxe4 Kg6"),
        ("r5k1/4ppb1/3p1np1/1BpP3p/1pP1P2P/1P3P2/2QNN1P1/q4RK1 b", "Qe5 g3 Ra3 f4 Qa1 Rxa1 Rxa1+", "Ra2 Rxa1 Rxc2 Ra8+ Kh7"),
    ] {
        let text = comment(start, "", played, 0, best, 150).reason.map(|it| it.to_string()).unwrap_or_default();
        assert!(["not safe", "hard to save", "can take"].iter().all(|words| !text.contains(words)), "{text}");
    }
}

#[test]
#[rustfmt::skip]
fn a_true_detail_that_would_mislead_is_left_out() {
    let mut faults = Vec::new();
    for (start, played, played_cp, best, best_cp, unsaid) in [
        // White need not give up the rook: Bxe4 takes back too.
        ("r2qk2r/p1p2ppp/b1nb1n2/1p1pp3/3PP3/2PB1N2/PP3PPP/RNBQR1K1 b kq",
            "Qe7 exd5 e4 dxc6 O-O", -593, "dxe4 Rxe4 Nxe4 Bxe4 Bb7 a4", -62, "reason-misses-capture"),
        ("r2qk2r/p1p2ppp/b1nb1n2/1p1pp3/3P4/2PBPN2/PP3PPP/RNBQR1K1 w kq",
            "e4 dxe4 Rxe4 Nxe4 Bxe4 Bb7", 20, "a4 Rb8 axb5 Bxb5 Bxb5 Rxb5", 163, "reason-allows-capture"),
        // The best move allows the same reply, and the pawn fares no better.
        ("1r2r1k1/p1p1q1p1/b7/1B5p/4p3/P3PN2/1P4PP/2RQR1K1 b",
            "Bxb5 Nd4 Qg5 b4 h4", -136, "Rxb5 Nd4 Rxb2 Qxh5 Rf8 Rc5", -42, "reason-allows-uncovering"),
        ("rnb1kbnr/pp3ppp/2p5/3PP3/7q/8/PPPP2PP/RNBQKBNR w KQkq",
            "Ke2 Qe4+ Kf2 Bc5+ d4 Bxd4+ Qxd4 Qxd4+ Ke1", -560, "g3 Qe4+ Qe2 Qxh1 d4 Qxd5", -364, "reason-allows-check-and-attack"),
        // Rg2 saves the rook.
        ("rnb3k1/ppp3pp/8/8/2N1p1r1/K3B3/P1P4P/5R1R w",
            "Rf2 Nc6 Nd2 Be6", -334, "Ne5 Nc6 Nxg4 Bxg4 Rhg1 h5", -75, "reason-misses-hard-to-save"),
        // Qg8+ still forks after Rc2, and e4 after a4.
        ("1Q6/3K3p/2r3p1/3k4/8/6P1/1P5P/8 b",
            "Rd6+ Qxd6+ Kc4", -1078, "Rc2 Qb3+ Rc4 Qb5+ Kd4 Kd6", -654, "purpose-stops-fork"),
        ("r2qk2r/p1p2ppp/b1nb1n2/1p1pp3/3P4/2PBPN2/PP3PPP/RNBQR1K1 w kq",
            "e4 dxe4 Rxe4 Nxe4 Bxe4 Bb7", 20, "a4 Rb8 axb5 Bxb5 Bxb5 Rxb5", 163, "purpose-stops-fork"),
        // Qxb5 only takes back.
        ("1r4k1/5ppp/pq2pn2/1b1p4/1QpP4/2N1PB2/2P2PPP/R5K1 w",
            "Nxb5 Qxb5 Qe1 Qb2", -200, "Qa3 h6 h4 Qd8 Qc5 Nd7", -77, "reason-allows-tempo"),
    ] {
        let verdict = comment(start, "", played, played_cp, best, best_cp);
        let messages = verdict.messages();
        let text = Catalogue::default().text(&messages, None);
        assert!(verdict.class > MoveClass::Good, "{played}");
        if messages.iter().any(|message| message.id() == unsaid) {
            faults.push(format!("{played}: {text}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_pawn_that_promotes_and_is_taken_is_not_the_queen_that_is_lost() {
    // Bxf4+ takes the queen on f4.
    let mut game = game("r4rk1/pp1P1p1p/2p1b1pb/8/2B2QPq/2N5/PPP2P1P/2KRR3 w", "d8=Q");
    let played = game.undo().unwrap();
    let verdict = review_move(&game, played, &Strength::default(), &Limits::default()).unwrap();
    let text = Catalogue::default().text(&verdict.messages(), None);
    assert!(text.contains("queen on f4") && !text.contains("not safe on d8"), "{text}");
}

#[test]
#[rustfmt::skip]
fn a_capture_is_named_with_what_comes_of_it() {
    assert_reasons(&[
        // After Bg4, Nxc5 would lose the queen.
        ("r1bq1rk1/ppp2ppp/5n2/2b5/2B5/2PN4/P4PPP/RNBQ1RK1 b", "",
            "Bf5 Nxc5 Qe7 Nb3 Rad8 Qf3 Be4", -445, "Bg4 Qb3 Bb6 Ne5 Qd6 Re1 Rae8 Bxf7+ Kh8 Bxe8 Rxe8", -187,
            "Your bishop on c5 was under attack, and is still undefended. White can take it with Nxc5."),
        ("r2qr1k1/pp3pb1/2pp2pp/3N1b2/3PP3/3Q1P2/PP4PP/2KR2NR w", "",
            "Nc3 Bd7 Nge2 b5 Nf4 a5", -189, "exf5 Qg5+ f4 Qxg2 Nc7 Rec8 Nxa8 Rxa8", 0,
            "You missed exf5, which takes the bishop on f5. Black could then take the knight on d5 in return, with cxd5."),
        ("1k1n3r/ppp2ppp/5q2/8/5P2/2b1BQ1B/PP3P1P/2KR4 w", "",
            "Bxa7+ Kxa7 Qe3+ Kb8 bxc3 Ne6 Bxe6 fxe6 Rd4", -36, "bxc3 Qxc3+ Kb1 Qb4+ Kc2 Qc4+ Kd2 Nc6 Ke1", 222,
            "The sacrifice Bxa7+ does not work. Black can take the bishop with Kxa7."),
        ("r1bqk2r/4ppbp/nn1p2p1/p1pP4/4P1PP/2NBBN2/PP1Q1P2/2KR3R b kq", "",
            "c4 Be2 Bxg4 Bd4 Bxd4 Nxd4 Bxe2 Qxe2 Nc5", -64, "Bxg4 Bh6 Bxh6 Qxh6 Bxf3 Bb5+ Nd7 h5 Bxh1", 51,
            "It was better to take the pawn on g4 at once, with Bxg4, than to play c4 first."),
        ("r1b1rk2/pp3p1Q/2p1pqn1/6N1/3P1b2/2PB4/PP3PPP/R4RK1 w", "",
            "Ne4 Qg7 Qh5 Ke7 g3 f5", -251, "Nxf7 Qxf7 Qxg6 Qxg6 Bxg6 Re7 Rfe1 Rg7 Be4", -116,
            "You missed the combination Nxf7 Qxf7 Qxg6 Qxg6 Bxg6. That line wins a pawn."),
        ("rnb1qb1r/ppp1k2p/5P1p/3p3Q/3Pp3/8/PPP2PPP/RN2KB1R b KQ", "",
            "Kxf6 Qxe8 Bb4+ c3 Rxe8 cxb4 Nc6 Nc3 Nxb4", 48, "Kd8 Qxd5+ Bd6 Nd2 Nd7 f7 Qe7", 193,
            "This leaves your queen on e8 undefended. White can take it with Qxe8. A likely line is Qxe8 Bb4+ c3 Rxe8 cxb4."),
        ("2r5/5np1/4p1k1/3p2P1/3R1K2/8/8/8 w", "",
            "Ra4 Rc4+ Rxc4 dxc4 Ke4 Kxg5 Kd4 Kf4 Kxc4", -1341, "Rd1 Rc4+ Kg3 Nd6 Ra1 Nf5+ Kh3 Rh4+ Kg2", -605,
            "This allows a trade: Rc4+ Rxc4 dxc4. You are behind in material, so an even trade helps Black."),
        // Black gets a second knight for the queen, so no amount is given.
        ("4Q3/1b4bk/p3N1pp/1p1q4/P7/1P4NP/5nP1/5BK1 b", "",
            "Ne4 Qf7 Qxe6 Qxe6 Nxg3 Bd3 Be4 Kh2", -397, "Nxh3+ Kh2 Ng5 Nxg7 Kxg7 axb5 axb5 Qxb5 Qxb5 Bxb5", 3,
            "This allows Qf7, which threatens mate with Qxg7#. A likely line is Qf7 Qxe6 Qxe6."),
        // The fork wins the piece back, so none is said to be given up.
        ("r1bqk2r/pppp1ppp/2n2n2/2b1p3/4P3/3P1N2/PPP1BPPP/RNBQ1RK1 w kq", "",
            "Nc3 O-O Nd5 Nxd5 exd5 Nd4", 10, "Nxe5 Nxe5 d4 Nc6 dxc5 Nxe4 Qd5 Qe7 Bf4", 71,
            "You missed Nxe5 Nxe5 d4, which attacks the bishop on c5 and the knight on e5 at once."),
        ("rn2kb1r/ppp1pppp/4qn2/8/3P4/2NQ1P2/PPP1N1PP/R1B2RK1 b kq", "",
            "Nd5 Qb5+ c6 Qxb7 Nb6 a4 Qd7 Qxd7+ N8xd7", -168, "Qd7 Bg5 e6 Bxf6 gxf6 d5 Na6", -71,
            "This allows Qb5+, which gives check and attacks your pawn on b7. A likely line is Qb5+ c6 Qxb7."),
    ]);
}

#[test]
#[rustfmt::skip]
fn harm_that_comes_a_few_moves_on_is_shown_with_its_line() {
    assert_reasons(&[
        ("r3kb1r/p3pppp/2pq1n2/3p2B1/N2P4/8/PPP2PPP/R2QR1K1 b kq", "",
            "Rb8 Nc5 h6 Bxf6 gxf6 Qf3 h5 Re2 e6 Rae1", -117, "Ne4 Be3 e6 Nc5 Nf6 Rc1 Be7 Nd3 O-O h3", -30,
            "This leaves you with doubled pawns on the f-file after Nc5 h6 Bxf6 gxf6."),
        ("r3k2r/ppp2ppp/3p4/2bPp1q1/3n4/3P4/PPPN1PPP/R1BQ1RK1 w kq", "",
            "Nf3 Qg4 Nxd4 Qxd1 Rxd1 Bxd4 Be3 Bxe3 fxe3", -5, "c3 Nf5 Qa4+ Kd8 Qb5 Kc8 Nb3 Qe7 a4", 69,
            "c3 was best. After c3 Nf5 Qa4+ Kd8, Black can no longer castle."),
        ("2rqr1k1/5ppp/3b1nn1/p1pp4/Pp6/1P2PN1P/1BP1BPP1/R2Q1RK1 w", "",
            "c4 bxc3 Bxc3 Ne4 Rc1 Bc7 Bb5 Re6 Qc2", -4, "Bxf6 gxf6 Qd2 Re6 Rad1 Ne7 Ba6 Rc7 c4", 65,
            "Bxf6 was best. After Bxf6 gxf6, Black has a gap in the pawns in front of the king."),
        ("8/2k4p/5pp1/1p2p3/1P5P/4P1P1/5P2/5K2 w", "",
            "Ke2 e4 f4 Kd6 Kd2 Kd5 Kc3 h5 Kb3", -144, "e4 f5 Ke2 Kd6 Kf3 Ke6 Ke3 Kf6 Kf3", 0,
            "e4 was best. It occupies e4 before Black's pawn can, and so keeps that pawn back."),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_comment_leaves_out_words_that_the_board_belies() {
    for (start, played, played_cp, best, best_cp, unsaid) in [
        // Bxf6 would only trade.
        ("rn1qk2r/pbp2ppp/3b1n2/1P1pp3/8/2NP2P1/PP2PPBP/R1BQK1NR w KQkq",
            "a4 h6 Nf3 d4 Nb1 a6", 44, "Bg5 Bb4 Qb3 Bxc3+ bxc3 O-O", 162, "fork"),
        // Nd4 gives up the queen.
        ("r4rk1/2n1bpp1/p4q1p/8/1P2p1b1/1BP2N2/1B3PK1/R2Q1R2 w",
            "Kg3 Bxf3 Qxf3 exf3 Bc1", -1500, "Nd4 Bxd1 Rfxd1 Rad8 Ra5", -552, "saves"),
        // Black has two more pawns, but stands worse.
        ("r1b1k1nr/pppp1ppp/2n3q1/6B1/2BbP3/1QN2N2/P4PPP/R4RK1 w kq",
            "Rfe1 Bxc3 Qxc3 Nf6 e5 Ne4", 89, "Nd5 Bxa1 Nxc7+ Kf8 Rxa1 Rb8", 217, "brings the win closer"),
        // Bh4+ and Rxf1+ save the rook.
        ("q4rk1/6pp/2p1pb2/3pN3/1p1P4/8/1PP1Q1PP/3NKR2 w",
            "Qh5 Qa7 Qg4 Kh8", 276, "Nd7 b3 Nxf8 bxc2 Qxc2 Kxf8", 396, "won the exchange"),
        // The mate that was threatened took longer.
        ("1b3rk1/p2R3p/q1p2p2/4pPp1/3PP3/5B1P/2PQ4/7K w",
            "dxe5 Qf1+ Kh2 Bxe5+ Qf4 Bxf4#", 6 - chess::bot::MATE_SCORE, "Kg2 exd4 Qb4 c5", 0, "threat of mate in 3"),
        // A bishop for three pawns is no less material.
        ("1r3rk1/3p3p/ppn1pqp1/2p2p2/2PP4/P2Q1PNR/2B2K1P/6R1 w",
            "Nh5 Qxd4+ Qxd4 Nxd4 Bd3 b5", -233, "Ne2 Nxd4 f4 b5 cxb5 Rxb5", -40, "behind in material"),
        // The knight need not take, and Qd8 keeps the queen.
        ("rnb2rk1/ppppqppp/5n2/2b1p1B1/2B1P3/2NP1N2/PPP2PPP/R2Q1RK1 w",
            "a3 c6 d4 exd4", 119, "Nd5 Nxd5 Bxe7 Nxe7 Nxe5 d5", 352, "takes the queen"),
        // Rf1 then pins the queen, and wins it.
        ("r7/ppp2kr1/4qp2/2P1p3/2P3PQ/P2P4/8/3R1RK1 w",
            "Qh5+ Ke7 Kf2 Rag8 Rg1 b6", -133, "Rxf6+ Qxf6 Rf1 Qxf1+ Kxf1 Rag8", 9, "gives up"),
        // The queen is lost after Qe6 too.
        ("r1b1k2r/pp1pqp1p/6p1/2pNb3/2Q5/8/PPP2PPP/2K1RB1R b kq",
            "Bf4+ Kd1 Qxe1+ Kxe1 Be5 f4 Bd4", -570, "Qe6 Nc7+ Bxc7 Rxe6+ fxe6 Qxc5 Bf4+ Kb1", -236, "saves"),
        // Qd4 threatens the same mate.
        ("r1bqkb1r/ppp2Npp/2n5/4p3/4p1n1/1B1P4/PPP2PPP/RNBQK2R b KQkq",
            "Qd4 O-O", -102, "Qh4 g3 Qh3", 125, "threatens mate"),
        // The rook stands on e7.
        ("r5k1/p3R1bp/1ppB1pp1/4n3/8/N1P5/PP3KPP/8 b",
            "Nd3+ Kf3 Bf8 Rd7 Bxd6 Rxd6", 165, "Bf8 Re6 Kf7 Rxe5 fxe5 Bxf8 Rxf8 Nc4", 444, "rook on e6"),
    ] {
        let verdict = comment(start, "", played, played_cp, best, best_cp);
        let text = Catalogue::default().text(&verdict.messages(), None);
        assert!(verdict.class > MoveClass::Good && !text.contains(unsaid), "{text}");
    }
}
