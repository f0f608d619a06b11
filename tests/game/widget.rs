use chess::{ErrorKind, Move, Piece, PieceKind, Position, Setup, Side, Square};

use crate::support::{KIWIPETE, START, position, square, squares, uci, varied_positions};

fn drag(text: &str, from: &str, to: &str, promotion: Option<PieceKind>) -> Result<Move, ErrorKind> {
    position(text).drag_move(square(from), square(to), promotion).map_err(|error| error.kind())
}

#[test]
fn the_king_castles_when_put_on_its_rook_or_its_landing_square() {
    for (text, from, to, expected) in [
        (KIWIPETE, "e1", "h1", "e1g1"),
        (KIWIPETE, "e1", "g1", "e1g1"),
        (KIWIPETE, "e1", "a1", "e1c1"),
        ("4k3/8/8/8/8/8/8/RK5R w HA", "b1", "g1", "b1h1"),
        ("4k3/8/8/8/8/8/8/RK5R w HA", "b1", "a1", "b1a1"),
        ("4k3/8/8/8/8/8/8/RK5R w HA", "b1", "c1", "b1c1"),
        ("4k3/8/8/8/8/8/8/5KR1 w G", "f1", "g1", "f1g1"),
        ("3k^4/8/8/8/8/8/8/4G^2+R / C/w", "e1", "h1", "e1g1"),
    ] {
        assert_eq!(drag(text, from, to, None), Ok(uci(expected)), "{text}");
    }
    assert_eq!(position(KIWIPETE).drag_targets(square("e1")), squares("a1 c1 d1 f1 g1 h1"));
    // The general takes the knight on g1; putting it on its chariot is a castling, which the knight blocks.
    let blocked = "3k^4/8/8/8/8/8/8/4G^1n-R / C/w";
    assert_eq!(drag(blocked, "e1", "g1", None), Ok(uci("e1g1")));
    assert_eq!(drag(blocked, "e1", "h1", None), Err(ErrorKind::IllegalMove));
    assert_eq!(position(blocked).drag_targets(square("e1")), squares("d1 f1 g1"));
}

#[test]
fn a_promotion_is_asked_for_only_where_there_is_a_choice() {
    use PieceKind::*;
    let (pawn, fu, soldier) = ("7k/P7/8/8/8/8/1P6/K7 w", "7k^/F7/8/8/8/8/8/K^7 / J/w", "7k^/S7/8/8/8/8/8/G^7 / C/w");
    let choices = |text, to| position(text).promotion_choices(square("a7"), square(to));
    assert_eq!(choices(pawn, "a8"), [Queen, Rook, Bishop, Knight]);
    assert_eq!(choices(soldier, "a8"), [Empress, Rook, Bishop, Knight]);
    assert_eq!((choices(fu, "a8"), choices(pawn, "b8")), (&[][..], &[][..]));
    assert_eq!(drag(pawn, "a7", "a8", None), Err(ErrorKind::PromotionRequired));
    assert_eq!(drag(pawn, "a7", "a8", Some(Knight)), Ok(uci("a7a8n")));
    assert_eq!(drag(pawn, "b2", "b4", Some(Queen)), Ok(uci("b2b4")));
    assert_eq!(drag(soldier, "a7", "a8", Some(Queen)), Err(ErrorKind::IllegalMove));
    assert_eq!(drag(fu, "a7", "a8", None), Ok(uci("a7a8t")));
}

#[test]
fn drags_and_drops_reach_exactly_the_legal_moves() {
    for position in varied_positions().iter().step_by(3) {
        let mut reached = Vec::new();
        for from in position.occupied_by(position.side_to_move()) {
            let mut own = Vec::new();
            for to in Square::all() {
                let choices = position.promotion_choices(from, to).iter().copied().map(Some);
                let moves: Vec<Move> =
                    choices.chain([None]).filter_map(|kind| position.drag_move(from, to, kind).ok()).collect();
                assert_eq!(position.drag_targets(from).contains(to), !moves.is_empty(), "{position:?} {from}{to}");
                for effect in moves.iter().map(|&mv| position.describe_move(mv).unwrap()) {
                    assert!(effect.to == to || effect.rook.unwrap().0 == to, "{position:?} {from}{to}");
                }
                own.extend(moves);
            }
            assert_eq!(sorted(&own), sorted(&position.legal_moves_from(from)), "{position:?} {from}");
            reached.extend(own);
        }
        for kind in PieceKind::ALL {
            reached.extend(position.drop_targets(kind).into_iter().map(|to| Move::dropping(kind, to)));
        }
        assert_eq!(sorted(&reached), sorted(&position.legal_moves()), "{position:?}");
    }
}

