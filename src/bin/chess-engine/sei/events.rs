//! Writes events, a line each.

use std::fmt::Display;
use std::io::{self, Write};

use serde_json::{Value, json};

/// The class of an error. Of several defects in one request, the first class in this order is reported.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Code {
    Invalid,
    Unsupported,
    Illegal,
    Internal,
}

/// Why one request is turned down. The engine keeps running.
pub struct Refusal {
    pub code: Code,
    /// A JSON Pointer into the request.
    pub path: String,
    pub message: String,
}

impl Refusal {
    pub fn new(code: Code, path: &str, message: impl Display) -> Self {
        Self { code, path: path.to_owned(), message: message.to_string() }
    }

    pub fn internal(error: chess::Error) -> Self {
        Self::new(Code::Internal, "", error)
    }
}

pub fn info(id: u64, content: Value) -> io::Result<()> {
    reply(id, "info", content)
}

/// The one final event of a request.
pub fn finish(id: u64, answer: Result<Value, Refusal>) -> io::Result<()> {
    match answer {
        Ok(content) => reply(id, "done", content),
        Err(Refusal { code, path, message }) => {
            reply(id, "error", json!({"code": code, "path": path, "message": message}))
        }
    }
}

/// The last event of the program, which answers no request.
pub fn fatal(code: Code, cause: &anyhow::Error) -> io::Result<()> {
    send(&json!({"ev": "error", "code": code, "message": format!("{cause:#}")}))
}

fn reply(id: u64, kind: &str, mut content: Value) -> io::Result<()> {
    content["re"] = id.into();
    content["ev"] = kind.into();
    send(&content)
}

fn send(event: &Value) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(format!("{event}\n").as_bytes())?;
    output.flush()
}
