//! Finds where each game begins and ends, and carries on after a bad one.

use super::draft::{Draft, encoding_error, syntax_error};
use super::lexer::{Lexer, Location, Skip, Token};
use crate::error::{Error, ErrorKind, Result};
use crate::records::pgn::Record;
use crate::rules::Position;

/// Reads games from chunks of PGN, and checks every move.
///
/// It holds one game, and the bytes that were fed and are not yet read. Call [`Self::next_game`] until it gives `None`
/// after each [`Self::feed`], and again after [`Self::finish`].
#[derive(Debug, Default)]
pub struct Reader {
    lexer: Lexer,
    games: Games,
}

/// The games of PGN that is all in memory, one at a time.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Record>> {
    let (mut reader, mut chunks) = (Reader::new(), bytes.chunks(1 << 16));
    std::iter::from_fn(move || {
        loop {
            if let Some(game) = reader.next_game() {
                return Some(game);
            }
            let fed = match chunks.next() {
                Some(chunk) => reader.feed(chunk),
                None if reader.lexer.is_finished() => return None,
                None => reader.finish(),
            };
            if let Err(error) = fed {
                // With a chunk missing, what follows would be misread.
                (reader, chunks) = (Reader::new(), [].chunks(1));
                return Some(Err(error));
            }
        }
    })
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Copies the next chunk, which may end anywhere. It fails after [`Self::finish`].
    pub fn feed(&mut self, chunk: &[u8]) -> Result<()> {
        if self.lexer.is_finished() {
            return Err(Error::new(ErrorKind::InvalidArgument, "the reader's input has been finished"));
        }
        self.lexer.feed(chunk, false)
    }

    /// Says that no more will be fed, so that the last game can end.
    pub fn finish(&mut self) -> Result<()> {
        if self.lexer.is_finished() { Ok(()) } else { self.lexer.feed(&[], true) }
    }

    /// The next game, or `None` if what has been fed holds no more.
    ///
    /// A bad game is one error, with its number, line and cause in the message. The next call goes on after it.
    pub fn next_game(&mut self) -> Option<Result<Record>> {
        let Self { lexer, games } = self;
        while lexer.seek() {
            let (location, line_ends) = (lexer.location(), lexer.line_ends());
            let next = lexer.peek();
            if games.ends_before(next.map(|(token, _)| token), line_ends) {
                match games.end_game() {
                    None => continue,
                    game => return game,
                }
            }
            let (token, length) = next?;
            let taken = match token {
                Token::End => return games.end_input().map(Err),
                Token::Number if games.section == Section::Moves => Ok(()),
                Token::Filler => {
                    lexer.pass_filler(length);
                    continue;
                }
                _ if matches!(token, Token::Escape) || games.passes_over(token, location) => {
                    lexer.skip(Skip::RestOfLine);
                    continue;
                }
                _ => games.take(token, location),
            };
            match token {
                Token::Comment(_) => lexer.pass_lines(length),
                Token::UnclosedComment | Token::LongComment => lexer.skip(Skip::ToNextTag),
                Token::LongTag => lexer.skip(Skip::RestOfLine),
                _ => lexer.pass(length),
            }
            if let Err(error) = taken {
                return Some(Err(error));
            }
        }
        None
    }

    /// The number, from 1, of the game that [`Self::next_game`] gave or refused last. It is 0 before the first.
    pub fn game_number(&self) -> u64 {
        self.games.reported.0
    }

    /// The line, from 1, on which that game began, or on which its fault is. It is 0 before the first.
    pub fn line(&self) -> u64 {
        self.games.reported.1
    }
}

/// The part of a game that the input is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    #[default]
    Between,
    Tags,
    Moves,
    /// Comments on the result's line still belong to the game.
    AfterResult,
}

#[derive(Debug, Default)]
struct Games {
    section: Section,
    draft: Option<Draft>,
    /// The game's fault has been reported, and its tokens are only followed to find its end.
    has_failed: bool,
    depth: u64,
    start: Location,
    /// The tag that a fault in the start position is most likely in.
    start_tag: Location,
    /// The first line that was passed over as a title, and whether it had a NUL byte.
    title: Option<(Location, bool)>,
    /// A game's number and a line.
    reported: (u64, u64),
}

