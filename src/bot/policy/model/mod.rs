//! The network's inference, in integers: from an observation and a rating to a logit for each move.

pub mod shape;
mod table;

use shape::{HEADER, KNOT_STEP, MAX_ACTIVATION, NARROW, TOP, UNIT, WIDE, knot, narrow, wide};
use table::{Table, dot};

use super::features::{MoveInputs, OTHER_ARMIES, Observation};
use crate::board::cpu::{Cpu, dispatch};
use crate::error::Result;
use crate::eval::embedded::{Embedded, embed};
use crate::memory::reserved;

/// A logit that is this much higher is `e` times as likely.
pub(in crate::bot) const NAT: i32 = UNIT * UNIT;

#[repr(C)]
struct Parameters {
    wide: Table<WIDE, { WIDE / 2 }, { wide::PACKED }, { wide::ROWS - wide::PACKED }>,
    narrow: Table<NARROW, { NARROW / 2 }, { narrow::PACKED }, { narrow::ROWS - narrow::PACKED }>,
}

// SAFETY: the struct is bytes.
static MODEL: Embedded<Parameters> = unsafe { embed!("people.bin", HEADER) };

/// The logit of each of the observation's moves.
pub(super) fn logits(observation: &Observation, rating: u32, cpu: Cpu) -> Result<Vec<i32>> {
    let logits = reserved(observation.moves.len())?;
    Ok(dispatch!(cpu, |_kernels| MODEL.parameters.logits(observation, rating, logits)))
}

impl Parameters {
    /// Appends to `logits`, which has room for every move.
    #[inline(always)]
    fn logits(&self, observation: &Observation, rating: u32, mut logits: Vec<i32>) -> Vec<i32> {
        let mut summary = for_rating(self.wide.rows_from(wide::RATINGS), rating);
        for &input in &observation.board {
            self.wide.add(&mut summary, input.into());
        }
        activate(&mut summary);
        let mut context = for_rating(self.narrow.rows_from(narrow::RATINGS), rating);
        for (sum, weights) in context.iter_mut().zip(self.wide.rows_from(wide::CONTEXT)) {
            // The clamp leaves room in 16 bits for the move's features, which are added later.
            *sum += (dot(&summary, weights) / UNIT).clamp(-1 << 14, 1 << 14) as i16;
        }
        let with_squares = !observation.board.contains(&OTHER_ARMIES);
        for seen in &observation.moves {
            logits.push(self.logit(&seen.inputs, with_squares, &summary, context));
        }
        logits
    }

    #[inline(always)]
    fn logit(&self, inputs: &MoveInputs, with_squares: bool, summary: &[i16; WIDE], mut neurons: [i16; NARROW]) -> i32 {
        let mut logit = 0;
        if with_squares {
            for place in inputs.places {
                self.narrow.add(&mut neurons, place.into());
                logit += self.wide.dot(summary, wide::KEYS + usize::from(place));
            }
        }
        for (&value, first) in inputs.traits.iter().zip(narrow::TRAITS) {
            self.narrow.add(&mut neurons, first + usize::from(value));
        }
        activate(&mut neurons);
        let output = &self.narrow.rows_from(narrow::OUTPUT)[0];
        for top in 0..TOP {
            let sum = dot(&neurons, &self.narrow.rows_from(narrow::TOPS)[top]) / UNIT + i32::from(output[top]);
            logit += sum.clamp(0, MAX_ACTIVATION * UNIT) * i32::from(output[TOP + top]);
        }
        logit + dot(&neurons, &self.narrow.rows_from(narrow::SHORTCUT)[0])
    }
}

/// A layer's biases for a rating, interpolated between the rows of the two nearest knots.
#[inline(always)]
fn for_rating<const N: usize>(rows: &[[i8; N]], rating: u32) -> [i16; N] {
    let ((knot, part), whole) = (knot(rating), KNOT_STEP as i32);
    let mut mixed = [0; N];
    for (lane, sum) in mixed.iter_mut().enumerate() {
        let (below, above) = (i32::from(rows[knot][lane]), i32::from(rows[knot + 1][lane]));
        *sum = (below + ((above - below) * part as i32 + whole / 2).div_euclid(whole)) as i16;
    }
    mixed
}

/// A clipped ReLU.
#[inline(always)]
fn activate<const N: usize>(sums: &mut [i16; N]) {
    for sum in sums {
        *sum = (*sum).clamp(0, (MAX_ACTIVATION * UNIT) as i16);
    }
}
