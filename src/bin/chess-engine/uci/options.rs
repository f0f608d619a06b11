//! The options that `uci` lists and `setoption` sets.

use anyhow::{Context, Result};
use chess::bot::people::{MAX_RATING, MIN_RATING};
use chess::bot::{DEFAULT_HASH_KB, MAX_LEVEL, MAX_THREADS};
use chess::endgames::Tablebase;
use chess::{Engine, Strength, Style};

use super::numbers::whole_number;
use super::replies::{note, skip};
use crate::input::{EVALUATIONS, MAX_HASH_MB, read_evaluation};
use crate::tables;

enum Kind {
    Spin { min: i64, max: i64 },
    Check,
    Combo(Vec<&'static str>),
    Button,
    Text,
}

struct Setting {
    name: &'static str,
    kind: Kind,
    /// A number, a truth as 0 or 1, or the index of a combo's word.
    value: i64,
    default: i64,
}

impl Setting {
    fn read(&self, text: &str) -> Result<i64> {
        let name = self.name;
        let word_among = |words: &[&str]| {
            let index = first_known(text, |said| words.iter().position(|word| word.eq_ignore_ascii_case(said)));
            index.map(|index| index as i64).with_context(|| format!("{name} is one of {}", words.join(", ")))
        };
        match self.kind {
            Kind::Spin { min, max } => {
                let number = first_known(text, whole_number);
                let number = number.with_context(|| format!("{name} is a whole number from {min} to {max}"))?;
                let value = number.clamp(min.into(), max.into());
                if value != number {
                    note(format_args!("{name} is from {min} to {max}, and so is set to {value}"));
                }
                Ok(value as i64)
            }
            Kind::Check => word_among(&["false", "true"]),
            Kind::Combo(ref words) => word_among(words),
            Kind::Button | Kind::Text => Ok(0),
        }
    }
}

fn open_tables(folders: &str) -> Result<Option<Tablebase>> {
    let tables::Opened { tablebase, skipped } = tables::open(folders)?;
    skipped.iter().for_each(note);
    if tablebase.is_empty() {
        note("no Syzygy table is in use");
        return Ok(None);
    }
    note(format_args!("{} Syzygy tables of up to {} men are in use", tablebase.len(), tablebase.max_pieces()));
    Ok(Some(tablebase))
}

/// The first word that can be read. If there is one, the others are skipped.
fn first_known<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let (at, value) = text.split_whitespace().enumerate().find_map(|(at, word)| Some((at, read(word)?)))?;
    text.split_whitespace().enumerate().filter(|&(index, _)| index != at).for_each(|(_, word)| skip(word));
    Some(value)
}

pub struct Options(Vec<Setting>);

impl Options {
    pub fn new() -> Self {
        let spin = |min: i64, max: i64| Kind::Spin { min, max };
        let settings = [
            ("Hash", spin(0, MAX_HASH_MB.into()), (DEFAULT_HASH_KB / 1024).into()),
            ("Clear Hash", Kind::Button, 0),
            ("Threads", spin(1, MAX_THREADS.into()), 1),
            ("MultiPV", spin(1, 256), 1),
            ("Ponder", Kind::Check, 0),
            ("Move Overhead", spin(0, 5000), 10),
            ("UCI_Chess960", Kind::Check, 0),
            ("UCI_ShowWDL", Kind::Check, 0),
            ("UCI_LimitStrength", Kind::Check, 0),
            ("UCI_Elo", spin(MIN_RATING.into(), MAX_RATING.into()), 1500),
            ("SyzygyPath", Kind::Text, 0),
            ("Level", spin(0, MAX_LEVEL.into()), 0),
            ("Style", Kind::Combo(Style::ALL.iter().map(|style| style.name()).collect()), 0),
            ("Contempt", spin(-1000, 1000), 0),
            ("Seed", spin(0, i32::MAX.into()), 0),
            ("Evaluation", Kind::Combo(EVALUATIONS.into()), 0),
        ];
        Self(settings.map(|(name, kind, default)| Setting { name, kind, value: default, default }).into())
    }

    pub fn describe(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|Setting { name, kind, default, .. }| {
            let kind = match kind {
                Kind::Spin { min, max } => format!("spin default {default} min {min} max {max}"),
                Kind::Check => format!("check default {}", *default != 0),
                Kind::Combo(words) => format!("combo default {} var {}", words[*default as usize], words.join(" var ")),
                Kind::Button => "button".to_owned(),
                Kind::Text => "string default <empty>".to_owned(),
            };
            format!("option name {name} type {kind}")
        })
    }

    /// Obeys the words after `setoption`. On failure nothing changes.
    pub fn set(&mut self, arguments: &str, engine: &mut Engine) -> Result<()> {
        let padded = format!(" {arguments} ").replace(char::is_whitespace, " ");
        let (before_name, rest) =
            padded.split_once(" name ").context("the form is: setoption name NAME value VALUE")?;
        let (name, text) = rest.split_once(" value ").unwrap_or((rest, ""));
        let (name, text) = (name.split_whitespace().collect::<Vec<_>>().join(" "), text.trim());
        let setting = self.0.iter_mut().find(|setting| setting.name.eq_ignore_ascii_case(&name));
        let setting = setting.with_context(|| format!("there is no option {name:.40}"))?;
        before_name.split_whitespace().for_each(skip);
        let value = setting.read(text)?;
        match setting.name {
            "Hash" => engine.resize(value as u32 * 1024)?,
            "Threads" => engine.set_threads(value as u32)?,
            "Clear Hash" => engine.clear(),
            "SyzygyPath" => engine.set_tablebase(open_tables(text)?),
            _ => {}
        }
        setting.value = value;
        Ok(())
    }

    pub fn number(&self, name: &str) -> i64 {
        self.0.iter().find(|setting| setting.name == name).expect("the option is listed").value
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.number(name) != 0
    }

    pub fn strength(&self) -> Strength {
        let mut strength = Strength::default();
        if self.is_on("UCI_LimitStrength") {
            strength.rating = self.number("UCI_Elo") as u32;
        } else {
            strength = Strength::at_level(self.number("Level") as u32).expect("the option has the range of the levels");
        }
        strength.seed = self.number("Seed") as u64;
        strength.base = read_evaluation(EVALUATIONS[self.number("Evaluation") as usize]).unwrap_or_default();
        strength.weights = Style::ALL[self.number("Style") as usize].weights();
        strength.weights.contempt += self.number("Contempt") as i32;
        strength
    }
}
