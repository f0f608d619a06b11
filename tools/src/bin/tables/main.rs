//! Solves the endings whose tables are built into the library, and writes those tables.

mod bishop_and_knight;
mod king_and_pawn;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use libchess_tools::files::replace;

/// Solves the endings whose tables are built into the library, and writes those tables into `src/endgames`.
#[derive(Parser)]
#[command(name = "tables")]
struct Arguments {}

const KING_AND_PAWN: &str = "known/king_and_pawn.bin";
const BISHOP_AND_KNIGHT: &str = "bishop_and_knight.bin";

fn path_of(table: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../src/endgames").join(table)
}

fn main() -> Result<()> {
    Arguments::parse();
    replace(&path_of(KING_AND_PAWN), &king_and_pawn::table())?;
    replace(&path_of(BISHOP_AND_KNIGHT), &bishop_and_knight::table(&bishop_and_knight::solve()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_table_of_king_and_pawn_is_what_the_rules_give() {
        assert!(std::fs::read(path_of(KING_AND_PAWN)).unwrap() == king_and_pawn::table());
    }

    #[test]
    fn the_committed_table_of_bishop_and_knight_is_what_the_rules_give() {
        let plies = bishop_and_knight::solve();
        // The longest mate is known to take 33 moves.
        assert_eq!(plies.iter().filter(|&&plies| plies != bishop_and_knight::NEVER).max(), Some(&65));
        assert!(std::fs::read(path_of(BISHOP_AND_KNIGHT)).unwrap() == bishop_and_knight::table(&plies));
    }
}
