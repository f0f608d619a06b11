//! The arguments that several commands share.

use anyhow::Context;
use chess::eval::Base;
use chess::{ErrorKind, Game, Position, Rules};

/// The largest transposition table that a flag or an option may ask for.
pub const MAX_HASH_MB: u32 = 1 << 20;

/// What the flag and both protocols call each base of the evaluation, the default first.
pub const EVALUATIONS: [&str; 2] = ["network", "classical"];

pub fn read_evaluation(name: &str) -> Option<Base> {
    EVALUATIONS.into_iter().zip([Base::Network, Base::Classical]).find(|&(own, _)| own == name).map(|(_, base)| base)
}

#[derive(clap::Args)]
pub struct PositionArguments {
    /// A FEN, a FEEN or `startpos`
    #[arg(allow_hyphen_values = true)]
    position: String,
    /// Read the position under Chess960 rules
    #[arg(long)]
    chess960: bool,
}

impl PositionArguments {
    pub fn position(&self) -> anyhow::Result<Position> {
        read_position(&self.position, self.chess960).map_err(|error| {
            let needs_flag = error.kind() == ErrorKind::AmbiguousCastling;
            anyhow::Error::new(error).context(if needs_flag {
                "bad position without --chess960"
            } else {
                "bad position"
            })
        })
    }
}

#[derive(clap::Args)]
pub struct GameArguments {
    #[command(flatten)]
    start: PositionArguments,
    /// Moves to play from it, in any notation
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl GameArguments {
    pub fn game(&self) -> anyhow::Result<Game> {
        play_all(self.start.position()?, self.moves.iter().map(String::as_str))
    }
}

pub fn read_position(text: &str, chess960: bool) -> chess::Result<Position> {
    const STANDARD_ARRAY: u32 = 518;
    match (chess960, text.trim().eq_ignore_ascii_case("startpos")) {
        (true, true) => Position::start_chess960(STANDARD_ARRAY),
        (true, false) => Position::from_fen_with_rules(text, Rules::Chess960),
        (false, _) => Position::from_text(text),
    }
}

pub fn play_all<'a>(start: Position, moves: impl Iterator<Item = &'a str>) -> anyhow::Result<Game> {
    let mut game = Game::new(start);
    for (number, text) in (1..).zip(moves) {
        let played = game.position().parse_move(text).and_then(|mv| game.play(mv));
        played.with_context(|| format!("bad move {number}"))?;
    }
    Ok(game)
}
