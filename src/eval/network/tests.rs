use super::shape::{HEAD_UNIT, MAX_OUTPUT_WEIGHT, WIDTH};
use super::*;
use crate::board::Square;
use crate::board::cpu::Cpu;

/// The network as its documentation states it, in wide integers, from the file's bytes.
fn by_the_book(position: &Position) -> i32 {
    let (bytes, words) = include_bytes!("chess.bin")[64..].split_at(4 * 768 * WIDTH);
    let word = |row: usize, lane: usize| i64::from(i16::from_le_bytes(words.as_chunks().0[row * WIDTH + lane]));
    let pieces: Vec<_> = (0..64).filter_map(|at| Some((at as usize, position.piece_at(Square::new(at)?)?))).collect();
    let (bucket, mut sums) = ((pieces.len() - 1) / 4, [0; 16]);
    for (turn, side) in [position.side, !position.side].into_iter().enumerate() {
        let king = position.royals[side].index();
        let flip = if side == Side::Black { 56 } else { 0 } + if king % 8 > 3 { 7 } else { 0 };
        let king_bucket = match king ^ flip {
            0 | 1 => 0,
            2 | 3 => 1,
            8..16 => 2,
            _ => 3,
        };
        for lane in 0..WIDTH {
            let weights = pieces.iter().map(|(at, piece)| {
                let input = usize::from(piece.side != side) * 384 + (piece.kind as usize - 1) * 64 + (at ^ flip);
                i64::from(bytes[(king_bucket * 768 + input) * WIDTH + lane] as i8)
            });
            let activation = (weights.sum::<i64>() + word(0, lane)).clamp(0, 127);
            for which in 0..2 {
                let weight = word(1 + 4 * bucket + 2 * turn + which, lane);
                sums[8 * turn + lane / 2 % 4 * 2 + which] += activation * activation * weight;
            }
        }
    }
    let sums = sums.map(|sum| sum.div_euclid(4096).clamp(-16384, 16384));
    let head = |at: usize| word(33, bucket * 19 * 32 + at);
    let bends = (0..32).map(|unit| {
        let weighted: i64 = (0..16).map(|at| sums[at] * head(at / 2 * 64 + 2 * unit + at % 2)).sum();
        (weighted.div_euclid(512) + head(16 * 32 + unit)).clamp(0, 2048).pow(2) / 2048 * head(17 * 32 + unit)
    });
    ((4 * sums.iter().step_by(2).sum::<i64>() + bends.sum::<i64>() / 2048 + head(18 * 32)) * 200 / 2048) as i32
}

#[test]
fn every_path_updates_to_the_documented_value() {
    for cpu in Cpu::available() {
        let (mut network, mut random, mut checked) = (Network::new(6).unwrap(), fastrand::Rng::with_seed(1), 0);
        for number in [518, 0, 959, 333] {
            let mut position = Position::start_chess960(number).unwrap().with_cpu(cpu);
            while Network::knows(&position) && position.plies() < 200 && position.has_legal_move() {
                let ply = random.usize(..6);
                if random.bool() {
                    assert_eq!(network.evaluate(&position, ply), by_the_book(&position), "{cpu:?}");
                } else {
                    network.prepare_parent(&position, ply);
                }
                position = position.play(*random.choice(position.legal_moves().iter()).unwrap()).unwrap();
                assert_eq!(network.evaluate(&position, ply + 1), by_the_book(&position), "{cpu:?}");
                checked += 1;
            }
        }
        assert!(checked > 300);
    }
}

#[test]
fn the_weights_are_within_the_limits_that_rule_out_an_overflow() {
    let largest = |row: &[i16]| row.iter().map(|&weight| i32::from(i16::from_le(weight)).abs()).max().unwrap();
    assert!(32 * 128 + largest(&CHESS.biases.0) <= i16::MAX.into());
    for row in CHESS.outputs.as_flattened().as_flattened() {
        assert!(largest(&row.0) <= MAX_OUTPUT_WEIGHT.into());
    }
    for head in &CHESS.heads {
        assert!(largest(&head.weights.0) <= 2 * HEAD_UNIT);
    }
}
