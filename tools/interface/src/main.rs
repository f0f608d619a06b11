//! Writes `include/chess.h` and `bindings/api.json` from `src/ffi`, and every wrapper's methods from that JSON, in the
//! repository that is the current folder. With `--check` it writes nothing, and fails if a file is stale. Either way it
//! fails if a value has no declared meaning, if a wrapper lacks an export, or if a released declaration has changed.
//! With `--freeze` it records the declarations as those of a release.

mod code;
mod coverage;
mod description;
mod docs;
mod header;
mod hosts;
mod model;
mod names;
#[path = "../../../src/ffi/translate.rs"]
mod translate;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use description::released;
use header::Header;
use hosts::File;
use model::Api;
use translate::{Module, Result};

const JSON_PATH: &str = "bindings/api.json";

fn main() -> ExitCode {
    let Err(error) = run(&Vec::from_iter(env::args().skip(1)).join(" ")) else { return ExitCode::SUCCESS };
    error.to_string().lines().for_each(|fault| eprintln!("error: {fault}"));
    ExitCode::FAILURE
}

fn run(option: &str) -> Result<()> {
    match option {
        "" | "--freeze" => write(&generate()?)?,
        "--check" => check(&generate()?)?,
        _ => return Err("usage: bindings/generate [--check | --freeze]".into()),
    }
    let json = fs::read_to_string(JSON_PATH)?;
    if option == "--freeze" {
        fs::write(released::PATH, released::freeze(&json)?)?;
    }
    refuse(released::faults(&fs::read_to_string(released::PATH)?, &json)?)
}

/// Fails with all the faults, one on each line, if there are any.
fn refuse(faults: Vec<String>) -> Result<()> {
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

fn generate() -> Result<Vec<File>> {
    let source = Module::read(Path::new("src/ffi/mod.rs"))?;
    let header = Header::new(&source)?;
    let json = serde_json::to_string_pretty(&description::read(&source, &header.order)?)? + "\n";

    // The wrappers see only what the JSON holds, so it is enough for a wrapper that is made elsewhere.
    let api = Api::new(serde_json::from_str(&json)?)?;
    let mut files =
        vec![File { path: "include/chess.h".into(), text: header.text }, File { path: JSON_PATH.into(), text: json }];
    for host in hosts::ALL {
        let mut generated = api.clone();
        generated.methods.retain(|method| !host.by_hand().contains(&&*method.symbol));
        let wrapper = host.files(&generated);
        refuse(coverage::faults(&api, *host, &wrapper)?)?;
        files.extend(wrapper);
    }
    Ok(files)
}

fn stale(files: &[File]) -> impl Iterator<Item = &File> {
    files.iter().filter(|file| fs::read_to_string(&file.path).ok().as_ref() != Some(&file.text))
}

fn write(files: &[File]) -> Result<()> {
    Ok(stale(files).try_for_each(|file| fs::write(&file.path, &file.text))?)
}

fn check(files: &[File]) -> Result<()> {
    refuse(stale(files).map(|file| format!("{} is stale; run bindings/generate", file.path)).collect())
}
