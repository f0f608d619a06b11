use chess::coach::{Motif, ReasonKind};
use chess::{Limits, MoveClass, Strength, review_move};

use crate::support::varied_games;
use crate::verdict;

#[test]
fn a_reason_says_what_a_coach_would() {
    use ReasonKind::*;
    for (start, moves, kind, sentence) in [
        ("startpos", "f3 e5 g4", Allows, "This allows mate in 1 with Qh4#."),
        ("startpos", "e4 e5 Bc4 Nc6 Qh5 Nf6", IgnoresThreat, "This does not stop the threat of mate in 1 with Qxf7#."),
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "h3", Misses, "You missed a back-rank mate in 1 with Ra8#."),
        (
            "startpos",
            "b3 e6 Ba3 a6 Bxf8 h6",
            MissesRecapture,
            "You could have recaptured: Kxf8 takes the bishop on f8.",
        ),
        ("startpos", "e4 e5 Nf3 Qh4 Nc3", Misses, "You missed that the queen on h4 was undefended."),
        ("startpos", "e4 e5 Nf3 Qh4", Allows, "Your queen is not safe on h4. White can win the queen with Nxh4."),
        ("startpos", "e4 e5 Nf3 Nc6 Nxe5", Allows, "The pawn on e5 was defended. Black can win a knight for a pawn"),
        ("startpos", "e4 Nf6 e5 a6", IgnoresThreat, "This does not meet the threat to your knight on f6."),
        (
            "startpos",
            "d4 d5 c4 e6 Nc3 Nf6 Bg5 Nh5",
            Allows,
            "This opens the line from the bishop on g5 to your queen on d8.",
        ),
        ("3q2k1/5pp1/5n1p/8/8/5Q1P/5PP1/2N3K1 b", "g5 Nd3 Qa5", Allows, "This leaves your knight on f6 undefended."),
        ("r2k4/p5pp/8/3N4/8/8/P3P1PP/4K3 b", "Ke8", Allows, "This allows a fork of the king and the rook."),
        ("r3k3/6p1/8/3N4/8/8/4P1P1/4K3 w", "e4", Misses, "You missed a fork of the king and the rook."),
        ("8/Rp3r1p/p1pk1p2/8/2KP4/2P5/P4PPP/8 w", "a4", IgnoresThreat, "This allows a discovered attack"),
        ("8/p1Q3pk/6qp/5p1r/8/2P2P2/PP4PP/R5RK w", "Qxa7", Allows, "This allows Qg3, which threatens mate"),
        ("6k1/5pp1/7p/8/8/8/5PPP/R3Q1K1 w", "Qe6", Allows, "Your queen is not safe on e6. Black can win the queen"),
        ("7k/8/8/6Q1/8/8/8/K7 w", "Qg6", Stalemate, "This is stalemate: Black has no legal move"),
        ("QR6/6pk/7p/8/7q/8/P5P1/6K1 w", "a3", PerpetualCheck, "This allows a draw by perpetual check: Qe1+ Kh2 Qh4+"),
        ("1g^6/8/8/3r4/8/2E5/8/4G^3 / C/c", "e1f1", Misses, "You missed that the chariot on d5 was undefended."),
    ] {
        let reason = verdict(start, moves).reason.unwrap_or_else(|| panic!("no reason for {moves} in {start}"));
        assert!(reason.kind == kind && reason.to_string().starts_with(sentence), "{moves}: {:?} {reason}", reason.kind);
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
                assert_eq!(gain, if is_missed { reason.material_cp } else { -reason.material_cp }, "{reason:?}");
                proved += 1;
            }
        }
    }
    assert!(proved > 15, "{proved}");
}
