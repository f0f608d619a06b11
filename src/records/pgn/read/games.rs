//! Finds where each game begins and ends, and carries on after a bad one.

use super::draft::{Draft, encoding_error, is_vital, read_move, syntax_error};
use super::lexer::Lexer;
use super::options::{Options, ReadMode};
use super::skim::skim;
use super::token::{Location, Number, Token};
use super::words::read_word;
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Outcome;
use crate::records::pgn::encoding::Detector;
use crate::records::pgn::limits::MAX_FAULTS;
use crate::records::pgn::{NodeId, Record};
use crate::rules::Position;

/// Something wrong with a game that was read in spite of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What the game would have been refused with.
    pub error: Error,
    /// The line of the file, from 1.
    pub line: u64,
    /// The node of the position in which it came. It is the root if the record has no moves.
    pub node: NodeId,
}

/// What is known of the game that was given or refused last.
#[derive(Debug, Default)]
pub(super) struct Report {
    pub number: u64,
    pub line: u64,
    pub offset: u64,
    /// Where what follows a game that was given begins.
    pub end: u64,
    pub moves: Vec<Move>,
    pub position: Option<Position>,
    pub faults: Vec<Fault>,
    pub is_cut_off: bool,
    pub is_unfinished: bool,
}

/// The part of a game that the input is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    #[default]
    Between,
    Tags,
    Moves,
    /// Comments still belong to the game, until there is a blank line.
    AfterResult,
}

/// How far the input is in one game.
#[derive(Debug, Default)]
struct Progress {
    section: Section,
    /// The game's fault has been reported, and its tokens are only followed to find its end.
    has_failed: bool,
    has_tags: bool,
    /// The latest tag has no closing bracket.
    has_open_tag: bool,
    /// Its moves are written so that they cannot be skimmed.
    needs_lexer: bool,
    depth: u64,
    /// The words so far that stand where moves of the main line do.
    plies: usize,
    offset: u64,
    start: Location,
    /// The tag that a fault in the start position is most likely in.
    start_tag: Location,
    /// The first line that was passed over as a title, and whether it had a NUL byte.
    title: Option<(Location, bool)>,
    faults: Vec<Fault>,
}

#[derive(Debug, Default)]
pub(super) struct Games {
    pub options: Options,
    pub report: Report,
    game: Progress,
    draft: Option<Draft>,
    /// Made once, because that costs as much as a few moves.
    standard_start: Position,
    /// The outcome that the last token stated.
    outcome: Option<Outcome>,
    /// The game before this one had a result after its moves.
    follows_result: bool,
}

impl Games {
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    #[inline]
    pub fn expects_tag(&self) -> bool {
        self.game.section < Section::Moves
    }

    #[inline]
    pub fn note_offset(&mut self, lexer: &mut Lexer) {
        if self.game.section == Section::Between && self.draft.is_none() && !self.game.has_failed {
            self.game.offset = lexer.file_offset();
        }
    }

