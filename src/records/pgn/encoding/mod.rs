//! The encodings that PGN files come in.

#[cfg_attr(all(target_family = "wasm", feature = "host-decoder"), path = "imported.rs")]
mod codec;
mod detector;

use std::fmt::{self, Write};
use std::str::FromStr;

use codec::Codec;
pub(super) use detector::Detector;

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::memory::{append_text, reserved};

/// An encoding in which ASCII stands for itself. It is parsed from any label of the WHATWG Encoding Standard, and
/// displayed as its name there, in lower case.
///
/// ```
/// let encoding: chess::pgn::Encoding = "cp1251".parse()?;
/// assert_eq!(encoding.to_string(), "windows-1251");
/// assert_eq!(encoding.decode(b"\xD2\xE0\xEB\xFC").to_string(), "Таль");
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(Codec);

impl Encoding {
    /// The encoding of a new record.
    pub const UTF_8: Self = Self(Codec::UTF_8);

    /// Shows bytes as text, with U+FFFD for those that are no letter.
    pub fn decode(self, bytes: &[u8]) -> impl fmt::Display {
        fmt::from_fn(move |f| match str::from_utf8(bytes) {
            Ok(text) if self == Self::UTF_8 || text.is_ascii() => f.write_str(text),
            _ => self.0.decode(bytes, f),
        })
    }

    /// What [`Self::decode`] shows.
    pub(super) fn text_of(self, bytes: &[u8]) -> Result<String> {
        let mut text = Fallible(String::new(), Ok(()));
        write!(text, "{}", self.decode(bytes)).ok();
        text.1.map(|()| text.0)
    }

    /// The bytes that [`Self::decode`] shows as this text, if there are any. Only UTF-8 is written with several bytes
    /// for a letter: in Shift_JIS, GBK and Big5 the second may be a `}` or a `\`, which PGN takes for syntax.
    #[doc(hidden)]
    pub fn encode(self, text: &str) -> Result<Option<Vec<u8>>> {
        let mut bytes = reserved(text.len())?;
        if self == Self::UTF_8 || text.is_ascii() {
            bytes.extend_from_slice(text.as_bytes());
            return Ok(Some(bytes));
        }
        // `TextDecoder` has no encoder, so each letter is looked up among those that the decoder gives.
        let upper_half: [u8; 128] = std::array::from_fn(|place| 0x80 + place as u8);
        let letters = self.decode(&upper_half).to_string();
        let is_single_byte = letters.chars().count() == upper_half.len();
        for character in text.chars() {
            let place = || letters.chars().position(|letter| letter == character && letter != REPLACEMENT);
            match character {
                '\0'..='\x7F' => bytes.push(character as u8),
                _ => match place().filter(|_| is_single_byte) {
                    Some(place) => bytes.push(upper_half[place]),
                    None => return Ok(None),
                },
            }
        }
        Ok(Some(bytes))
    }
}

/// What a decoder gives for bytes that are no letter.
const REPLACEMENT: char = char::REPLACEMENT_CHARACTER;

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        let examples = "Some labels that do are utf-8, latin1, windows-1250 and windows-1251";
        let unknown = || format!("{} does not name an encoding that a record can have. {examples}", quoted(label));
        Codec::for_label(label).map(Self).ok_or_else(|| Error::new(ErrorKind::InvalidArgument, unknown()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.name().chars().try_for_each(|letter| f.write_char(letter.to_ascii_lowercase()))
    }
}

/// What is known of the encoding of a record or a file.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Charset {
    /// It is in a code page. A file is if most of its words are not UTF-8, and a record if any is not.
    pub is_legacy: bool,
    /// The code page, if one has been detected or named.
    pub code_page: Option<Encoding>,
    pub statement: Statement,
}

/// Whether a record is saved with the name of its code page. An edit can change the detector's guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Statement {
    #[default]
    Never,
    /// Until its review is removed.
    ForReview,
    Always,
}

impl Charset {
    /// The encoding of all of its text. Windows-1252 includes the Latin-1 of the PGN standard.
    pub fn encoding(self) -> Encoding {
        if self.is_legacy { self.code_page.unwrap_or(Encoding(Codec::WINDOWS_1252)) } else { Encoding::UTF_8 }
    }

    /// The text of bytes that are to be replaced by it. It fails where that would lose or garble them.
    pub fn read(self, bytes: &[u8]) -> Result<String> {
        let encoding = self.encoding();
        let text = encoding.text_of(bytes)?;
        let fault = match self.code_page {
            _ if text.as_bytes() == bytes => return Ok(text),
            None => "name its encoding first".into(),
            _ if text.contains(REPLACEMENT) => format!("some of its text is not {encoding}"),
            _ => return Ok(text),
        };
        Err(Error::new(ErrorKind::Encoding, format!("the record cannot be converted to UTF-8: {fault}")))
    }
}

/// A text that is being formatted, and whether there has been memory for it.
struct Fallible(String, Result<()>);

impl Write for Fallible {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.1 = append_text(&mut self.0, piece);
        self.1.as_ref().map_or(Err(fmt::Error), |()| Ok(()))
    }
}
