//! The table-valued functions.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ffi::{CStr, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context as _, Result};
use chess::Notation;
use rusqlite::types::{Value, ValueRef};
use rusqlite::vtab::{
    Context, Filters, IndexConstraintOp, IndexInfo, Module, VTab, VTabConfig, VTabConnection, VTabCursor,
};
use rusqlite::{Connection, ffi};

use super::explorer::{ExploredMove, explore};
use super::functions::{UNUSABLE, read_position, sql_error};
use super::search::{Found, Target};
use super::stored::StoredGame;
use super::{index, schema};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Function {
    Search,
    SearchMaterial,
    Explore,
}

// The first two columns. Only the searches have the second.
const ARGUMENT: c_int = 0;
const GAME: c_int = 1;

pub fn register(db: &Connection) -> rusqlite::Result<()> {
    const MODULE: Module<Table> = Module::eponymous_only_module();
    db.create_module(c"chess_search", &MODULE, Some(Function::Search))?;
    db.create_module(c"chess_search_material", &MODULE, Some(Function::SearchMaterial))?;
    db.create_module(c"chess_explore", &MODULE, Some(Function::Explore))
}

#[repr(C)]
struct Table {
    base: ffi::sqlite3_vtab,
    db: *mut ffi::sqlite3,
    function: Function,
}

// SAFETY: it is `repr(C)`, and begins with SQLite's part.
unsafe impl VTab<'_> for Table {
    type Aux = Function;
    type Cursor = Cursor;

    fn connect(
        db: &mut VTabConnection,
        function: Option<&Function>,
        _module: &[u8],
        _database: &[u8],
        _table: &[u8],
        _arguments: &[&[u8]],
    ) -> rusqlite::Result<(Cow<'static, CStr>, Self)> {
        // In a stranger's file `games` could be a view of this table, which would call itself without end.
        db.config(VTabConfig::DirectOnly)?;
        let function = *function.ok_or(rusqlite::Error::InvalidQuery)?;
        let columns = match function {
            Function::Explore => {
                c"CREATE TABLE x (argument HIDDEN, move TEXT, san TEXT, games INTEGER, white_wins INTEGER,
                    draws INTEGER, black_wins INTEGER, rating REAL)"
            }
            _ => c"CREATE TABLE x (argument HIDDEN, game INTEGER, ply INTEGER, position TEXT, move TEXT, san TEXT)",
        };
        // SAFETY: the connection outlives its tables.
        Ok((columns.into(), Self { base: ffi::sqlite3_vtab::default(), db: unsafe { db.handle() }, function }))
    }

    fn best_index(&self, info: &mut IndexInfo) -> rusqlite::Result<bool> {
        let equality = |column, must_be_usable: bool| {
            info.constraints().position(|it| {
                let is_equality = it.operator() == IndexConstraintOp::SQLITE_INDEX_CONSTRAINT_EQ;
                it.column() == column && is_equality && (it.is_usable() || !must_be_usable)
            })
        };
        let is_search = self.function != Function::Explore;
        let Some(argument) = equality(ARGUMENT, true) else {
            // SQLite then tries an order of the tables in which the argument is known.
            let missing = || rusqlite::Error::ModuleError("a chess function lacks its position or material".into());
            return equality(ARGUMENT, false).map(|_| false).ok_or_else(missing);
        };
        let game = equality(GAME, true).filter(|_| is_search);
        let is_by_game = info.order_bys().map(|order| (order.column(), order.is_order_by_desc())).eq([(GAME, false)]);
        info.set_order_by_consumed(is_search && is_by_game);
        info.constraint_usage(argument).set_argv_index(1);
        info.constraint_usage(argument).set_omit(true);
        // A search costs less than reading every game, and more than replaying the few that an index of tags finds.
        let (cost, rows) = if game.is_some() { (10.0, 1) } else { (10_000.0, 1_000) };
        info.set_estimated_cost(cost);
        info.set_estimated_rows(rows);
        game.inspect(|&game| info.constraint_usage(game).set_argv_index(2));
        Ok(true)
    }

    fn open(&mut self) -> rusqlite::Result<Cursor> {
        // SAFETY: the connection outlives its cursors, and this handle does not close it.
        let db = unsafe { Connection::from_handle(self.db) }?;
        schema::check(&db).context(UNUSABLE).map_err(sql_error)?;
        Ok(Cursor {
            base: ffi::sqlite3_vtab_cursor::default(),
            db,
            function: self.function,
            argument: String::new(),
            target: None,
            next_block: None,
            found: VecDeque::new(),
            explored: VecDeque::new(),
            row: 0,
        })
    }
}