    #[inline(always)]
    pub fn ends_before(&self, next: Option<(Token<'_>, usize)>, lexer: &Lexer) -> bool {
        let begins_line = lexer.line_ends() > 0;
        let follows_blank_line = lexer.line_ends() > 1;
        let Some((token, length)) = next else {
            return self.game.section == Section::AfterResult && follows_blank_line;
        };
        match (self.game.section, token) {
            (Section::Moves, Token::Tag(..) | Token::EscapedTag(..)) | (Section::Tags | Section::Moves, Token::End) => {
                true
            }
            (Section::Moves, Token::BadTag) => begins_line && lexer.rest().get(1).is_some_and(u8::is_ascii_alphabetic),
            (Section::Moves, Token::LongTag | Token::DamagedTag { .. }) => begins_line,
            (Section::Moves, Token::Number(Number { value: 1, dots: dots @ ..=1 })) => {
                begins_line && self.game.depth == 0 && self.begins_again(dots, lexer.after_word(length))
            }
            (Section::Tags, Token::Tag(name, _) | Token::EscapedTag(name, _) | Token::DamagedTag { name, .. }) => {
                match &self.draft {
                    Some(draft) => draft.is_restarted_by(name, follows_blank_line),
                    None => name == b"Event",
                }
            }
            (Section::AfterResult, Token::Comment(_) | Token::LineComment(_)) => follows_blank_line,
            (Section::AfterResult, Token::Filler) => begins_line,
            (Section::AfterResult, _) => true,
            _ => false,
        }
    }

    /// Whether a number 1 begins another game. If it may be Black's first move, or has no dot, the next word decides.
    #[cold]
    fn begins_again(&self, dots: usize, ahead: &[u8]) -> bool {
        match self.game.plies {
            0 => false,
            1 if self.game.has_tags => false,
            2.. if dots > 0 => true,
            _ => {
                !ahead.is_empty()
                    && read_move(&self.standard_start, &ahead[..read_word(ahead).1], &self.options).is_ok()
            }
        }
    }

    /// Whether the token begins a line that is no part of a game, such as a title.
    #[inline]
    pub fn passes_over(&mut self, token: Token<'_>, length: usize, lexer: &Lexer) -> bool {
        if self.game.section != Section::Between {
            return false;
        }
        let text = &lexer.rest()[..length];
        let is_title = match token {
            Token::LineComment(_) => return true,
            Token::Move => !self.is_spelled_as_move(text),
            Token::Result(outcome) => !self.is_whole_game(outcome, lexer.after_word(length), lexer.line_ends()),
            Token::Open | Token::Close | Token::NullMove | Token::Nag(_) | Token::BadNag | Token::Sign => true,
            _ => false,
        };
        if is_title {
            self.game.title.get_or_insert((lexer.location(), text.contains(&0)));
        }
        is_title
    }

    /// Words such as `de` and `00` are moves only inside a game.
    fn is_spelled_as_move(&self, text: &[u8]) -> bool {
        let reading = read_move(&self.standard_start, text, &self.options).map_err(|error| error.kind());
        text.iter().any(|byte| matches!(byte, b'1'..=b'8' | b'-')) && reading != Err(ErrorKind::MoveSyntax)
    }

    /// A result is a game with no tags or moves, unless it is part of a title or repeats the one just above it.
    fn is_whole_game(&self, outcome: Option<Outcome>, ahead: &[u8], line_ends: u64) -> bool {
        let is_repeat = outcome.is_some() && outcome == self.outcome && line_ends < 2;
        let stands_alone = matches!(ahead, [] | [b'{' | b';' | b'[' | b'<', ..] | [b'1', b'.', ..]);
        (line_ends > 0 || self.draft.is_some()) && stands_alone && !is_repeat
    }

    #[inline]
    pub fn take(&mut self, token: Token<'_>, text: &[u8], location: Location) -> Result<()> {
        let game = &mut self.game;
        let section = match token {
            Token::Comment(_) | Token::LineComment(_) => game.section,
            Token::Number(Number { dots: 0, .. }) | Token::Ellipsis if game.section < Section::Moves => {
                return Ok(());
            }
            Token::BadTag if game.section == Section::Between && !is_vital(text) => {
                game.title.get_or_insert((location, false));
                return Ok(());
            }
            Token::Tag(..) | Token::EscapedTag(..) | Token::DamagedTag { .. } | Token::BadTag | Token::LongTag => {
                game.has_open_tag = !text.ends_with(b"]");
                game.section.max(Section::Tags)
            }
            Token::Result(_) if game.depth == 0 => Section::AfterResult,
            _ => Section::Moves,
        };
        self.outcome = if let Token::Result(outcome) = token { outcome } else { None };
        match token {
            Token::Open => game.depth += 1,
            Token::Close => game.depth = game.depth.saturating_sub(1),
            Token::Move | Token::NullMove => game.plies += usize::from(game.depth == 0),
            _ => {}
        }
        if game.section < Section::Moves || section != game.section {
            self.enter(section, location)?;
        }
        if let Token::Tag(name, _) | Token::EscapedTag(name, _) | Token::DamagedTag { name, .. } = token
            && matches!(name, b"FEN" | b"FEEN")
        {
            self.game.start_tag = location;
        }
        let Some(draft) = &mut self.draft else { return Ok(()) };
        let taken = match section {
            Section::Tags => draft.take_among_tags(token, text),
            _ => draft.take(token, text, location, self.game.depth),
        };
        taken.or_else(|error| self.note_fault(&error, location))
    }

    /// Takes as much as it can of the usual tags or moves that `text` begins with, faster than token by token. It
    /// gives their length, and the line ends among them.
    #[inline]
    pub fn take_plain(&mut self, text: &[u8]) -> (usize, u64) {
        let game = &mut self.game;
        match (game.section, &mut self.draft) {
            (Section::Tags, Some(draft)) => {
                let (length, count) = draft.take_plain_tags(text);
                game.has_open_tag &= count == 0;
                (length, count)
            }
            (Section::Moves, Some(draft)) if draft.mode() != ReadMode::Tags => {
                let (length, line_ends, plies) = draft.take_plain_moves(text);
                game.plies += if game.depth == 0 { plies } else { 0 };
                (length, line_ends)
            }
            (Section::Moves, Some(_)) if game.plies >= 2 && !game.needs_lexer => {
                let passed = skim(text, self.standard_start.cpu);
                game.needs_lexer = passed.is_none();
                passed.unwrap_or_default()
            }
            _ => (0, 0),
        }
    }

    fn enter(&mut self, section: Section, location: Location) -> Result<()> {
        let left = std::mem::replace(&mut self.game.section, section);
        self.game.has_tags |= section == Section::Tags;
        if left == Section::Between {
            (self.game.start, self.game.start_tag) = (location, location);
        }
        if self.draft.is_none() && !self.game.has_failed {
            let draft = Draft::new(&self.standard_start, self.options);
            self.draft = Some(draft.map_err(|error| self.fail(&error, location))?);
        }
        match &mut self.draft {
            Some(draft) if left == Section::Tags && section > left => {
                draft.end_tags().map_err(|error| self.fail(&error, self.game.start_tag))
            }
            _ => Ok(()),
        }
    }

    /// The game that has just ended, unless its fault has been reported already.
    pub fn end_game(&mut self, file: &Detector, is_last: bool) -> Option<Result<Record>> {
        let has_result =
            self.game.section == Section::AfterResult || self.draft.as_ref().is_some_and(Draft::holds_result);
        let game = self.finish_draft(file).transpose();
        self.report.is_unfinished = is_last && self.follows_result && !has_result;
        self.follows_result = has_result;
        (self.game, self.draft) = (Progress::default(), None);
        game
    }

    fn finish_draft(&mut self, file: &Detector) -> Result<Option<Record>> {
        let is_cut_off = self.game.section == Section::Tags && self.game.has_open_tag;
        self.enter(Section::AfterResult, self.game.start)?;
        while let Some(Err(error)) = self.draft.as_mut().map(Draft::finish) {
            self.note_fault(&error, self.game.start)?;
        }
        let Some((mut record, moves, position)) = self.draft.take().map(Draft::into_parts) else { return Ok(None) };
        record.take_charset_of(file).map_err(|error| self.fail(&error, self.game.start))?;
        let faults = std::mem::take(&mut self.game.faults);
        self.report = Report { moves, position, faults, is_cut_off, ..self.next_report(self.game.start) };
        Ok(Some(record))
    }

    /// Text with no game at all in it is a fault. A line under the last game is not.
    pub fn end_input(&mut self) -> Option<Error> {
        let (location, has_nul) = self.game.title.take().filter(|_| self.report.number == 0)?;
        let no_game = || syntax_error("this is not PGN: no line begins with a tag or a move");
        self.game.offset = 0;
        Some(self.fail(&if has_nul { encoding_error() } else { no_game() }, location))
    }

    /// Keeps the draft's fault if the game can be read without that part, and else fails.
    #[cold]
    fn note_fault(&mut self, error: &Error, location: Location) -> Result<()> {
        use ErrorKind::*;
        let (location, node) = self.draft.as_mut().map_or((location, NodeId::ROOT), |it| it.place_of_fault(location));
        let is_local = matches!(error.kind(), PgnSyntax | MoveSyntax | IllegalMove | AmbiguousMove | PromotionRequired);
        if !(self.options.keeps_readable && is_local && self.game.section >= Section::Moves) {
            return Err(self.fail(error, location));
        }
        if self.game.faults.len() < MAX_FAULTS {
            self.game.faults.try_reserve(1).map_err(|error| self.fail(&error.into(), location))?;
            self.game.faults.push(Fault { error: self.located(error, location), line: location.line + 1, node });
        }
        Ok(())
    }

    #[cold]
    fn fail(&mut self, error: &Error, location: Location) -> Error {
        let error = self.located(error, location);
        (self.draft, self.game.has_failed, self.report) = (None, true, self.next_report(location));
        error
    }

    fn next_report(&self, location: Location) -> Report {
        Report {
            number: self.report.number + 1,
            line: location.line + 1,
            offset: self.game.offset,
            ..Report::default()
        }
    }

    fn located(&self, error: &Error, location: Location) -> Error {
        let message = format!("game {}, line {}: {error}", self.report.number + 1, location.line + 1);
        Error::new(error.kind(), message).at(usize::try_from(location.offset).unwrap_or(usize::MAX))
    }
}
