//! The pieces on the board, wherever they stand.

use std::str::FromStr;

use crate::board::{PieceKind, Role, Side};
use crate::error::{Error, Result, is_not};
use crate::rules::Position;

/// In the order of their bytes in a side's word. A royal is always there, so it needs none.
const ROLES: [Role; 6] = [Role::Foot, Role::Knight, Role::Bishop, Role::Rook, Role::Chief, Role::Tokin];

/// How many of each piece the two sides have on the board.
///
/// As text it is White's letters, a `v` and Black's, as endgame tables are named. A piece of another army counts as the
/// chess piece in whose place it stands.
///
/// ```
/// use chess::records::Material;
///
/// let position = "8/8/4k3/r7/4P3/8/8/R3K3 w - - 0 60".parse()?;
/// assert_eq!(Material::of(&position), "KRPvKR".parse()?);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material(pub(super) [u64; 2]);

impl Material {
    /// The material of a position. What is in a hand does not count.
    pub fn of(position: &Position) -> Self {
        let mut words = [0; 2];
        for (byte, role) in ROLES.into_iter().enumerate() {
            for side in Side::ALL {
                words[side] |= u64::from(position.pieces(side, role).len()) << (8 * byte);
            }
        }
        Self(words)
    }
}

impl FromStr for Material {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides = text.trim().split_once(['v', 'V']);
        let words = sides.and_then(|(white, black)| Some([read_side(white.trim())?, read_side(black.trim())?]));
        words.map(Self).ok_or_else(|| is_not(text, "material such as KRPvKR"))
    }
}

fn read_side(letters: &str) -> Option<u64> {
    let (mut word, mut royals) = (0, 0);
    for letter in Some(letters).filter(|letters| letters.len() < 64)?.chars() {
        let role = PieceKind::from_letter(letter)?.role();
        match ROLES.iter().position(|&own| own == role) {
            Some(byte) => word += 1 << (8 * byte),
            None => royals += 1,
        }
    }
    (royals == 1).then_some(word)
}
