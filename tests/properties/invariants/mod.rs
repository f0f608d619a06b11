//! What must hold for any input. The property tests and the fuzz targets in `tests/fuzz` share these.

mod book;
mod calls;
mod move_text;
mod pgn;
mod position;
pub mod protocols;

pub use book::polyglot;
pub use calls::calls;
pub use move_text::move_text;
pub use pgn::pgn;
pub use position::{feen, fen};

/// Gives what was accepted, and checks that a refusal says where and why.
fn accepted<T>(outcome: chess::Result<T>, input_length: usize) -> Option<T> {
    if let Err(error) = &outcome {
        assert!(error.kind() != chess::ErrorKind::Internal && error.offset() <= input_length, "{error:?}");
        assert!(!error.to_string().is_empty() && !error.to_string().contains(char::is_control), "{error:?}");
    }
    outcome.ok()
}
