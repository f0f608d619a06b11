//! FEEN: the board with its marks, the two hands, and the two styles with the mover's first.

mod hands;
mod read;
mod write;

pub(super) use hands::hand_case;

use crate::board::Army;

/// The upper-case letter that names an army in the last field.
fn style_letter(army: Army) -> char {
    match army {
        Army::Chess => 'W',
        Army::Ogi => 'J',
        Army::Xiongqi => 'C',
    }
}
