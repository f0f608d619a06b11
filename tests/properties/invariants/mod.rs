//! What must hold for any input. The property tests and the fuzz targets in `tests/fuzz` share these.

mod board_text;
mod book;
mod calls;
mod catalogue;
mod epd;
mod move_text;
mod opening_list;
mod packed;
mod pgn;
mod pgn_edits;
mod position;
pub mod protocols;
mod syzygy;
mod time_control;

pub use board_text::board_text;
pub use book::polyglot;
pub use calls::calls;
pub use catalogue::catalogue;
pub use epd::epd;
pub use move_text::move_text;
pub use opening_list::opening_list;
pub use packed::packed;
pub use pgn::pgn;
pub use pgn_edits::pgn_edits;
pub use position::{feen, fen};
pub use syzygy::syzygy;
pub use time_control::time_control;

/// Gives what was accepted, and checks that a refusal says where and why.
fn accepted<T>(outcome: chess::Result<T>, input_length: usize) -> Option<T> {
    if let Err(error) = &outcome {
        assert!(error.kind() != chess::ErrorKind::Internal && error.offset() <= input_length, "{error:?}");
        assert!(!error.to_string().is_empty() && !error.to_string().contains(char::is_control), "{error:?}");
    }
    outcome.ok()
}
