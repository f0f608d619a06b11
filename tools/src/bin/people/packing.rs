//! Rounds the model's weights to those of its file, and reads them back. `src/bot/policy/model/table.rs` has the layout.

use chess::bot::people::model::shape::UNIT;

/// The largest number that four bits hold, with a sign.
const MOST: f32 = 7.0;

/// A row as whole numbers from `-most - 1` to `most`, in steps of `scale` parts of [`UNIT`].
#[inline(always)]
fn steps<const N: usize>(row: &[f32; N], scale: i8, most: f32) -> [i8; N] {
    // Adding this leaves the rounded number in a float's lowest bits. A cast would not be vectorised.
    const ROUNDER: f32 = (3 << 22) as f32;
    let (mut steps, factor) = ([0; N], UNIT as f32 / f32::from(scale));
    for lane in 0..N {
        steps[lane] = ((row[lane] * factor).max(-most - 1.0).min(most) + ROUNDER).to_bits() as i8;
    }
    steps
}

/// The scale of a packed row. It clips the largest weight a little, for finer steps in all the others.
#[inline(always)]
fn scale<const N: usize>(row: &[f32; N]) -> i8 {
    let largest = f32::from_bits(row.iter().fold(0, |largest, weight| weight.abs().to_bits().max(largest)));
    (largest * UNIT as f32 / (MOST + 1.0)).round().clamp(1.0, 16.0) as i8
}

/// A row in parts of [`UNIT`], as the library would read it if it were packed, or plain.
#[inline(always)]
pub fn rounded<const N: usize>(row: &[f32; N], is_packed: bool) -> [i8; N] {
    let (scale, most) = if is_packed { (scale(row), MOST) } else { (1, i8::MAX.into()) };
    let mut weights = steps(row, scale, most);
    weights.iter_mut().for_each(|weight| *weight = weight.wrapping_mul(scale));
    weights
}

/// Appends a table whose first rows are packed.
pub fn write<const N: usize>(rows: &[[f32; N]], packed: usize, bytes: &mut Vec<u8>) {
    for row in &rows[..packed] {
        let steps = steps(row, scale(row), MOST);
        bytes.extend((0..N / 2).map(|lane| (steps[lane] & 15 | steps[N / 2 + lane] << 4) as u8));
    }
    bytes.extend(rows[..packed].iter().map(|row| scale(row) as u8));
    bytes.extend(rows[packed..].iter().flat_map(|row| rounded(row, false)).map(|weight| weight as u8));
}

/// Takes such a table from the front of `bytes`, or gives `None` if they are too few.
pub fn read<const N: usize>(rows: &mut [[f32; N]], packed: usize, bytes: &mut &[u8]) -> Option<()> {
    let (halves, scales) = (bytes.split_off(..packed * N / 2)?, bytes.split_off(..packed)?);
    for ((row, halves), &scale) in rows.iter_mut().zip(halves.chunks(N / 2)).zip(scales) {
        let steps = [4, 0].into_iter().flat_map(|shift| halves.iter().map(move |&byte| (byte as i8) << shift >> 4));
        row.iter_mut()
            .zip(steps)
            .for_each(|(weight, steps)| *weight = f32::from(steps) * f32::from(scale) / UNIT as f32);
    }
    let plain = rows[packed..].as_flattened_mut();
    let bytes = bytes.split_off(..plain.len())?;
    plain.iter_mut().zip(bytes).for_each(|(weight, &byte)| *weight = f32::from(byte as i8) / UNIT as f32);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_has_the_documented_bytes_and_is_read_back_as_it_was_rounded() {
        let rows = [[-16.0, 2.2, 5.1, 15.9], [-128.0, 2.2, 5.1, 200.0]].map(|row| row.map(|it| it / UNIT as f32));
        let (mut bytes, mut back) = (Vec::new(), [[0.0; 4]; 2]);
        write(&rows, 1, &mut bytes);
        assert_eq!(bytes, [0x38, 0x71, 2, 0x80, 2, 5, 127]);
        read(&mut back, 1, &mut &bytes[..]).unwrap();
        let expected = [[-16, 2, 6, 14], [-128, 2, 5, 127]];
        assert_eq!(back.map(|row| row.map(|it| (it * UNIT as f32) as i8)), expected);
        assert_eq!([rounded(&rows[0], true), rounded(&rows[1], false)], expected);
        assert!(read(&mut back, 1, &mut &bytes[1..]).is_none());
    }
}