impl Games {
    #[inline(always)]
    fn ends_before(&self, token: Option<Token<'_>>, line_ends: u64) -> bool {
        match (self.section, token) {
            (Section::Moves, Some(Token::Tag(..) | Token::End)) | (Section::Tags, Some(Token::End)) => true,
            (Section::Moves, Some(Token::BadTag(line))) => {
                line_ends > 0 && line.get(1).is_some_and(u8::is_ascii_alphabetic)
            }
            (Section::Moves, Some(Token::LongTag)) => line_ends > 0,
            (Section::Tags, Some(Token::Tag(name, _))) => match &self.draft {
                Some(draft) => draft.is_restarted_by(name, line_ends > 1),
                None => name == b"Event",
            },
            (Section::AfterResult, None | Some(Token::Comment(_) | Token::LineComment(_) | Token::Filler)) => {
                line_ends > 0
            }
            (Section::AfterResult, _) => true,
            _ => false,
        }
    }

    /// Whether the token begins a line that is no part of a game, such as a title.
    #[inline]
    fn passes_over(&mut self, token: Token<'_>, location: Location) -> bool {
        if self.section != Section::Between {
            return false;
        }
        let has_nul = match token {
            Token::Move(text, _) if !is_spelled_as_move(text) => text.contains(&0),
            Token::LineComment(_) => return true,
            Token::Open | Token::Close | Token::NullMove(_) | Token::Nag(_) | Token::BadNag | Token::Result(_) => false,
            _ => return false,
        };
        self.title.get_or_insert((location, has_nul));
        true
    }

    #[inline]
    fn take(&mut self, token: Token<'_>, location: Location) -> Result<()> {
        let section = match token {
            Token::Move(..) | Token::Number => Section::Moves,
            Token::Comment(_) | Token::LineComment(_) => self.section,
            Token::Tag(..) | Token::BadTag(_) | Token::LongTag => self.section.max(Section::Tags),
            Token::Result(_) if self.depth == 0 => Section::AfterResult,
            _ => Section::Moves,
        };
        match token {
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            Token::Tag(b"FEN" | b"FEEN", _) => self.start_tag = location,
            _ => {}
        }
        if self.section < Section::Moves || section != self.section {
            self.enter(section, location)?;
        }
        let Some(draft) = &mut self.draft else { return Ok(()) };
        draft.take(token, location).map_err(|error| self.fail(&error, location))
    }

    fn enter(&mut self, section: Section, location: Location) -> Result<()> {
        let left = std::mem::replace(&mut self.section, section);
        if left == Section::Between {
            (self.start, self.start_tag) = (location, location);
        }
        if self.draft.is_none() && !self.has_failed {
            self.draft = Some(Draft::new().map_err(|error| self.fail(&error, location))?);
        }
        match &mut self.draft {
            Some(draft) if left == Section::Tags && section > left => {
                draft.end_tags().map_err(|error| self.fail(&error, self.start_tag))
            }
            _ => Ok(()),
        }
    }

    /// The game that has just ended, unless its fault has been reported already.
    fn end_game(&mut self) -> Option<Result<Record>> {
        let game = self.enter(Section::AfterResult, self.start).err().map(Err).or_else(|| {
            let draft = self.draft.take()?;
            let fault = draft.open_variation().unwrap_or(self.start);
            let record = draft.into_record().map_err(|error| self.fail(&error, fault));
            Some(record.inspect(|_| self.report(self.start)))
        });
        *self = Self { reported: self.reported, ..Self::default() };
        game
    }

    /// Text with no game at all in it is a fault. A line under the last game is not.
    fn end_input(&mut self) -> Option<Error> {
        let (location, has_nul) = self.title.take().filter(|_| self.reported.0 == 0)?;
        let no_game = || syntax_error("this is not PGN: no line begins with a tag or a move");
        Some(self.fail(&if has_nul { encoding_error() } else { no_game() }, location))
    }

    fn report(&mut self, location: Location) {
        self.reported = (self.reported.0 + 1, location.line + 1);
    }

    #[cold]
    fn fail(&mut self, error: &Error, location: Location) -> Error {
        (self.draft, self.has_failed) = (None, true);
        self.report(location);
        let (game, line) = self.reported;
        let offset = usize::try_from(location.offset).unwrap_or(usize::MAX);
        Error::new(error.kind(), format!("game {game}, line {line}: {error}")).at(offset)
    }
}

fn is_spelled_as_move(text: &[u8]) -> bool {
    Position::start().read_san(text).map_err(|error| error.kind()) != Err(ErrorKind::MoveSyntax)
}