/// It holds the matches of one block at a time.
#[repr(C)]
struct Cursor {
    base: ffi::sqlite3_vtab_cursor,
    db: Connection,
    function: Function,
    argument: String,
    /// That of the argument. A join may ask about one game after another, so it is kept.
    target: Option<Target>,
    next_block: Option<i64>,
    found: VecDeque<Found>,
    explored: VecDeque<ExploredMove>,
    row: i64,
}

impl Cursor {
    fn begin(&mut self, argument: ValueRef, game: Option<ValueRef>) -> Result<()> {
        (self.next_block, self.row) = (None, 0);
        self.found.clear();
        self.explored.clear();
        let Some(text) = argument.as_str_or_null().context("a position or a material is a text")? else {
            return Ok(());
        };
        if self.argument != text {
            (self.argument, self.target) = (text.into(), None);
        }
        let target = match (&self.target, self.function) {
            (_, Function::Explore) => {
                self.explored = explore(&self.db, &read_position(text)?)?.into();
                return Ok(());
            }
            (Some(target), _) => target,
            (None, Function::Search) => self.target.insert(Target::position(&read_position(text)?)),
            (None, Function::SearchMaterial) => self.target.insert(Target::material(text.parse()?)),
        };
        if let Some(ValueRef::Integer(id)) = game {
            return target.search(&self.db, id..=id, &mut keep_in(&mut self.found));
        }
        self.next_block = Some(0);
        self.search_on()
    }

    fn search_on(&mut self) -> Result<()> {
        while self.found.is_empty()
            && let (Some(target), Some(number)) = (&self.target, self.next_block.take())
            && let Some(block) = index::block_from(&self.db, number)?
        {
            target.search_indexed(&self.db, block, &mut keep_in(&mut self.found))?;
            target.search(&self.db, block.unindexed(), &mut keep_in(&mut self.found))?;
            self.next_block = Some(block.number + 1);
        }
        Ok(())
    }

    fn value(&self, column: c_int) -> Result<Value> {
        Ok(match (column, self.found.front(), self.explored.front()) {
            (ARGUMENT, ..) => self.argument.clone().into(),
            (_, Some(Found { game, ply, position, played }), _) => match column {
                GAME => (*game).into(),
                2 => (*ply).into(),
                3 => position.to_string().into(),
                4 => played.map(|mv| mv.to_string()).into(),
                _ => played.map(|mv| position.format_move(mv, Notation::San)).transpose()?.into(),
            },
            (_, _, Some(ExploredMove { played, tally })) => match column {
                1 => played.as_ref().map(|(mv, _)| mv.to_string()).into(),
                2 => played.as_ref().map(|(_, san)| san.clone()).into(),
                3 => tally.games.into(),
                4 => tally.white_wins.into(),
                5 => tally.draws.into(),
                6 => tally.black_wins.into(),
                _ => (tally.rated > 0).then(|| tally.rating_sum as f64 / tally.rated as f64).into(),
            },
            (_, None, None) => Value::Null,
        })
    }
}

// SAFETY: it is `repr(C)`, and begins with SQLite's part.
unsafe impl VTabCursor for Cursor {
    fn filter(&mut self, _plan: c_int, _name: Option<&str>, arguments: &Filters<'_>) -> rusqlite::Result<()> {
        let mut arguments = arguments.iter();
        guard(|| self.begin(arguments.next().unwrap_or(ValueRef::Null), arguments.next()))
    }

    fn next(&mut self) -> rusqlite::Result<()> {
        self.row += 1;
        self.explored.pop_front();
        self.found.pop_front();
        guard(|| self.search_on())
    }

    fn eof(&self) -> bool {
        self.found.is_empty() && self.explored.is_empty()
    }

    fn column(&self, context: &mut Context, column: c_int) -> rusqlite::Result<()> {
        context.set_result(&guard(|| self.value(column))?)
    }

    fn rowid(&self) -> rusqlite::Result<i64> {
        // SQLite tells rows apart by this where it joins the results of two searches with OR.
        Ok(self.found.front().map_or(self.row, |found| found.game))
    }
}

fn keep_in(queue: &mut VecDeque<Found>) -> impl FnMut(Found, StoredGame) -> Result<()> {
    |found, _| {
        queue.push_back(found);
        Ok(())
    }
}

/// rusqlite catches no panic in a table's methods, so one would end the host's process.
fn guard<T>(work: impl FnOnce() -> Result<T>) -> rusqlite::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| rusqlite::Error::UnwindingPanic)?.map_err(sql_error)
}
