//! The name of a table's file, which is all that says what it holds until it is read.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::material::{MAX_TABLE_PIECES, Material};
use crate::error::{Error, ErrorKind, quoted};
use crate::rules::mix;

/// What a table holds for each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Metric {
    /// Win, draw or loss.
    Wdl,
    /// The distance to a move that zeroes the half-move clock.
    Dtz,
}

impl Metric {
    const fn extension(self) -> &'static str {
        ["rtbw", "rtbz"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TableName {
    pub material: Material,
    pub metric: Metric,
}

impl FromStr for TableName {
    type Err = Error;

    /// Any folders before the name are ignored.
    fn from_str(path: &str) -> Result<Self, Error> {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let read = |(ending, extension): (&str, &str)| {
            let metric =
                [Metric::Wdl, Metric::Dtz].into_iter().find(|it| it.extension().eq_ignore_ascii_case(extension));
            Some(Self { material: Material::from_name(ending)?, metric: metric? })
        };
        name.split_once('.').and_then(read).ok_or_else(|| {
            let expected = format!("a Syzygy table of up to {MAX_TABLE_PIECES} men, such as KQvKR.rtbw or KQvKR.rtbz");
            Error::new(ErrorKind::InvalidArgument, format!("{} is not the name of {expected}", quoted(name)))
        })
    }
}

impl fmt::Display for TableName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.material, self.metric.extension())
    }
}

impl Hash for TableName {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.material.key() << 1 | self.metric as u64);
    }
}

/// Hashes a [`TableName`]. The standard hasher would cost as much as the rest of a probe, and reads global state.
#[derive(Default)]
pub(super) struct NameHasher(u64);

impl Hasher for NameHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline(always)]
    fn write_u64(&mut self, value: u64) {
        self.0 = mix(0, self.0, value);
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}
