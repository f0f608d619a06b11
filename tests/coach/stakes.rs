use chess::coach::move_risk;
use chess::{ErrorKind, Side};

use crate::support::{position, squares, uci, varied_positions};

#[test]
fn an_exchange_has_only_legal_captures() {
    for (fen, mv, value) in [
        ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", 100 - 500),
        // The defender is pinned.
        ("4k3/8/4p3/3p4/8/8/8/3RR1K1 w", "d1d5", 100),
        // The king may not take back, because of the second rook.
        ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
        ("4k3/8/8/8/3p4/8/4P3/4K3 w", "e2e4", -100),
        ("r3k3/1P6/8/8/8/8/8/4K3 w", "b7a8q", 500 + 800),
        ("r3k3/1P6/8/8/8/8/8/4K3 w", "b7b8q", -100),
        ("4k3/8/8/8/8/8/8/1RK5 w B", "c1b1", 0),
        ("4k^3/8/8/3n4/8/8/8/3RK^3 / J/j", "d1d5", 300 + 300),
    ] {
        assert_eq!(position(fen).exchange_value(uci(mv)).unwrap(), value, "{mv} in {fen}");
    }
    assert_eq!(position("startpos").exchange_value(uci("e2e5")).unwrap_err().kind(), ErrorKind::IllegalMove);
}

#[test]
fn a_piece_hangs_if_taking_it_wins_whoever_is_to_move() {
    for fen in ["4k3/1p6/2n3q1/1B3P2/7b/8/8/1K5R w", "4k3/1p6/2n3q1/1B3P2/7b/8/8/1K5R b"] {
        // The pawn on f5 is pinned along the queen's own line, and the knight is defended.
        assert_eq!(position(fen).hanging(Side::Black), squares("g6 h4"), "{fen}");
        assert_eq!(position(fen).hanging(Side::White), squares("f5"), "{fen}");
    }
    // A check does not make a defended piece hang.
    assert_eq!(position("4r1k1/6b1/8/8/8/2N5/1P6/4K3 w").hanging(Side::White), squares(""));
}

#[test]
fn a_move_is_risky_if_another_loses_less() {
    let warning = |fen, mv| move_risk(&position(fen), uci(mv)).unwrap().map(|risk| (risk.loss_cp, risk.to_string()));
    let attacked = "4k3/8/8/3p4/4N3/8/7P/4K3 w";
    assert_eq!(warning(attacked, "h2h3"), Some((300, "Black can take the knight on e4 with dxe4.".into())));
    assert_eq!(warning(attacked, "e4g3"), None);
    assert_eq!(warning("4r1k1/8/8/8/8/8/5PPP/R5K1 w", "a1a7"), Some((0, "Black can mate with Re1#.".into())));
    // A trade, and a fork that nothing escapes.
    assert_eq!(warning("4k3/1p6/2n5/1B6/8/8/8/4K3 w", "b5c6"), None);
    assert_eq!(warning("7k/8/8/8/8/8/2n5/R3K3 w", "e1d2"), None);
}

#[test]
fn a_risk_names_a_legal_reply_in_every_pairing() {
    let mut warnings = 0;
    for position in varied_positions().iter().step_by(7) {
        for &mv in position.legal_moves().iter().step_by(9) {
            let Some(risk) = move_risk(position, mv).unwrap() else { continue };
            let after = position.play(mv).unwrap().play(risk.reply).unwrap();
            assert_eq!(after.is_checkmate(), risk.is_mate, "{position} {mv}");
            warnings += 1;
        }
    }
    assert!(warnings > 100);
}
