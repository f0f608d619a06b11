//! The tags that give a game's rules and start position.

use super::Record;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::records::pgn::characters::decoded;
use crate::rules::{Position, Rules};

/// A FEEN has no counters, so a Sanki game keeps them in these two tags when they are not 0.
const CLOCK: &str = "StartHalfmoveClock";
const PLIES: &str = "StartPlies";

/// The names of each variant that other programs know, the usual one first.
const KNOWN_AS_STANDARD: [&str; 5] = ["Standard", "Chess", "Classical", "Normal", "From Position"];
const KNOWN_AS_CHESS960: [&str; 4] = ["Chess960", "Chess 960", "Fischerandom", "Fischerrandom"];

pub(in crate::records::pgn) fn describes_start(name: &str) -> bool {
    ["Variant", "FEN", "FEEN", CLOCK, PLIES].iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// The position that a game with these tags begins at.
pub(super) fn start_of<'a>(tag: &dyn Fn(&str) -> Option<&'a [u8]>) -> Result<Position> {
    let text = |name: &str| -> Result<_> {
        Ok(tag(name).map(decoded).transpose()?.filter(|value| !matches!(value.trim(), "" | "?" | "-")))
    };
    let in_tag = |name: &'static str| move |error: Error| Error::new(error.kind(), format!("{name} tag: {error}"));
    let rules = text("Variant")?.map_or(Ok(None), |variant| rules_of(&variant))?;
    if let Some(feen) = text("FEEN")?.filter(|_| rules.is_none_or(|rules| rules == Rules::Sanki)) {
        let counter = |name| {
            let fault = || Error::new(ErrorKind::Counter, format!("the {name} tag is not a number"));
            text(name)?.map_or(Ok(0), |value| value.trim().parse().map_err(|_| fault()))
        };
        return Position::from_feen(&feen).map_err(in_tag("FEEN"))?.with_counters(counter(CLOCK)?, counter(PLIES)?);
    }
    match (text("FEN")?, rules) {
        (Some(fen), Some(rules)) => Position::from_fen_with_rules(&fen, rules).map_err(in_tag("FEN")),
        (Some(fen), None) => Position::from_fen(&fen).map_err(in_tag("FEN")),
        (None, Some(Rules::Sanki)) => Err(Error::new(ErrorKind::PgnSyntax, "a Sanki game needs a FEEN tag")),
        (None, Some(Rules::Chess960)) => Position::start_chess960(518),
        (None, _) => Ok(Position::start()),
    }
}

/// The rules that a `Variant` tag forces. Standard chess forces none, since its FEN may still name Chess960 rooks.
fn rules_of(variant: &str) -> Result<Option<Rules>> {
    /// More than any name below has.
    const LONGEST: usize = 32;
    let letters = variant.chars().filter(char::is_ascii_alphanumeric).take(LONGEST);
    let word: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
    match word.as_str() {
        "standard" | "chess" | "normal" | "classical" | "orthodox" | "fromposition" | "odds" => Ok(None),
        "chess960" | "960" | "frc" | "dfrc" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "wildfr"
        | "freestyle" => Ok(Some(Rules::Chess960)),
        "sanki" => Ok(Some(Rules::Sanki)),
        _ => {
            let message = format!("the variant {} is not standard chess, Chess960 or Sanki", quoted(variant));
            Err(Error::new(ErrorKind::Unsupported, message))
        }
    }
}

impl Record {
    /// Whether the game begins at this position, whatever its counters, or an en passant square that is of no use.
    pub(crate) fn begins_at(&self, position: &Position) -> bool {
        let start = self.root().position();
        start.rules() == position.rules() && start.key() == position.key()
    }

    /// Makes the position of the tags the start of a game that has no moves yet. It tells whether they give one.
    pub(in crate::records::pgn) fn adopt_start(&mut self) -> Result<bool> {
        let has_start = ["Variant", "FEN", "FEEN"].iter().any(|name| self.tag(name).is_some());
        if has_start {
            self.nodes[0].position = start_of(&|name| self.tag(name))?;
            self.describe_start()?;
        }
        Ok(has_start)
    }

    /// Sets the tags that other programs need, in the strict form that they read.
    pub(super) fn describe_start(&mut self) -> Result<()> {
        let start = *self.root().position();
        match start.rules() {
            Rules::Sanki => return self.describe_sanki_start(&start),
            Rules::Chess960 => self.name_variant(&KNOWN_AS_CHESS960)?,
            Rules::Fide if self.tag("Variant").is_some() => self.name_variant(&KNOWN_AS_STANDARD)?,
            Rules::Fide => {}
        }
        if self.tag("FEN").is_none() && start == Position::start() {
            return Ok(());
        }
        let shredder = start.to_shredder_fen()?;
        let is_shredder = start.rules() == Rules::Chess960 && self.tag("FEN") == Some(shredder.as_bytes());
        self.store_tag(b"SetUp", b"1")?;
        self.store_tag(b"FEN", if is_shredder { shredder } else { start.to_fen()? }.as_bytes())
    }

    fn name_variant(&mut self, known: &[&str]) -> Result<()> {
        let name = self.tag("Variant").unwrap_or_default();
        if known.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(name)) {
            return Ok(());
        }
        self.store_tag(b"Variant", known[0].as_bytes())
    }

    fn describe_sanki_start(&mut self, start: &Position) -> Result<()> {
        self.store_tag(b"Variant", b"Sanki")?;
        self.store_tag(b"FEEN", start.to_feen()?.as_bytes())?;
        for (name, count) in [(CLOCK, start.halfmove_clock()), (PLIES, start.plies())] {
            if count > 0 {
                self.store_tag(name.as_bytes(), itoa::Buffer::new().format(count).as_bytes())?;
            }
        }
        Ok(())
    }
}
