//! Finding a review's sentences again among the user's words, without keeping a second copy of them.

use std::fmt;
use std::ops::Range;

use crate::records::pgn::record::commands::significant;

/// Part of the stored format: the hash of bytes `b` is `b[0] * FACTOR^(n-1) + ... + b[n-1]`, modulo 2^32.
const FACTOR: u32 = 16_777_619;

/// The length and the hash of a text's bytes other than white space, which other programs change when they wrap lines.
#[derive(Clone, Copy)]
pub(super) struct Fingerprint {
    length: u32,
    hash: u32,
}

fn extended(hash: u32, byte: u8) -> u32 {
    hash.wrapping_mul(FACTOR).wrapping_add(byte.into())
}

impl Fingerprint {
    pub fn of(text: &[u8]) -> Self {
        Self { length: significant(text).count() as u32, hash: significant(text).fold(0, extended) }
    }

    pub fn read(text: &str) -> Option<Self> {
        let (length, hash) = text.split_once(':')?;
        Some(Self { length: length.parse().ok()?, hash: u32::from_str_radix(hash, 16).ok()? })
    }

    /// The last place in a comment where the text stands unchanged. It slides a window along, as Rabin and Karp do.
    pub fn find(self, comment: &[u8]) -> Option<Range<usize>> {
        let places = || (0..comment.len()).filter(|&at| !comment[at].is_ascii_whitespace());
        let (mut starts, weight_of_first) = (places(), FACTOR.wrapping_pow(self.length.checked_sub(1)?));
        let (mut hash, mut found) = (0, None);
        for (count, end) in (1..).zip(places()) {
            hash = extended(hash, comment[end]);
            if count >= self.length {
                let start = starts.next()?;
                if hash == self.hash {
                    found = Some(start..end + 1);
                }
                hash = hash.wrapping_sub(weight_of_first.wrapping_mul(comment[start].into()));
            }
        }
        found
    }
}

/// Where those of some texts stand that are unchanged, in their order. If all stand together they are found there, and
/// otherwise each at its last place before the next.
pub(super) fn find_each(texts: &[Fingerprint], comment: &[u8]) -> Vec<Range<usize>> {
    let all = texts.iter().fold(Fingerprint::of(b""), |all, text| Fingerprint {
        length: all.length.wrapping_add(text.length),
        hash: all.hash.wrapping_mul(FACTOR.wrapping_pow(text.length)).wrapping_add(text.hash),
    });
    let mut end = all.find(comment).map_or(comment.len(), |place| place.end);
    let found = texts.iter().rev().filter_map(|text| text.find(&comment[..end]).inspect(|place| end = place.start));
    let mut places: Vec<_> = found.collect();
    places.reverse();
    places
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:08x}", self.length, self.hash)
    }
}
