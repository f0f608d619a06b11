//! Why a probe gave no answer, as a plain value: a search meets missing tables too often to write a message each time.

use super::name::TableName;
use crate::error::{Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Missing,
    Damaged,
    OutOfMemory,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Failure {
    pub table: TableName,
    pub fault: Fault,
}

impl From<Failure> for Error {
    fn from(Failure { table, fault }: Failure) -> Self {
        match fault {
            Fault::Missing => Self::new(ErrorKind::MissingTable, format!("the table {table} is missing")),
            Fault::Damaged => Self::new(
                ErrorKind::TableFormat,
                format!("the table {table} is damaged, or is another file by that name"),
            ),
            Fault::OutOfMemory => {
                Self::new(ErrorKind::OutOfMemory, format!("there is not enough memory to read the table {table}"))
            }
        }
    }
}
