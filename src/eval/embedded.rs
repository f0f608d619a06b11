//! The one way in which a trained model is built into the library.
//!
//! A model's file is a header, then its parameters as they lie in memory. The header is `LCMODEL` and the version 1,
//! the model's name in 16 bytes, and ten little-endian 32-bit numbers that give its shape.

/// This size keeps the parameters aligned to a cache line.
pub const HEADER_BYTES: usize = 64;

/// The header of the model with this name and shape.
pub const fn header(name: &str, shape: &[usize]) -> [u8; HEADER_BYTES] {
    let mut header = [0; HEADER_BYTES];
    let (magic, rest) = header.split_at_mut(8);
    let (own_name, numbers) = rest.split_at_mut(16);
    magic.copy_from_slice(b"LCMODEL\x01");
    own_name.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
    let mut index = 0;
    while index < shape.len() {
        numbers.as_chunks_mut().0[index] = (shape[index] as u32).to_le_bytes();
        index += 1;
    }
    header
}

/// A model's file, with parameters of type `P`.
#[repr(C, align(64))]
pub(crate) struct Embedded<P> {
    pub header: [u8; HEADER_BYTES],
    pub parameters: P,
}

impl<P> Embedded<P> {
    pub const fn has_header(&self, expected: &[u8; HEADER_BYTES]) -> bool {
        let mut index = 0;
        while index < HEADER_BYTES && self.header[index] == expected[index] {
            index += 1;
        }
        index == HEADER_BYTES
    }
}

/// The `Embedded` in a file. Compiling fails unless the file has this header, and the size of the parameters.
///
/// # Safety
/// The parameters are integers with no padding.
macro_rules! embed {
    ($file:literal, $header:expr) => {{
        let model = std::mem::transmute::<[u8; _], $crate::eval::embedded::Embedded<_>>(*include_bytes!($file));
        assert!(model.has_header(&$header), concat!($file, " is another model, or of another shape than the code's"));
        model
    }};
}
pub(crate) use embed;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_has_the_documented_bytes_and_tells_shapes_apart() {
        let model = Embedded { header: header("ab", &[768, 3]), parameters: () };
        assert_eq!(model.header[..33], *b"LCMODEL\x01ab\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x03\0\0\x03\0\0\0\0");
        assert!(model.has_header(&header("ab", &[768, 3])));
        assert!(!model.has_header(&header("ab", &[3, 768])) && !model.has_header(&header("ac", &[768, 3])));
    }
}
