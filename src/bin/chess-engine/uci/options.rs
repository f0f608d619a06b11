//! The options that `uci` lists and `setoption` sets.

use anyhow::{Context, Result, bail};
use chess::{DEFAULT_HASH_KB, Engine, MAX_LEVEL, MAX_THREADS, Strength, Style, level_elo, level_for_elo};

use crate::input::{EVALUATIONS, MAX_HASH_MB, read_evaluation};

enum Kind {
    Spin { min: i64, max: i64 },
    Check,
    Combo(Vec<&'static str>),
    Button,
}

struct Setting {
    name: &'static str,
    kind: Kind,
    /// A number, a truth as 0 or 1, or the index of a combo's word.
    value: i64,
    default: i64,
}

pub struct Options(Vec<Setting>);

impl Options {
    pub fn new() -> Result<Self> {
        let spin = |min: i64, max: i64| Kind::Spin { min, max };
        let (weakest, strongest) = (level_elo(1)?.into(), level_elo(MAX_LEVEL)?.into());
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
            ("UCI_Elo", spin(weakest, strongest), 1500),
            ("Level", spin(0, MAX_LEVEL.into()), 0),
            ("Style", Kind::Combo(Style::ALL.iter().map(|style| style.name()).collect()), 0),
            ("Contempt", spin(-1000, 1000), 0),
            ("Seed", spin(0, i32::MAX.into()), 0),
            ("Evaluation", Kind::Combo(EVALUATIONS.into()), 0),
        ];
        Ok(Self(settings.map(|(name, kind, default)| Setting { name, kind, value: default, default }).into()))
    }

    pub fn describe(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|Setting { name, kind, default, .. }| {
            let kind = match kind {
                Kind::Spin { min, max } => format!("spin default {default} min {min} max {max}"),
                Kind::Check => format!("check default {}", *default != 0),
                Kind::Combo(words) => format!("combo default {} var {}", words[*default as usize], words.join(" var ")),
                Kind::Button => "button".to_owned(),
            };
            format!("option name {name} type {kind}")
        })
    }

    /// Obeys the words after `setoption`. On failure nothing changes.
    pub fn set(&mut self, arguments: &str, engine: &mut Engine) -> Result<()> {
        let rest = arguments.strip_prefix("name ").context("the form is: setoption name NAME value VALUE")?;
        let (name, text) = rest.split_once(" value").map_or((rest, ""), |(name, text)| (name, text.trim()));
        let setting = self.0.iter_mut().find(|setting| setting.name.eq_ignore_ascii_case(name));
        let setting = setting.with_context(|| format!("there is no option {name:.40}"))?;
        let word_among = |words: &[&str]| match words.iter().position(|word| word.eq_ignore_ascii_case(text)) {
            Some(index) => Ok(index as i64),
            None => bail!("{name} is one of {}", words.join(", ")),
        };
        let value = match &setting.kind {
            Kind::Spin { min, max } => (text.parse().ok().filter(|value| (min..=max).contains(&value)))
                .with_context(|| format!("{name} is a whole number from {min} to {max}"))?,
            Kind::Check => word_among(&["false", "true"])?,
            Kind::Combo(words) => word_among(words)?,
            Kind::Button => 0,
        };
        match setting.name {
            "Hash" => engine.resize(value as u32 * 1024)?,
            "Threads" => engine.set_threads(value as u32)?,
            "Clear Hash" => engine.clear(),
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
        strength.level = match self.is_on("UCI_LimitStrength") {
            true => level_for_elo(self.number("UCI_Elo") as u32),
            false => self.number("Level") as u32,
        };
        strength.seed = self.number("Seed") as u64;
        strength.base = read_evaluation(EVALUATIONS[self.number("Evaluation") as usize]).unwrap_or_default();
        strength.weights = Style::ALL[self.number("Style") as usize].weights();
        strength.weights.contempt += self.number("Contempt") as i32;
        strength
    }
}
