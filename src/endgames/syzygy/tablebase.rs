//! The set of tables that a host has handed over.

use std::collections::HashMap;
use std::fmt;
use std::hash::BuildHasherDefault;
use std::sync::Arc;

use super::failure::{Failure, Fault};
use super::file::Table;
use super::material::Material;
use super::name::{Metric, NameHasher, TableName};
use crate::board::cpu::dispatch_to_avx2;
use crate::endgames::Wdl;
use crate::error::Result;
use crate::rules::Position;

/// Syzygy tables, which any number of threads may probe at once.
///
/// A clone is cheap, shares the tables added so far, and keeps their bytes alive.
///
/// ```
/// use chess::endgames::{Tablebase, Wdl};
/// use chess::{ErrorKind, Position};
///
/// let mut tablebase = Tablebase::new();
/// for path in ["syzygy/KRvK.rtbw", "syzygy/KRvK.rtbz"] {
///     if let Ok(bytes) = std::fs::read(path) {
///         tablebase.add(path, bytes)?;
///     }
/// }
/// match tablebase.probe(&Position::from_fen("8/8/8/3k4/8/8/8/R3K3 w - - 0 1")?) {
///     Ok(probe) => assert_eq!(probe.result, Wdl::Win),
///     Err(error) => assert_eq!(error.kind(), ErrorKind::MissingTable),
/// }
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Tablebase {
    tables: Arc<HashMap<TableName, Arc<Table>, BuildHasherDefault<NameHasher>>>,
    max_pieces: u32,
}

impl Tablebase {
    /// A tablebase with no table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the bytes of the file with this name or path, such as `KQvKR.rtbw`, in place of any table of that name.
    ///
    /// They may be owned, mapped or static, and none is read until a probe needs it. It fails if no table has such
    /// a name or such a length.
    #[inline(never)]
    pub fn add(&mut self, name: &str, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<()> {
        let name = name.parse()?;
        let table = Table::new(name, Box::new(bytes))?;
        // A clone shares the list, and `make_mut` would abort if it had no memory for a copy.
        if Arc::get_mut(&mut self.tables).is_none() {
            let mut copy = HashMap::default();
            copy.try_reserve(self.tables.len() + 1)?;
            copy.extend(self.tables.iter().map(|(&name, table)| (name, Arc::clone(table))));
            self.tables = Arc::new(copy);
        }
        let tables = Arc::make_mut(&mut self.tables);
        tables.try_reserve(1)?;
        tables.insert(name, Arc::new(table));
        if name.metric == Metric::Wdl {
            self.max_pieces = self.max_pieces.max(name.material.pieces());
        }
        Ok(())
    }

    /// The number of tables, WDL and DTZ together.
    pub fn len(&self) -> usize {
        self.tables.len()
    }

    /// Whether it has no table.
    pub fn is_empty(&self) -> bool {
        self.tables.is_empty()
    }

    /// The men in its largest WDL table, kings included, or 0 if it has none.
    pub fn max_pieces(&self) -> u32 {
        self.max_pieces
    }

    /// What the WDL table holds, which may be too low if a capture is the best move.
    pub(super) fn stored_wdl(&self, position: &Position) -> Result<Wdl, Failure> {
        dispatch_to_avx2!(position.cpu, |_kernels| {
            let (material, white) = Material::of(position);
            if material == Material::default() {
                return Ok(Wdl::Draw);
            }
            let table = TableName { material, metric: Metric::Wdl };
            match self.table(table) {
                Ok(found) => found.wdl(position, white),
                Err(fault) => Err(fault),
            }
            .map_err(|fault| Failure { table, fault })
        })
    }

    /// The plies that the DTZ table holds beyond the least for this result, unless it has only the other side to move.
    pub(super) fn stored_dtz(&self, position: &Position, wdl: Wdl) -> Result<Option<i32>, Failure> {
        let (material, white) = Material::of(position);
        let table = TableName { material, metric: Metric::Dtz };
        self.table(table).and_then(|found| found.dtz(position, white, wdl)).map_err(|fault| Failure { table, fault })
    }

    #[inline(always)]
    fn table(&self, name: TableName) -> Result<&Table, Fault> {
        self.tables.get(&name).map(Arc::as_ref).ok_or(Fault::Missing)
    }
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tablebase").field("tables", &self.len()).field("max_pieces", &self.max_pieces).finish()
    }
}
