//! The small network that corrects the classical terms when an army is ōgi or xiongqi.

pub mod shape;

use shape::{CENTIPAWNS, HEADER, INPUTS, PAIRINGS, UNIT, WIDTH, each_input, pairing};

use super::embedded::{Embedded, embed};
use crate::board::cpu::dispatch;
use crate::rules::Position;

/// The file after its header.
#[repr(C)]
struct Parameters {
    inputs: [[i8; WIDTH]; INPUTS],
    /// By the mover's pairing, for its view and then for the other's.
    outputs: [[[i8; WIDTH]; 2]; PAIRINGS],
}

// SAFETY: the struct is integers with no padding.
static SANKI: Embedded<Parameters> = unsafe { embed!("sanki.bin", HEADER) };

/// The centipawns to add to the classical terms, from the mover's side. The network is small enough to need no
/// incremental update.
pub(super) fn correction(position: &Position) -> i32 {
    dispatch!(position.cpu, |_kernels| compute(position))
}

#[inline(always)]
fn compute(position: &Position) -> i32 {
    let mut perspectives = [[0_i16; WIDTH]; 2];
    each_input(
        position,
        #[inline(always)]
        |inputs| {
            for (sums, input) in perspectives.iter_mut().zip(inputs) {
                for (sum, &weight) in sums.iter_mut().zip(&SANKI.parameters.inputs[input]) {
                    *sum += i16::from(weight);
                }
            }
        },
    );
    let outputs = SANKI.parameters.outputs[pairing(position, position.side)].as_flattened();
    let weigh = |(&sum, &weight): (&i16, &i8)| i32::from(sum.clamp(0, UNIT).pow(2)) * i32::from(weight);
    let total: i32 = perspectives.as_flattened().iter().zip(outputs).map(weigh).sum();
    total / i32::from(UNIT) * CENTIPAWNS / i32::from(UNIT).pow(2)
}
