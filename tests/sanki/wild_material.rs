//! Positions that no game reaches but that the parser accepts. `SANKI_POSITIONS` sizes a longer run.

use chess::internals::Cpu;
use chess::{Army, Bitboard, Piece, PieceKind, Position, Rules, Setup, Side, Square, Status};
use fastrand::Rng;

use crate::reference::RefereedGame;
use crate::support::{assert_is_legal_matches_the_list, feen, pairing, setting};

fn square(file: u8, own_rank: u8, side: Side) -> Square {
    Square::from_file_rank(file, if side == Side::White { own_rank } else { 7 - own_rank }).unwrap()
}

/// Up to 30 pieces a side of a few random kinds, with hands and rights. It may be refused.
fn random_setup(rng: &mut Rng, armies: [Army; 2]) -> Setup {
    let mut setup = Setup::empty(Rules::Sanki, armies);
    setup.side_to_move = Side::ALL[rng.usize(..2)];
    setup.double_steps = Square::all().filter(|_| rng.u8(..4) > 0).collect();
    let mut castling_rooks = Vec::new();
    for side in Side::ALL {
        let of = |army: Army, kinds: &[PieceKind]| Vec::from_iter(kinds.iter().copied().filter(|&kind| army.has(kind)));
        let [royal, foot] = [&[PieceKind::King, PieceKind::General][..], &FOOT].map(|kinds| of(armies[side], kinds)[0]);
        let mut put = |at: Square, kind| setup.squares[at.index()] = Some(Piece { side, kind });
        let others = Vec::from_iter(of(armies[side], &PieceKind::ALL).into_iter().filter(|&kind| kind != royal));
        let kinds = [foot, others[rng.usize(..others.len())], others[rng.usize(..others.len())]];
        let most = [4, 12, 30][rng.usize(..3)];
        for _ in 0..rng.u8(..most) {
            let kind = kinds[rng.usize(..3)];
            let ranks = if kind == foot { u8::from(armies[side] != Army::Ogi)..7 } else { 0..8 };
            put(square(rng.u8(..8), rng.u8(ranks), side), kind);
        }
        if rng.u8(..3) == 0 {
            put(square(4, 0, side), royal);
            for corner in [0, 7].map(|file| square(file, 0, side)) {
                put(corner, PieceKind::Rook);
                castling_rooks.push(corner);
            }
        } else {
            put(square(rng.u8(..8), rng.u8(..8), side), royal);
        }
        let held = if armies[side] == Army::Ogi { Army::Ogi } else { armies[!side] };
        for (count, kind) in setup.hands[side].iter_mut().zip(PieceKind::ALL) {
            let can_be_held =
                held.has(kind) && !matches!(kind, PieceKind::King | PieceKind::General | PieceKind::Tokin);
            *count = if can_be_held && rng.u8(..4) == 0 { rng.u8(1..12) } else { 0 };
        }
    }
    setup.castling_rooks = Bitboard::from_iter(castling_rooks);
    setup
}

const FOOT: [PieceKind; 3] = [PieceKind::Pawn, PieceKind::Fu, PieceKind::Soldier];

fn random_position(rng: &mut Rng, armies: [Army; 2]) -> Position {
    std::iter::repeat_with(|| random_setup(rng, armies).build()).flatten().next().unwrap()
}

#[test]
fn wild_positions_are_played_as_the_reference_plays_them() {
    for seed in 0..setting("SANKI_POSITIONS", 900) {
        let mut rng = Rng::with_seed(seed);
        let start = random_position(&mut rng, pairing(seed));
        assert_eq!(feen(&start.to_feen().unwrap()), start);
        assert_is_legal_matches_the_list(&start);
        let replies = start.legal_moves().iter().map(|&mv| start.play(mv).unwrap().legal_moves().len() as u64).sum();
        for cpu in Cpu::available() {
            assert_eq!(*start.with_cpu(cpu).legal_moves(), *start.legal_moves(), "{:?} on {cpu:?}", start.to_feen());
            assert_eq!(start.with_cpu(cpu).perft(2), Ok(replies), "{:?} on {cpu:?}", start.to_feen());
        }
        let mut refereed = RefereedGame::new(start);
        while refereed.status == Status::Ongoing && refereed.game.position().plies() < 6 {
            let (position, moves) = (refereed.game.position(), refereed.legal_moves());
            // Double steps lead to en passant, which has the most cases.
            let double_step = moves.iter().find(|(mv, _)| position.play(*mv).unwrap().en_passant_square().is_some());
            let en_passant = moves.iter().find(|(mv, _)| position.en_passant_square() == Some(mv.to()));
            refereed
                .play(en_passant.or(double_step).filter(|_| rng.bool()).unwrap_or(&moves[rng.usize(..moves.len())]));
        }
    }
}

#[test]
fn a_full_hand_gives_more_than_256_moves() {
    let crowded = "k^f6/fff5/fff2I2/3I3I/1I3I2/3I3I/1I3I2/K^2I3I 8B8F8I8N8R/ J/j";
    let moves = RefereedGame::new(feen(crowded)).legal_moves();
    assert!(moves.len() > 256, "{}", moves.len());
}
