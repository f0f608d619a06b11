use super::shape::{MAX_OUTPUT_WEIGHT, WIDTH};
use super::*;
use crate::board::Square;
use crate::board::cpu::Cpu;

/// The network as its documentation states it, in wide integers, from the file's bytes.
fn by_the_book(position: &Position) -> i32 {
    let (bytes, words) = include_bytes!("chess.bin")[64..].split_at(4 * 768 * WIDTH);
    let word = |row: usize, lane: usize| i64::from(i16::from_le_bytes(words.as_chunks().0[row * WIDTH + lane]));
    let pieces: Vec<_> = (0..64).filter_map(|at| Some((at as usize, position.piece_at(Square::new(at)?)?))).collect();
    let (layer, mut total) = ((pieces.len() - 1) / 4, 0);
    for (turn, side) in [position.side, !position.side].into_iter().enumerate() {
        let king = position.royals[side].index();
        let flip = if side == Side::Black { 56 } else { 0 } + if king % 8 > 3 { 7 } else { 0 };
        let zone = match king ^ flip {
            0 | 1 => 0,
            2 | 3 => 1,
            8..16 => 2,
            _ => 3,
        };
        for lane in 0..WIDTH {
            let weights = pieces.iter().map(|(at, piece)| {
                let input = usize::from(piece.side != side) * 384 + (piece.kind as usize - 1) * 64 + (at ^ flip);
                i64::from(bytes[(zone * 768 + input) * WIDTH + lane] as i8)
            });
            let activation = (weights.sum::<i64>() + word(0, lane)).clamp(0, 127);
            total += activation * activation * word(1 + 2 * layer + turn, lane);
        }
    }
    (total * 200 / (127 * 127 * 128) + word(17, layer)) as i32
}

#[test]
fn every_path_updates_to_the_documented_value() {
    for cpu in Cpu::available() {
        let (mut network, mut random, mut checked) = (Network::new(6).unwrap(), fastrand::Rng::with_seed(1), 0);
        for number in [518, 0, 959, 333] {
            let mut position = Position::start_chess960(number).unwrap().with_cpu(cpu);
            while Network::knows(&position) && position.plies() < 200 && position.has_legal_move() {
                assert_eq!(network.evaluate(&position, random.usize(..6)), by_the_book(&position), "{cpu:?}");
                position = position.play(*random.choice(position.legal_moves().iter()).unwrap()).unwrap();
                checked += 1;
            }
        }
        assert!(checked > 300);
    }
}

#[test]
fn no_position_can_overflow_a_neuron() {
    let largest =
        |row: &parameters::Row| row.0.iter().map(|&weight| i32::from(i16::from_le(weight)).abs()).max().unwrap();
    assert!(32 * 128 + largest(&CHESS.parameters.biases) <= i16::MAX.into());
    for row in CHESS.parameters.outputs.as_flattened() {
        assert!(largest(row) <= MAX_OUTPUT_WEIGHT.into());
        for sign in [1, -1] {
            let sum: i64 = row.0.iter().map(|&weight| (sign * i64::from(i16::from_le(weight))).max(0)).sum();
            assert!(sum * 127 * 127 <= i32::MAX.into());
        }
    }
}
