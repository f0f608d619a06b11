//! Which armies meet in a game of Sanki.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};
use chess::{Army, Position, Side};

const STYLES: [char; 3] = ['W', 'J', 'C'];

/// White's army and Black's, written as their style letters: `WJ` is chess against ōgi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing(pub [Army; 2]);

impl Pairing {
    pub fn all() -> [Self; 9] {
        std::array::from_fn(|index| Self([Army::ALL[index / 3], Army::ALL[index % 3]]))
    }

    /// Reads `all`, or pairings with commas between them.
    pub fn list(text: &str) -> Result<Vec<Self>> {
        if text == "all" { Ok(Self::all().to_vec()) } else { text.split(',').map(str::parse).collect() }
    }

    pub fn of(position: &Position) -> Self {
        Self(Side::ALL.map(|side| position.army(side)))
    }

    pub fn start(self) -> Position {
        Position::start_sanki(self.0[0], self.0[1])
    }
}

impl fmt::Display for Pairing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.0.map(|army| STYLES[army as usize])))
    }
}

impl FromStr for Pairing {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Self::all().into_iter().find(|pairing| pairing.to_string().eq_ignore_ascii_case(text.trim())) {
            Some(pairing) => Ok(pairing),
            None => bail!("{text:?} is not a pairing: give two of W (chess), J (ogi) and C (xiongqi)"),
        }
    }
}