fn sorted(moves: &[Move]) -> std::collections::BTreeSet<String> {
    moves.iter().map(Move::to_string).collect()
}

/// Moves the pieces as an animation would, knowing only the effect.
fn animate(position: &Position, mv: Move) -> Setup {
    let (effect, mut setup) = (position.describe_move(mv).unwrap(), Setup::from(position));
    let side = effect.piece.side;
    let rook = effect.rook.map(|(from, to)| (to, setup.squares[from.index()].take()));
    if let Some((piece, square)) = effect.captured {
        assert_eq!(setup.squares[square.index()].take(), Some(piece));
    }
    match effect.from {
        Some(from) => assert_eq!(setup.squares[from.index()].take(), Some(effect.piece)),
        None => setup.hands[side][effect.piece.kind as usize - 1] -= 1,
    }
    setup.squares[effect.to.index()] = Some(Piece { side, kind: effect.promotion.unwrap_or(effect.piece.kind) });
    if let Some((to, rook)) = rook {
        setup.squares[to.index()] = rook;
    }
    if let Some(kind) = effect.to_hand {
        setup.hands[side][kind as usize - 1] += 1;
    }
    setup
}

#[test]
fn an_effect_is_enough_to_animate_any_move() {
    let en_passant = ["4k3/8/8/1pP5/8/8/8/4K3 w - b6", "4k^3/8/3S4/4-p3/8/8/8/G^7 / C/w"].map(position);
    for position in varied_positions().iter().chain(&en_passant) {
        for &mv in &position.legal_moves() {
            let (animated, played) = (animate(position, mv), Setup::from(&position.play(mv).unwrap()));
            assert_eq!((animated.squares, animated.hands), (played.squares, played.hands), "{position:?} {mv}");
        }
    }
}

#[test]
fn an_effect_tells_check_from_mate_and_needs_a_legal_move() {
    let position = position("6k1/5ppp/8/3N4/8/8/8/1R4K1 w");
    let sound = |text| position.describe_move(uci(text)).map(|effect| (effect.check, effect.checkmate));
    assert_eq!(["b1b2", "d5e7", "b1b8"].map(sound), [Ok((false, false)), Ok((true, false)), Ok((true, true))]);
    assert_eq!(sound("b1c2").unwrap_err().kind(), ErrorKind::IllegalMove);
}

#[test]
fn a_premove_is_a_move_that_some_reply_makes_legal() {
    let targets = |text, from| position(text).premove_targets(square(from));
    assert_eq!(targets(START, "g8"), squares("f6 h6"));
    assert_eq!(targets(START, "g1"), squares(""));
    // The queen may recapture on d5, where its own pawn stands now, and the b-pawn may take a bishop on a6.
    let scandinavian = "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 2";
    assert_eq!(targets(scandinavian, "d8"), squares("d7 d6 d5"));
    assert_eq!(targets(scandinavian, "b7"), squares("b6 b5 a6"));
    assert_eq!(targets("4k2r/8/8/8/3p4/8/2P5/K7 w k", "d4"), squares("d3 c3"));
    assert_eq!(targets("4k2r/8/8/8/3p4/8/2P5/K7 w k", "e8"), squares("d8 d7 e7 f7 f8 g8 h8"));
    let waiting = position("k^7/8/8/8/8/8/8/7K^ /f W/j");
    assert_eq!(waiting.premove_drop_targets(PieceKind::Fu).len(), 55);
    assert_eq!(waiting.premove_drop_targets(PieceKind::Rook), squares(""));
}

#[test]
fn a_general_checks_and_pins_like_a_rook() {
    let pinning = position("4g^3/8/8/8/4N3/8/8/4K^3 / W/c");
    assert_eq!((pinning.pinned(Side::White), pinning.checkers()), (squares("e4"), squares("")));
    assert_eq!(pinning.attackers(square("e4"), Side::Black), squares("e8"));
    assert_eq!(position("4g^3/8/8/8/8/8/8/4-K^3 / W/c").checkers(), squares("e8"));
}
