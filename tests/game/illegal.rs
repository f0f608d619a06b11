use chess::game::IllegalReason::{self, *};
use chess::{Move, PieceKind, Position, Square};

use crate::support::{KIWIPETE, START, position, squares, uci, varied_positions};

#[track_caller]
fn assert_fault(text: &str, mv: &str, reason: IllegalReason, culprits: &str, words: &str) {
    let fault = position(text).diagnose_move(uci(mv)).expect("the move is illegal");
    assert_eq!((fault.reason(), fault.culprits()), (reason, squares(culprits)), "{fault}");
    assert!(fault.to_string().contains(words), "{fault}");
}

#[test]
fn a_move_that_the_piece_cannot_make_is_explained() {
    assert_fault(START, "e4e5", NoPiece, "", "no piece on e4");
    assert_fault(START, "e7e5", WrongSide, "", "it is White's move");
    assert_fault(START, "0000", Unreachable, "", "another square");
    assert_fault(START, "g1g3", Unreachable, "", "the knight cannot go from g1 to g3");
    assert_fault(START, "e2d3", Unreachable, "", "captures one diagonally");
    assert_fault(START, "d1d2", Occupied, "d2", "pawn on d2 is in the way: no side can capture its own");
    assert_fault(START, "f1c4", Blocked, "e2", "the bishop is blocked by the pawn on e2");
    assert_fault(KIWIPETE, "h2h3", Blocked, "h3", "the pawn on h3");
    assert_fault(KIWIPETE, "h2h4", Blocked, "h3", "the pawn on h3");
    assert_fault(KIWIPETE, "d5d7", Unreachable, "", "two on its first move");
    assert_fault("7k^/8/8/8/8/8/8/G^7 / C/w", "a1a4", Unreachable, "", "only to capture");
    assert_fault("7k^/8/8/8/8/8/F7/K^7 / J/w", "a2a4", Unreachable, "", "stood still since the start");
}

#[test]
fn a_move_that_leaves_the_king_attacked_names_the_attacker() {
    let pin = "the knight on c3 is pinned: moving it would expose the king to the bishop on b4";
    assert_fault("4k3/8/8/8/1b6/2N5/8/4K3 w", "c3e4", Pinned, "b4", pin);
    assert_fault("8/8/8/K1Pp3r/8/8/8/6k1 w - d6", "c5d6", Pinned, "h5", "en passant");
    assert_fault("8/8/8/K^1Pp3r/8/8/8/6k^1 / W/w", "c5d6", Unreachable, "", "captures one diagonally");
    assert_fault("4k3/8/8/8/1b6/8/7P/4K3 w", "h2h3", StillInCheck, "b4", "leaves the king in check from the bishop");
    assert_fault("4k3/8/8/8/1b6/5n2/6P1/4K3 w", "g2f3", StillInCheck, "b4", "bishop on b4");
    assert_fault("4k3/8/8/8/8/8/8/r3K3 w", "e1f1", IntoCheck, "a1", "rook on a1");
    assert_fault("8/8/8/8/8/4k3/4p3/4K3 w", "e1e2", IntoCheck, "e3", "king on e3");
    assert_fault("4g^3/8/8/8/4N3/8/8/4K^3 / W/c", "e4c3", Pinned, "e8", "general on e8");
}

#[test]
fn a_refused_castling_names_the_rule_in_either_form() {
    for mv in ["e1g1", "e1h1"] {
        assert_fault(START, mv, Blocked, "f1 g1", "the bishop on f1 and the knight on g1");
        assert_fault("4k3/8/8/8/8/8/8/4K2R w -", mv, NoCastlingRight, "", "no longer");
        assert_fault("k3r3/8/8/8/8/8/8/4K2R w K", mv, CastlingInCheck, "e8", "while in check");
        assert_fault("k4r2/8/8/8/8/8/8/4K2R w K", mv, CastlingThroughCheck, "f8", "f1 is attacked by the rook on f8");
        assert_fault("k5r1/8/8/8/8/8/8/4K2R w K", mv, IntoCheck, "g8", "on g1 the king would be in check");
    }
    assert_fault(KIWIPETE, "e1h1", Unreachable, "", "from e1 to g1");
    // The castling rook is all that shields c1.
    assert_fault("4k3/8/8/8/8/8/8/rR2K3 w B", "e1b1", IntoCheck, "a1", "rook on a1");
}

#[test]
fn a_wrong_promotion_lists_the_choices() {
    let text = "7k/P7/8/8/8/8/1P6/K7 w";
    assert_fault(text, "a7a8", PromotionRequired, "", "queen, rook, bishop and knight");
    assert_fault(text, "a7a8e", WrongPromotion, "", "queen, rook, bishop and knight");
    assert_fault(text, "b2b3q", WrongPromotion, "", "last rank");
    assert_fault("7k^/S7/8/8/8/8/8/G^7 / C/w", "a7a8q", WrongPromotion, "", "empress, chariot, bear and knight");
}

#[test]
fn a_refused_drop_names_the_rule() {
    let text = "k^7/2K^5/8/1B6/1R6/8/7F/8 F/ J/j";
    assert_fault(START, "N@e4", NotInHand, "", "only the ogi army");
    assert_fault(text, "N@e4", NotInHand, "", "no knight in hand");
    assert_fault(text, "F@b4", Occupied, "b4", "empty square");
    assert_fault(text, "F@e8", DropOnLastRank, "", "last rank");
    assert_fault(text, "F@h5", Nifu, "h2", "h-file");
    assert_fault("k^7/2K^5/8/1N6/8/8/8/8 F/ J/j", "F@a7", Uchifuzume, "", "mate");
    assert_fault("k^3r3/8/8/8/8/8/8/4-K^3 F/ J/j", "F@d4", StillInCheck, "e8", "rook on e8");
}

/// The reasons that are left when no other applies must also be true.
fn assert_last_resorts_hold(position: &Position, mv: Move) {
    let Some(fault) = position.diagnose_move(mv) else { return };
    let promoted = Move::promoting(mv.from(), mv.to(), position.army(position.side_to_move()).promotions()[0]);
    let holds = match fault.reason() {
        PromotionRequired => position.is_legal(promoted),
        WrongPromotion => false,
        Uchifuzume => position.king_square(!position.side_to_move()).file() == mv.to().file(),
        Blocked | Occupied | Pinned | StillInCheck | IntoCheck | Nifu => !fault.culprits().is_empty(),
        _ => !position.is_legal(promoted),
    };
    assert!(holds && fault.to_string().len() < 256, "{position:?} {mv}: {fault}");
}

#[test]
fn every_illegal_move_gets_a_reason_that_holds() {
    for position in varied_positions().iter().step_by(2) {
        for to in Square::all() {
            for from in position.occupied_by(position.side_to_move()) {
                assert_last_resorts_hold(position, Move::new(from, to));
            }
            assert_last_resorts_hold(position, Move::dropping(PieceKind::Fu, to));
        }
    }
}

#[test]
fn a_crowd_of_attackers_is_cut_short() {
    let crowd = "k7/2n1n3/1n3n2/8/1n2Kn2/2n1n3/8/8 w";
    assert_fault(crowd, "e4d5", IntoCheck, "c7 e7 b6 f6 b4 f4 c3 e3", "the knight on c3, the knight on e3 and 6 more");
}
