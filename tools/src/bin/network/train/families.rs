//! The labelled positions in memory, and the order in which they are learnt.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use libchess_tools::labelled::Record;
use rayon::prelude::*;

use super::batch::Batch;

/// The families of a step are split into batches of so many, which threads prepare apart.
const BATCH: usize = 256;

pub struct Families {
    records: Vec<Record>,
    /// Where each begins, and last where all end.
    starts: Vec<u32>,
}

impl Families {
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let mut records = Vec::new();
        for path in paths {
            let (name, first) = (path.display(), records.len());
            let mut file = File::open(path).with_context(|| format!("cannot open {name}"))?;
            records.resize(first + file.metadata()?.len() as usize / size_of::<Record>(), Record([0; 32]));
            file.read_exact(bytemuck::cast_slice_mut(&mut records[first..]))?;
            ensure!(records[first..].par_iter().all(Record::is_well_formed), "{name} is not a file of records");
        }
        let count = u32::try_from(records.len()).context("there are too many positions")?;
        let starts = (0..=count).filter(|&at| records.get(at as usize).is_none_or(|next| !next.is_sibling())).collect();
        Ok(Self { records, starts })
    }

    pub fn len(&self) -> u64 {
        self.starts.len() as u64 - 1
    }

    pub fn positions(&self) -> usize {
        self.records.len()
    }

    /// The families that have these turns in endless passes over the first `count`.
    ///
    /// A prime stride visits every family once in each pass, with neighbours far apart, and needs no state to resume.
    pub fn shuffled(&self, turns: Range<u64>, count: u64) -> Vec<Batch> {
        const STRIDES: [u64; 4] = [2_654_435_761, 2_246_822_519, 3_266_489_917, 4_294_967_291];
        self.batches(turns.map(|turn| turn % count * STRIDES[(turn / count) as usize % STRIDES.len()] % count))
    }

    pub fn batches(&self, numbers: impl Iterator<Item = u64>) -> Vec<Batch> {
        let place = |number: u64| self.starts[number as usize] as usize..self.starts[number as usize + 1] as usize;
        let places: Vec<_> = numbers.map(place).collect();
        let batch = |places: &[Range<usize>]| {
            // Copying them first lets the waits for memory overlap.
            let records: Vec<Record> = places.iter().flat_map(|place| &self.records[place.clone()]).copied().collect();
            Batch::of(records.chunk_by(|_, next| next.is_sibling()))
        };
        places.par_chunks(BATCH).map(batch).collect()
    }
}
