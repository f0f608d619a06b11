//! A failure's message and place.

use std::ffi::c_char;

use super::{CHESS_OK, ChessStatus, status_of};
use crate::error::Error;
use crate::ffi::c;

/// The size of `ChessError.message`, with its NUL.
pub const CHESS_ERROR_MESSAGE_SIZE: c::Capacity = 256;

/// Why a text was refused. It is the caller's, needs no initialising and will never grow.
#[repr(C)]
pub struct ChessError {
    /// The byte of the text at which the fault begins.
    pub offset: c::Number<u64>,
    /// What the call returned.
    pub status: ChessStatus,
    /// An English sentence in UTF-8 that names the field and the cause; empty on success. Its wording may change.
    pub message: [c_char; CHESS_ERROR_MESSAGE_SIZE],
}

impl ChessError {
    pub(in crate::ffi) fn describing(failure: Option<&Error>) -> Self {
        let mut report = Self { offset: 0, status: CHESS_OK, message: [0; CHESS_ERROR_MESSAGE_SIZE] };
        if let Some(error) = failure {
            report.status = status_of(error.kind());
            report.offset = error.offset() as u64;
            let message = error.to_string();
            let fitting = &message[..message.floor_char_boundary(CHESS_ERROR_MESSAGE_SIZE - 1)];
            for (slot, byte) in report.message.iter_mut().zip(fitting.bytes()) {
                *slot = byte as c_char;
            }
        }
        report
    }
}
