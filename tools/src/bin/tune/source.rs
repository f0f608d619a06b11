//! Writes the values as source files of the library.

use std::fmt::{self, Write};

use chess::Army;
use chess::internals::classical::parameters::{GROUPS, Group};

const HEAD: &str = "\
//! Written by the `tune` tool: see docs/maintainers/engine.md.

use crate::eval::classical::parameters::{Table, t};

pub const VALUES: [Table; 3] = [
";

/// The file of one army.
pub fn render(army: Army, value: impl Fn([Army; 2], Group, usize) -> [i32; 2]) -> Result<String, fmt::Error> {
    let mut text = String::from(HEAD);
    for enemy in Army::ALL {
        writeln!(text, "    // Against {}\n    [", enemy.name())?;
        for &group in GROUPS {
            let cells = (0..group.len).map(|index| value([army, enemy], group, index));
            let cells: Vec<_> = cells.map(|[opening, ending]| format!("t({opening}, {ending}),")).collect();
            if group.len <= 7 {
                writeln!(text, "        {} // {}", cells.join(" "), group.name)?;
                continue;
            }
            writeln!(text, "        // {}", group.name)?;
            for row in cells.chunks(8) {
                writeln!(text, "        {}", row.join(" "))?;
            }
        }
        text.push_str("    ],\n");
    }
    text.push_str("];\n");
    Ok(text)
}
