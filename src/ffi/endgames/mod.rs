//! What is known for certain about endings.

mod known;
pub(crate) mod tablebase;
