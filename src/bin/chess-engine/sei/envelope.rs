//! Reads requests, a line each. Whatever is wrong at this level ends the program.

use std::io::{BufRead, Read};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::json;

const MAX_LINE_BYTES: usize = 4 << 20;

pub struct Request {
    pub id: u64,
    pub op: String,
    /// The object, without `id` and `op`.
    pub body: Value,
    /// Clocks count from here.
    pub received: Instant,
}

pub struct Requests<R> {
    input: R,
    last_id: Option<u64>,
}

impl<R: BufRead> Requests<R> {
    pub fn new(input: R) -> Self {
        Self { input, last_id: None }
    }

    /// The next request, or `None` at the end of the input.
    pub fn read(&mut self) -> Result<Option<Request>> {
        let Some(line) = self.read_line()? else { return Ok(None) };
        let received = Instant::now();
        let Value::Object(mut body) = json::parse(&line).context("the line is not valid JSON")? else {
            bail!("the line is not a JSON object");
        };
        let id = body.remove("id").and_then(|id| id.as_u64()).context("`id` must be an integer, 0 or more")?;
        if let Some(last) = self.last_id.replace(id) {
            ensure!(id > last, "`id` must increase, and {id} follows {last}");
        }
        let Some(Value::String(op)) = body.remove("op") else { bail!("`op` must be a string") };
        Ok(Some(Request { id, op, body: body.into(), received }))
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>> {
        loop {
            let mut line = Vec::new();
            if self.input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                return Ok(None);
            }
            line.pop_if(|last| *last == b'\n');
            ensure!(line.len() <= MAX_LINE_BYTES, "the line is longer than the limit of {MAX_LINE_BYTES} bytes");
            if !line.trim_ascii().is_empty() {
                return Ok(Some(line));
            }
        }
    }
}
