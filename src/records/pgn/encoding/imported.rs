//! Decoding by a WebAssembly module's host, for the `host-decoder` feature. Nothing is detected.

use std::ffi::CStr;
use std::fmt;

const NAME_SIZE: usize = 16;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Writes the name of the encoding with this label, if it is UTF-8 or has one byte for each letter.
    fn encoding_name(label: *const u8, length: usize, name: *mut u8, capacity: usize);
    /// Writes the bytes as UTF-8, and gives its length.
    fn decode(
        name: *const u8,
        name_length: usize,
        bytes: *const u8,
        length: usize,
        text: *mut u8,
        capacity: usize,
    ) -> usize;
}

/// An encoding's name, with NULs after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Codec([u8; NAME_SIZE]);

impl Codec {
    pub const UTF_8: Self = Self(*b"utf-8\0\0\0\0\0\0\0\0\0\0\0");
    pub const WINDOWS_1252: Self = Self(*b"windows-1252\0\0\0\0");

    pub fn for_label(label: &str) -> Option<Self> {
        let mut name = [0; NAME_SIZE];
        // SAFETY: the host reads and writes within these lengths.
        unsafe { encoding_name(label.as_ptr(), label.len(), name.as_mut_ptr(), NAME_SIZE - 1) };
        (name[0] != 0).then_some(Self(name))
    }

    pub fn name(&self) -> &str {
        CStr::from_bytes_until_nul(&self.0).ok().and_then(|name| name.to_str().ok()).unwrap_or_default()
    }

    pub fn decode(self, bytes: &[u8], text: &mut dyn fmt::Write) -> fmt::Result {
        // No byte becomes more than three.
        let (mut piece, name) = ([0; 3 * 1024], self.name());
        bytes.chunks(piece.len() / 3).try_for_each(|chunk| {
            // SAFETY: the host reads and writes within these lengths.
            let length = unsafe {
                decode(name.as_ptr(), name.len(), chunk.as_ptr(), chunk.len(), piece.as_mut_ptr(), piece.len())
            };
            text.write_str(str::from_utf8(&piece[..length]).map_err(|_| fmt::Error)?)
        })
    }
}

/// A detector's tables would be larger than the rest of the module.
#[derive(Default)]
pub(super) struct Guesser;

impl Guesser {
    pub fn feed(&mut self, _bytes: &[u8]) {}

    pub fn guess(&self) -> Option<Codec> {
        None
    }
}
