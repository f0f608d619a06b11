//! Positions and moves as text.

mod diagram;
mod fen;
pub(crate) mod fields;
pub(crate) mod letters;
mod line;
mod move_text;
pub(crate) mod san;
mod sanki;
pub(crate) mod text_buffer;
mod uci;

pub use diagram::*;
pub use fields::MAX_TEXT_LENGTH;
pub use letters::PieceLetters;
pub use move_text::*;
