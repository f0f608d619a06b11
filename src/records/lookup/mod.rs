//! What a database needs to find its games by position or by material.
//!
//! `docs/formats.md` specifies the key and the filter. Users have stored both, so neither may change.

mod filter;
mod key;
mod material;

pub use filter::GameFilter;
pub use material::Material;
