//! SEI, the protocol of Sanki hosts. This thread reads and answers requests, and a search runs on another.

mod envelope;
mod events;
mod field;
mod grammar;
mod history;
mod json;
mod options;
mod request;
mod search;

use std::io::{self, BufRead};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use envelope::{Request, Requests};
use events::{Code, Refusal};
use field::{Field, POSITIVE};
use options::Options;
use request::{ELO, MAX_LINES, Search};
use search::Searcher;

use crate::seeds::GameSeed;

const VERSION: u64 = 1;

pub fn run(input: impl BufRead) -> Result<ExitCode> {
    let mut searcher = Searcher::new()?;
    let outcome = serve(input, &mut searcher);
    searcher.stop();
    match outcome {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(error) => {
            events::fatal(if error.is::<io::Error>() { Code::Internal } else { Code::Invalid }, &error)?;
            Ok(ExitCode::FAILURE)
        }
    }
}

fn serve(input: impl BufRead, searcher: &mut Searcher) -> Result<()> {
    let (mut requests, mut options, mut is_open) = (Requests::new(input), Options::default(), false);
    let mut seed = GameSeed::default();
    while let Some(Request { id, op, body, received }) = requests.read()? {
        let request = Field::root(&body);
        if op != "ping" || request.allow_only(&[]).is_err() {
            searcher.stop();
        }
        ensure!(is_open || op == "hello" || op == "ping", "a successful `hello` must come first");
        ensure!(!is_open || op != "hello", "`hello` has already succeeded");
        let answer = match op.as_str() {
            "hello" => hello(&request).inspect(|answer| is_open = answer.get("version").is_some()),
            "ping" | "cancel" => request.allow_only(&[]).map(|()| json!({})),
            "configure" => Options::read(&request).and_then(|wanted| {
                searcher.configure(&options, &wanted).map_err(Refusal::internal)?;
                options = wanted;
                Ok(json!({}))
            }),
            "search" => match Search::read(&request, &options, received) {
                Ok(mut search) => {
                    if search.is_fresh {
                        seed.end_game();
                    }
                    seed.apply(&mut search.strength, &search.game, false);
                    searcher.start(id, search)?;
                    continue;
                }
                Err(refusal) => Err(refusal),
            },
            _ => Err(Refusal::new(Code::Invalid, "/op", "the requests are hello, ping, configure, search and cancel")),
        };
        events::finish(id, answer)?;
    }
    Ok(())
}

fn hello(request: &Field<'_>) -> Result<Value, Refusal> {
    let versions = request.require("versions")?.one_or_more_items()?;
    let versions = versions.iter().map(|version| version.integer(POSITIVE)).collect::<Result<Vec<_>, _>>()?;
    let mut answer = json!({
        "versions": [VERSION],
        "engine": {"name": "libchess", "version": env!("CARGO_PKG_VERSION"), "author": "the libchess project"},
        "rules": {history::SANKI_RULES: {}},
        "features": {"roots": {}, "lines": {"max": MAX_LINES}, "strength": {"min": ELO.start(), "max": ELO.end()}},
        "options": Options::describe(),
    });
    if versions.contains(&VERSION) {
        answer["version"] = VERSION.into();
    }
    Ok(answer)
}
