//! The names of openings, found by position.

mod cells;
mod list;

use std::borrow::Cow;
use std::cmp::Reverse;
use std::fmt;

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::game::Game;
use crate::memory::reserved;
use crate::rules::Position;
use crate::sort::heapsort_by;
use list::ECO_LENGTH;
pub use list::{MAX_OPENING_LIST_LENGTH, MAX_OPENING_NAME_LENGTH};

/// A position on a known line: its Polyglot key, then where its name begins, both big-endian.
type Place = [u8; 12];
/// In the place of a position that is only on the way to a name.
const UNNAMED: i32 = -1;

/// `built_in.tsv` as [`Openings::compiled`] gives it, so that a look-up needs no set-up. A test keeps it fresh.
static BUILT_IN: Openings = Openings::from_compiled(include_bytes!("built_in.bin"));

/// A list of named openings. They are found by position, so the order of the moves does not matter.
///
/// ```
/// use chess::Game;
/// use chess::records::Openings;
///
/// let mut game = Game::default();
/// for text in ["Nf3", "Nc6", "e4", "e5", "Bb5", "h5"] {
///     game.play(game.position().parse_move(text)?)?;
/// }
/// let opening = Openings::built_in().of_game(&game).unwrap();
/// assert_eq!((opening.eco, opening.name, opening.ply), ("C60", "Ruy Lopez", 5));
/// assert!(!Openings::built_in().contains(game.position()));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Openings {
    /// Sorted, with each key once.
    places: Cow<'static, [Place]>,
    /// A line for each opening: its code, and at once its name.
    names: Cow<'static, str>,
}

/// The opening of a game. It prints as `C60 Ruy Lopez`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening<'a> {
    /// The code in the Encyclopaedia of Chess Openings, from `A00` to `E99`.
    pub eco: &'a str,
    /// The family, and after a colon any variation: `Sicilian Defense: Najdorf Variation`.
    pub name: &'a str,
    /// How many moves of the game lead to the position with this name.
    pub ply: usize,
}

impl Openings {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// The several hundred openings that club players know. A clone copies nothing until more are added to it.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Adds the openings of a table with the columns `eco`, `name` and `pgn`, as Lichess publishes them.
    ///
    /// A position that is named again takes the later name. If any row is bad, nothing is added. A last row with no
    /// line end is bad if it gives a known position another code, or renames an earlier row's moves, as a cut one would.
    pub fn add_list(&mut self, bytes: &[u8]) -> Result<()> {
        let (mut places, mut names) = (reserved(self.places.len())?, String::new());
        places.extend_from_slice(&self.places);
        names.try_reserve(self.names.len())?;
        names.push_str(&self.names);
        list::for_each_row(bytes, |row| {
            if row.may_be_cut {
                self.require_whole(&row, &places[self.places.len()..], &names)?;
            }
            let too_many = || Error::new(ErrorKind::LimitExceeded, "the names of the openings fill 2 GiB");
            let start = i32::try_from(names.len()).map_err(|_| too_many())?;
            names.try_reserve(row.eco.len() + row.name.len() + 1)?;
            names.extend([&row.eco, &row.name, "\n"]);
            places.try_reserve(row.keys.len())?;
            let starts = std::iter::once(start).chain(std::iter::repeat(UNNAMED));
            places.extend(row.keys.iter().rev().zip(starts).map(|(&key, start)| place(key, start)));
            Ok(())
        })?;
        // Of a position's places, the one with the latest name comes first and stays.
        heapsort_by(&mut places, |one, other| {
            (key_of(one), Reverse(start_of(one))).cmp(&(key_of(other), Reverse(start_of(other))))
        });
        places.dedup_by_key(|place| key_of(place));
        *self = Self { places: places.into(), names: names.into() };
        Ok(())
    }

