//! The options that `hello` lists and `configure` sets.

use chess::bot::{DEFAULT_HASH_KB, MAX_DEPTH, MAX_THREADS};
use chess::{Strength, Style};
use serde_json::{Value, json};

use super::events::Refusal;
use super::field::{Field, NOT_NEGATIVE};
use crate::input::{EVALUATIONS, MAX_HASH_MB, read_evaluation};

const DEFAULT_HASH_MB: u32 = DEFAULT_HASH_KB / 1024;

pub struct Options {
    pub hash_mb: u32,
    pub threads: u32,
    pub strength: Strength,
}

impl Default for Options {
    fn default() -> Self {
        Self { hash_mb: DEFAULT_HASH_MB, threads: 1, strength: Strength::depth(MAX_DEPTH) }
    }
}

impl Options {
    pub fn describe() -> Value {
        let int = |default: u32, min: u32, max: u64, about: &str| json!({"type": "int", "default": default, "min": min, "max": max, "about": about});
        let one_of = |words: Vec<&str>, about: &str| json!({"type": "string", "default": words[0], "values": words, "about": about});
        json!({
            "hash": int(DEFAULT_HASH_MB, 0, MAX_HASH_MB.into(), "Megabytes for the transposition table"),
            "threads": int(1, 1, MAX_THREADS.into(), "Threads to search with"),
            "depth": int(MAX_DEPTH, 1, MAX_DEPTH.into(), "The most plies to search in full"),
            "seed": int(0, 0, *NOT_NEGATIVE.end(), "Picks among equal moves, and decides what a limited strength plays; with 0 its games differ"),
            "style": one_of(Style::ALL.iter().map(|style| style.name()).collect(), "What the engine values"),
            "evaluation": one_of(EVALUATIONS.into(), "What the evaluation starts from"),
        })
    }

    pub fn read(request: &Field<'_>) -> Result<Self, Refusal> {
        request.allow_only(&["options"])?;
        let mut options = Self::default();
        let Some(given) = request.get("options") else { return Ok(options) };
        given.allow_only(&["hash", "threads", "depth", "seed", "style", "evaluation"])?;
        for (name, min, max, value) in [
            ("hash", 0, MAX_HASH_MB, &mut options.hash_mb),
            ("threads", 1, MAX_THREADS, &mut options.threads),
            ("depth", 1, MAX_DEPTH, &mut options.strength.max_depth),
        ] {
            *value = given.get_integer(name, min..=max.into())?.map_or(*value, |number| number as u32);
        }
        options.strength.seed = given.get_integer("seed", NOT_NEGATIVE)?.unwrap_or(0);
        if let Some(style) = given.get("style") {
            options.strength.weights = style.text()?.parse::<Style>().map_err(|error| style.invalid(error))?.weights();
        }
        if let Some(base) = given.get("evaluation") {
            options.strength.base = read_evaluation(base.text()?)
                .ok_or_else(|| base.invalid(format!("the evaluations are {}", EVALUATIONS.join(" and "))))?;
        }
        Ok(options)
    }
}
