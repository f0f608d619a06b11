//! Writes the methods of every wrapper from `include/chess.h`, in the repository that is the current folder. With
//! `--check` it writes nothing, and fails if a file is stale. Either way it fails if an export is not accounted for.
//!
//! It uses no crate, so that `bindings/generate` can build it in seconds without the library.

mod code;
mod coverage;
mod docs;
mod header;
mod hosts;
mod model;
mod names;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::{env, fs};

use header::Header;
use model::Api;

fn main() -> Result<(), Box<dyn Error>> {
    let is_check = match env::args().nth(1).as_deref() {
        None => false,
        Some("--check") => true,
        Some(_) => return Err("usage: bindings/generate [--check]".into()),
    };
    let api = Api::new(Header::parse(&fs::read_to_string("include/chess.h")?));
    let mut faults = api.faults.clone();
    for host in hosts::ALL {
        let mut generated = api.clone();
        generated.methods.retain(|method| !host.by_hand().contains(&&*method.symbol));
        let files = host.files(&generated);
        faults.extend(coverage::faults(&api, *host, &files)?);
        for file in files.iter().filter(|file| fs::read_to_string(&file.path).ok().as_ref() != Some(&file.text)) {
            match is_check {
                true => faults.push(format!("{} is stale; run bindings/generate", file.path)),
                false => fs::write(&file.path, &file.text)?,
            }
        }
    }
    faults.iter().for_each(|fault| eprintln!("error: {fault}"));
    if faults.is_empty() { Ok(()) } else { Err("the wrappers do not match the header".into()) }
}
