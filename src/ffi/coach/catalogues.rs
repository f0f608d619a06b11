//! Languages.
//!
//! A catalogue has the words for every message. English, Spanish, German and Russian are built in, and a host can
//! translate or reword them in Fluent (projectfluent.org). docs/translate.md describes how.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::coach::Catalogue;
use crate::coach::messages::MAX_CATALOGUE_LENGTH;
use crate::error::{Error, ErrorKind};
use crate::ffi::c;
use crate::ffi::status::ChessError;
use crate::ffi::support::{guard_with, handle, put, read_bytes, read_text, required};

/// The words for every message, in one language. Any threads may read one while none adds to it.
pub struct ChessCatalogue(pub(super) Catalogue);

/// The most bytes of text that can be added to one catalogue.
pub const CHESS_MAX_CATALOGUE_LENGTH: c::Number<usize> = 1048576;
const _: () = assert!(CHESS_MAX_CATALOGUE_LENGTH == MAX_CATALOGUE_LENGTH);

/// A built-in language: "en", "es", "de" or "ru". A region, as in "es-MX", is allowed and changes nothing.
/// Fails with `CHESS_ERR_INVALID_ARGUMENT` for any other, `CHESS_ERR_INVALID_UTF8`, `CHESS_ERR_LIMIT_EXCEEDED` or
/// `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_catalogue_new(
    language: *const c_char,
    out: Option<&mut MaybeUninit<*mut ChessCatalogue>>,
    error: c::Optional<Option<&mut MaybeUninit<ChessError>>>,
) -> c::Fallible {
    // SAFETY: the header requires a terminated text.
    guard_with(error, || put(out, || Ok(handle(ChessCatalogue(Catalogue::new(unsafe { read_text(language) }?)?)))))
}

/// Releases a catalogue.
#[unsafe(no_mangle)]
pub extern "C" fn chess_catalogue_free(catalogue: Option<Box<ChessCatalogue>>) {
    drop(catalogue);
}

/// Adds Fluent text, whose entries take the place of those with the same ids. In the catalogue's own `language` it
/// rewords. In another, such as "fr", it translates, and a message that it lacks stays in the catalogue's own.
/// Fails with `CHESS_ERR_CATALOGUE`, whose message has the line and the cause; `CHESS_ERR_INVALID_ARGUMENT` for a bad
/// code or a second translation; `CHESS_ERR_INVALID_UTF8`, `CHESS_ERR_LIMIT_EXCEEDED` or `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_catalogue_add(
    catalogue: Option<&mut ChessCatalogue>,
    language: *const c_char,
    text: *const c_char,
    error: c::Optional<Option<&mut MaybeUninit<ChessError>>>,
) -> c::Fallible {
    guard_with(error, || {
        // SAFETY: the header requires terminated texts.
        let (language, bytes) = unsafe { (read_text(language)?, read_bytes(text, MAX_CATALOGUE_LENGTH)?) };
        let text = str::from_utf8(bytes).map_err(|error| match bytes.len() {
            // The text was cut at the limit, perhaps within a character.
            ..=MAX_CATALOGUE_LENGTH => {
                Error::new(ErrorKind::InvalidUtf8, "the text is not UTF-8").at(error.valid_up_to())
            }
            _ => {
                Error::new(ErrorKind::LimitExceeded, format!("a catalogue takes at most {MAX_CATALOGUE_LENGTH} bytes"))
            }
        })?;
        required(catalogue)?.0.add(language, text)
    })
}
