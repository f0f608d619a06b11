//! Versions.
//!
//! The constants are of this header, and the functions of the library that is loaded.

use std::ffi::c_char;

use crate::ffi::c;

/// The release that this header belongs to.
pub const CHESS_VERSION_MAJOR: c::Number<u32> = 0;
/// Its second number.
pub const CHESS_VERSION_MINOR: c::Number<u32> = 2;
/// Its third number.
pub const CHESS_VERSION_PATCH: c::Number<u32> = 0;
/// The three as one number, which grows with each release.
pub const CHESS_VERSION_NUMBER: c::Number<u32> =
    CHESS_VERSION_MAJOR * 1000000 + CHESS_VERSION_MINOR * 1000 + CHESS_VERSION_PATCH;

/// The release of the library that is loaded, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn chess_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The `CHESS_VERSION_NUMBER` of the library that is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn chess_version_number() -> c::Number<u32> {
    CHESS_VERSION_NUMBER
}
