use super::*;
use crate::board::cpu::Cpu;
use crate::board::{Army, Bitboard, Piece, PieceKind, Square};
use crate::rules::{Rules, Setup};

fn total(position: &Position) -> i32 {
    let Terms { material, hand, placement, royal_safety, structure, mobility } = terms(position);
    material + hand + placement + royal_safety + structure + mobility
}

fn score(fen: &str) -> i32 {
    total(&Position::from_fen(fen).unwrap())
}

fn with_colours_swapped(position: &Position) -> Position {
    let mut setup = Setup::from(position);
    let squares = setup.squares;
    setup.squares = std::array::from_fn(|index| squares[index ^ 56].map(|piece| Piece { side: !piece.side, ..piece }));
    setup.armies.reverse();
    setup.hands.reverse();
    setup.side_to_move = !setup.side_to_move;
    setup.castling_rooks = Bitboard(setup.castling_rooks.0.swap_bytes());
    setup.double_steps = Bitboard(setup.double_steps.0.swap_bytes());
    setup.en_passant = setup.en_passant.map(|square| square.relative_to(Side::Black));
    setup.build().unwrap()
}

/// Kings on a1 and h8, the second behind three knights.
fn sheltered_kings(armies: [Army; 2]) -> Setup {
    let mut setup = Setup::empty(Rules::Sanki, armies);
    setup.squares[0] = Some(Piece { side: Side::White, kind: PieceKind::King });
    setup.squares[63] = Some(Piece { side: Side::Black, kind: PieceKind::King });
    for index in [54, 55, 62] {
        setup.squares[index] = Some(Piece { side: Side::Black, kind: PieceKind::Knight });
    }
    setup
}

#[test]
fn neither_colour_nor_processor_changes_a_term() {
    let mut rng = fastrand::Rng::with_seed(1);
    for game in 0..90 {
        let mut position = Position::start_sanki(Army::ALL[game % 3], Army::ALL[game / 3 % 3]);
        for _ in 0..400 {
            let expected = terms(&position);
            assert_eq!(terms(&with_colours_swapped(&position)), expected, "{:?}", Setup::from(&position));
            assert!(Cpu::available().all(|cpu| terms(&position.with_cpu(cpu)) == expected));
            let Some(&mv) = rng.choice(position.legal_moves().iter()) else { break };
            position = position.play(mv).unwrap();
        }
    }
}

#[test]
fn a_board_full_of_queens_does_not_overflow() {
    let mut setup = sheltered_kings([Army::Chess; 2]);
    for square in Square::all() {
        setup.squares[square.index()].get_or_insert(Piece { side: Side::White, kind: PieceKind::Queen });
    }
    setup.side_to_move = Side::Black;
    let position = setup.build().unwrap();
    assert_eq!(position.material_balance(), 3 * 300 - 59 * 900);
    assert!(terms(&position).material < -59 * 700);
}

#[test]
fn a_hand_counts_and_a_tray_does_not() {
    for (army, balance) in [(Army::Ogi, 59 * 500 - 900), (Army::Chess, -900)] {
        let mut setup = sheltered_kings([army, Army::Ogi]);
        setup.hands[Side::White][PieceKind::Rook as usize - 1] = 59;
        let position = setup.build().unwrap();
        assert_eq!(position.material_balance(), balance);
        assert_eq!(terms(&position).hand.signum(), i32::from(army == Army::Ogi));
    }
}

#[test]
fn a_bare_king_is_driven_to_the_edge_and_approached() {
    for piece in ['Q', 'R'] {
        let centre = score(&format!("8/8/8/4k3/8/4K3/8/{piece}7 b - - 0 1"));
        let edge = score(&format!("4k3/8/4K3/8/8/8/8/{piece}7 b - - 0 1"));
        let edge_from_afar = score(&format!("4k3/8/8/8/8/4K3/8/{piece}7 b - - 0 1"));
        assert!(edge < centre && edge < edge_from_afar && centre < -400, "{piece}");
    }
}

#[test]
fn bishop_and_knight_prefer_the_corner_of_the_bishops_colour() {
    let dark = ["7k/8/5K2/8/8/3N4/8/2B5 w - - 0 1", "k7/8/2K5/8/8/3N4/8/2B5 w - - 0 1"];
    let light = ["k7/8/2K5/8/8/4N3/8/5B2 w - - 0 1", "7k/8/5K2/8/8/4N3/8/5B2 w - - 0 1"];
    for [right, wrong] in [dark, light] {
        assert!(score(right) > score(wrong) + 100, "{right}");
    }
}

#[test]
fn textbook_draws_score_little() {
    for fen in [
        "8/8/4k3/8/8/2NN4/4K3/8 w - - 0 1",
        "8/p7/4k3/8/8/3B4/4K3/8 w - - 0 1",
        "7k/8/8/7P/8/3B4/4K3/8 w - - 0 1",
        "8/8/3bk3/8/8/3R4/4K3/8 w - - 0 1",
        "8/8/2r1k3/8/8/3RN3/4K3/8 w - - 0 1",
        "8/8/3bk3/8/5P2/3B1K2/8/8 w - - 0 1",
    ] {
        assert!((0..130).contains(&score(fen)), "{fen}: {}", score(fen));
    }
    assert!(score("7k/8/8/7P/8/4B3/4K3/8 w - - 0 1") > 300);
}
