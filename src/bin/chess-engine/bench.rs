//! `chess-engine bench`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use chess::{Engine, Hooks, Limits, Position, Strength};

use crate::input::play_all;
use crate::player::StrengthArguments;

/// Openings, middle games and endings of chess: a position, and the moves after it.
const GAMES: [(&str, &str); 12] = [
    ("startpos", ""),
    ("startpos", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7"),
    ("startpos", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O Qd2 Nc6 Bc4 Bd7 O-O-O Rc8 Bb3 Ne5"),
    ("startpos", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O Nc6 d5 Ne7 Ne1 Nd7 Be3 f5 f3 f4 Bf2 g5"),
    ("startpos", "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 Be7 e3 O-O Bd3 Nbd7 Qc2 Re8 Nge2 Nf8 O-O c6"),
    ("startpos", "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 Nd6 Bxc6 dxc6 dxe5 Nf5 Qxd8+ Kxd8"),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", ""),
    ("2r3k1/1b2qpp1/p3p2p/1p6/3P4/PB2Q2P/1P3PP1/3R2K1 w - - 0 28", ""),
    ("3r2k1/pp3pp1/2p1n2p/8/2P1N3/1P4P1/P4P1P/4R1K1 b - - 0 25", ""),
    ("8/5pk1/R5p1/P6p/7P/6P1/r4PK1/8 w - - 0 45", ""),
    ("8/3b1k2/1p2p1p1/pP1pPp1p/P2P1P1P/3NK1P1/8/8 w - - 0 50", ""),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", ""),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The plies to search in each position
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,
    #[command(flatten)]
    strength: StrengthArguments,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let mut strength = Strength::depth(arguments.depth);
    arguments.strength.apply(&mut strength);
    let (mut engine, mut nodes, started) = (Engine::new(strength.hash_kb)?, 0, Instant::now());
    for (start, moves) in GAMES {
        let game = play_all(Position::from_text(start)?, moves.split_whitespace())?;
        nodes += engine.search(&game, &strength, &Limits::default(), Hooks::default())?.nodes;
    }
    writeln!(io::stdout(), "{nodes} nodes {:.0} nps", nodes as f64 / started.elapsed().as_secs_f64())?;
    Ok(ExitCode::SUCCESS)
}