    /// A row that was cut between two moves is well formed. It shows only in that its position is another opening's.
    ///
    /// `added` has the places of the list's earlier rows, each row's from its last move back to its first.
    fn require_whole(&self, row: &list::Row, added: &[Place], names: &str) -> Result<()> {
        let last = row.keys[row.keys.len() - 1];
        let earlier = added.iter().rposition(|place| key_of(place) == last && start_of(place) != UNNAMED);
        let known = match earlier {
            Some(index) => name_at(names, start_of(&added[index])),
            None => self.name_of(last).or_else(|| BUILT_IN.name_of(last)),
        };
        let has_same_moves =
            |index: usize| added[index..].iter().map(key_of).take(row.keys.len()).eq(row.keys.iter().rev().copied());
        match known {
            Some((eco, name)) if eco != row.eco || name != row.name && earlier.is_some_and(has_same_moves) => {
                let cause = format!("the list seems cut inside this row, whose moves are {eco} {}", quoted(name));
                Err(Error::new(ErrorKind::OpeningList, format!("{cause}: if it is whole, end it with a line break")))
            }
            _ => Ok(()),
        }
    }

    /// The opening of the latest position that has a name, up to the game's current one.
    ///
    /// There is none before the first move, and none for an ōgi or xiongqi army.
    pub fn of_game(&self, game: &Game) -> Option<Opening<'_>> {
        self.of_line(&mut game.positions().iter())
    }

    /// As [`Self::of_game`], for the positions of a line from its start.
    #[doc(hidden)]
    pub fn of_line(&self, positions: &mut dyn Iterator<Item = &Position>) -> Option<Opening<'_>> {
        let (mut before, mut latest) = (None, None);
        for (ply, position) in positions.enumerate() {
            let key = match before {
                Some((before, key)) => key ^ position.polyglot_change(before),
                None => position.polyglot_key().ok()?,
            };
            latest = self.find(key).filter(|&start| start != UNNAMED).map(|start| (start, ply)).or(latest);
            before = Some((position, key));
        }
        let (start, ply) = latest?;
        name_at(&self.names, start).map(|(eco, name)| Opening { eco, name, ply })
    }

    /// Whether a move of a listed line leads to the position, which need not have a name itself.
    #[inline(never)]
    pub fn contains(&self, position: &Position) -> bool {
        position.polyglot_key().is_ok_and(|key| self.find(key).is_some())
    }

    fn name_of(&self, key: u64) -> Option<(&str, &str)> {
        name_at(&self.names, self.find(key).filter(|&start| start != UNNAMED)?)
    }

    #[inline(never)]
    fn find(&self, key: u64) -> Option<i32> {
        let index = self.places.binary_search_by_key(&key, key_of).ok()?;
        Some(start_of(&self.places[index]))
    }

    /// The number of places, the places and the names.
    #[doc(hidden)]
    pub fn compiled(&self) -> Vec<u8> {
        [&(self.places.len() as u32).to_be_bytes(), self.places.as_flattened(), self.names.as_bytes()].concat()
    }

    const fn from_compiled(bytes: &'static [u8]) -> Self {
        let (count, rest) = bytes.split_first_chunk().expect("a count comes first");
        let (places, names) = rest.split_at(u32::from_be_bytes(*count) as usize * size_of::<Place>());
        let Ok(names) = str::from_utf8(names) else { panic!("the names are UTF-8") };
        Self { places: Cow::Borrowed(places.as_chunks().0), names: Cow::Borrowed(names) }
    }
}

/// The code and the name.
fn name_at(names: &str, start: i32) -> Option<(&str, &str)> {
    Some(names[start as usize..].lines().next()?.split_at(ECO_LENGTH))
}

fn place(key: u64, start: i32) -> Place {
    let mut place = Place::default();
    place[..8].copy_from_slice(&key.to_be_bytes());
    place[8..].copy_from_slice(&start.to_be_bytes());
    place
}

fn key_of(&[key @ .., _, _, _, _]: &Place) -> u64 {
    u64::from_be_bytes(key)
}

fn start_of(&[.., a, b, c, d]: &Place) -> i32 {
    i32::from_be_bytes([a, b, c, d])
}

impl fmt::Debug for Openings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Openings").field("positions", &self.places.len()).finish_non_exhaustive()
    }
}

impl fmt::Display for Opening<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.eco, self.name)
    }
}
