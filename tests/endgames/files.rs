//! The public tables in `../shared/data`, for the opt-in tests.

use std::path::PathBuf;

use chess::endgames::Tablebase;

use crate::support::shared_data;

pub fn shared_folders() -> [PathBuf; 2] {
    ["syzygy", "syzygy-5"].map(shared_data)
}

/// All the endings of three and four men, and some of five.
pub fn shared_tablebase() -> Tablebase {
    let mut tablebase = Tablebase::new();
    for entry in shared_folders().iter().flat_map(|folder| folder.read_dir().unwrap()) {
        let path = entry.unwrap().path();
        tablebase.add(path.to_str().unwrap(), std::fs::read(&path).unwrap()).unwrap();
    }
    tablebase
}
