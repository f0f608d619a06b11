//! Writes the values as the source file of the library.

use std::fmt::{self, Write};

use chess::Army;
use chess::internals::classical::parameters::{GROUPS, Group};

const HEAD: &str = "\
//! The value of each parameter in the opening and in the ending. Written by the `tune` tool: see docs/evaluation.md.

use super::parameters::{COUNT, Tapered};

const fn t(opening: i32, ending: i32) -> Tapered {
    Tapered::new(opening, ending)
}

/// By army, in the order of [`GROUPS`](super::parameters::GROUPS).
pub static VALUES: [[Tapered; COUNT]; 3] = [
";

pub fn render(value: impl Fn(Army, Group, usize) -> [i32; 2]) -> Result<String, fmt::Error> {
    let mut text = String::from(HEAD);
    for army in Army::ALL {
        writeln!(text, "    // {}\n    [", army.name())?;
        for &group in GROUPS {
            let cells = (0..group.len).map(|index| value(army, group, index));
            let cells: Vec<_> = cells.map(|[opening, ending]| format!("t({opening}, {ending}),")).collect();
            if group.len <= 7 {
                writeln!(text, "        {} // {}", cells.join(" "), group.name)?;
                continue;
            }
            writeln!(text, "        // {}", group.name)?;
            for row in cells.chunks(if group.len % 4 == 0 { 8 } else { 7 }) {
                writeln!(text, "        {}", row.join(" "))?;
            }
        }
        text.push_str("    ],\n");
    }
    text.push_str("];\n");
    Ok(text)
}
