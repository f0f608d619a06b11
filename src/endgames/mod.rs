//! What is known for certain: built-in endings, and Syzygy tables.

mod known;
mod wdl;

pub use known::known_wdl;
pub use wdl::Wdl;
