//! Decoding by `encoding_rs`, and detection by `chardetng`.

use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{CoderResult, Encoding, ISO_8859_4, ISO_8859_13, WINDOWS_1257};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Codec(&'static Encoding);

impl Codec {
    pub const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);
    pub const WINDOWS_1252: Self = Self(&encoding_rs::WINDOWS_1252_INIT);

    pub fn for_label(label: &str) -> Option<Self> {
        Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible()).map(Self)
    }

    pub fn name(&self) -> &str {
        self.0.name()
    }

    pub fn decode(self, mut bytes: &[u8], text: &mut dyn fmt::Write) -> fmt::Result {
        let (mut decoder, mut piece) = (self.0.new_decoder_without_bom_handling(), [0; 1024]);
        loop {
            let (result, read, written, _) = decoder.decode_to_utf8(bytes, &mut piece, true);
            text.write_str(str::from_utf8(&piece[..written]).map_err(|_| fmt::Error)?)?;
            if result == CoderResult::InputEmpty {
                return Ok(());
            }
            bytes = &bytes[read..];
        }
    }
}

/// Guesses the encoding of text that is not UTF-8.
#[derive(Default)]
pub(super) struct Guesser(Option<Box<EncodingDetector>>);

// An allocation of 4 KB or more would have to be able to fail.
const _: () = assert!(size_of::<EncodingDetector>() < 4096);

impl Guesser {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.0.get_or_insert_with(|| Box::new(EncodingDetector::new(Iso2022JpDetection::Deny))).feed(bytes, false);
    }

    pub fn guess(&self) -> Option<Codec> {
        let guess = |domain| Some(Codec(self.0.as_ref()?.guess(domain, Utf8Detection::Deny)));
        // The detector's manual calls its Baltic guesses very inaccurate: it reads "Tromsø" as "Tromsų". It leaves them
        // out for text from a Western domain.
        guess(None)
            .filter(|codec| ![WINDOWS_1257, ISO_8859_4, ISO_8859_13].contains(&codec.0))
            .or_else(|| guess(Some(b"no")))
    }
}
