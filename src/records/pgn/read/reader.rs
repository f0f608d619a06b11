//! The reader that a host feeds, and takes games from.

use std::str::FromStr;

use super::games::{Fault, Games};
use super::lexer::{Lexer, Skip};
use super::options::ReadMode;
use super::token::Token;
use crate::board::Move;
use crate::error::{Error, ErrorKind, Result};
use crate::notation::PieceLetters;
use crate::records::pgn::Record;
use crate::records::pgn::encoding::{Detector, Encoding};
use crate::records::pgn::record::{STATEMENT_LENGTH, first_statement};
use crate::rules::Position;

/// The bytes to feed a reader at once at the start of a file, so that games in ASCII get the encoding of those after them.
pub const LOOK_AHEAD: usize = 16 << 20;

/// Reads games from chunks of PGN, and checks every move.
///
/// It holds one game, and the bytes that were fed and are not yet read. Call [`Self::next_game`] until it gives `None`
/// after each [`Self::feed`], and again after [`Self::finish`].
///
/// ```
/// use chess::pgn::{ReadMode, Reader};
///
/// let mut reader = Reader::new();
/// reader.set_mode(ReadMode::MainLine);
/// reader.feed(b"[White \"Ann\"]\n1. e4 (1. d4) e5 *\n\n[White \"Bo\"]\n1. c4 *")?;
/// reader.finish()?;
/// let mut games = Vec::new();
/// while let Some(tags) = reader.next_game().transpose()? {
///     games.push((tags.tag("White").unwrap().to_vec(), reader.offset(), reader.moves().len()));
/// }
/// assert_eq!(games, [(b"Ann".to_vec(), 0, 2), (b"Bo".to_vec(), 34, 1)]);
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    lexer: Lexer,
    games: Games,
    detector: Detector,
    /// The detector has been given the whole file in advance.
    has_seen_all: bool,
}

/// The games of PGN that is all in memory, one at a time.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Record>> {
    let mut reader = Reader::new();
    // UTF-16 has no code page to detect.
    if !matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        detect(&mut reader.detector, bytes, 0, true);
        reader.has_seen_all = true;
    }
    games_of(reader, bytes)
}

fn games_of(mut reader: Reader, bytes: &[u8]) -> impl Iterator<Item = Result<Record>> {
    let mut chunks = bytes.chunks(1 << 16);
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

/// Gives the detector a text from `start` on. A statement of the encoding may have begun just before that.
#[inline(never)]
fn detect(detector: &mut Detector, text: &[u8], mut start: usize, is_last: bool) {
    let earlier = start.saturating_sub(STATEMENT_LENGTH);
    if let Some((at, encoding)) = first_statement(&text[earlier..]) {
        let end = start.max(earlier + at);
        detector.feed(&text[start..end]);
        detector.believe(encoding);
        start = end;
    }
    detector.feed(&text[start..]);
    if is_last {
        detector.end_word();
    }
}

/// The first game of a text.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_bytes(text.as_bytes())
    }
}

impl Record {
    /// The first game of PGN that is all in memory.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        games_of(Reader::new(), bytes)
            .next()
            .unwrap_or_else(|| Err(Error::new(ErrorKind::NotFound, "the text has no game")))
    }
}

impl Reader {
    /// A reader at the start of its input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how much is read of each game that has not yet begun.
    pub fn set_mode(&mut self, mode: ReadMode) {
        self.games.options.mode = mode;
    }

    /// Sets the piece letters of the moves in each game that has not yet begun.
    pub fn set_letters(&mut self, letters: &PieceLetters) {
        self.games.options.letters = Some(*letters).filter(|&letters| letters != PieceLetters::ENGLISH);
    }

    /// Sets whether a game with faults in its moves is given all the same, and its [`Self::faults`] kept.
    ///
    /// A bad move ends its line, and the other lines stay. A game whose start is lost, or that is past a limit, is
    /// still an error.
    pub fn set_keep_readable(&mut self, keeps: bool) {
        self.games.options.keeps_readable = keeps;
    }

    /// Forgets what has been fed, and takes the next chunk to come from this [`Self::offset`] of the same file.
    ///
    /// The settings stay. Games and lines are counted from there.
    pub fn seek(&mut self, offset: u64) {
        self.detector.forget_word();
        self.lexer = self.lexer.resumed(offset);
        self.games = Games::new(self.games.options);
    }

    /// Copies the next chunk, which may end anywhere. It fails after [`Self::finish`].
    pub fn feed(&mut self, chunk: &[u8]) -> Result<()> {
        if self.lexer.is_finished() {
            return Err(Error::new(ErrorKind::InvalidArgument, "the reader's input has been finished"));
        }
        self.take(chunk, false)
    }

    fn take(&mut self, chunk: &[u8], is_last: bool) -> Result<()> {
        let unread = self.lexer.rest().len();
        self.lexer.feed(chunk, is_last)?;
        if !self.has_seen_all {
            detect(&mut self.detector, self.lexer.rest(), unread, is_last);
        }
        Ok(())
    }

    /// Says that no more will be fed, so that the last game can end.
    pub fn finish(&mut self) -> Result<()> {
        if self.lexer.is_finished() { Ok(()) } else { self.take(&[], true) }
    }

    /// The next game, or `None` if what has been fed holds no more.
    ///
    /// A bad game is one error, with its number, line and cause in the message. The next call goes on after it.
    pub fn next_game(&mut self) -> Option<Result<Record>> {
        let Self { lexer, games, detector, .. } = self;
        if games.options.letters.is_some_and(|letters| !letters.is_ascii()) {
            games.options.code_page = detector.charset().code_page;
        }
        while lexer.seek() {
            games.note_offset(lexer);
            let next = lexer.peek(games.expects_tag());
            if games.ends_before(next, lexer) {
                match games.end_game(detector, matches!(next, Some((Token::End, _)))) {
                    None => continue,
                    game => {
                        games.report.end = lexer.file_offset();
                        return game;
                    }
                }
            }
            let (token, length) = next?;
            let taken = match token {
                Token::End => return games.end_input().map(Err),
                Token::Filler => {
                    lexer.pass_filler(length);
                    continue;
                }
                Token::Break => {
                    lexer.pass_break(length);
                    continue;
                }
                _ if matches!(token, Token::Escape) || games.passes_over(token, length, lexer) => {
                    lexer.skip(Skip::RestOfLine);
                    continue;
                }
                _ => games.take(token, &lexer.rest()[..length], lexer.location()),
            };
            match token {
                Token::Comment(_) | Token::DamagedTag { .. } => lexer.pass_lines(length),
                Token::UnclosedComment | Token::LongComment => lexer.skip(Skip::ToNextTag),
                Token::LongTag => lexer.skip(Skip::RestOfLine),
                _ => lexer.pass(length),
            }
            if let Err(error) = taken {
                return Some(Err(error));
            }
            if !lexer.is_skipping() {
                let (length, line_ends) = games.take_plain(lexer.rest());
                lexer.pass_tokens(length, line_ends);
            }
        }
        None
    }

    /// The number, from 1, of the game that [`Self::next_game`] gave or refused last. It is 0 before the first.
    pub fn game_number(&self) -> u64 {
        self.games.report.number
    }

    /// The line, from 1, on which that game began, or on which its fault is. It is 0 before the first.
    pub fn line(&self) -> u64 {
        self.games.report.line
    }

    /// The byte of the file at which that game began. It is 0 before the first.
    pub fn offset(&self) -> u64 {
        self.games.report.offset
    }

    /// The byte of the file at which the text after that game begins, if the game was given.
    #[doc(hidden)]
    pub fn end_offset(&self) -> u64 {
        self.games.report.end
    }

    /// Whether that game ends in the middle of a tag.
    #[doc(hidden)]
    pub fn is_cut_off(&self) -> bool {
        self.games.report.is_cut_off
    }

    /// Whether the input ends in that game with no result after its moves, though the game before it had one.
    #[doc(hidden)]
    pub fn is_unfinished(&self) -> bool {
        self.games.report.is_unfinished
    }

    /// The encoding that most of what has been fed seems to be in.
    #[doc(hidden)]
    pub fn encoding(&self) -> Encoding {
        self.detector.charset().encoding()
    }

    /// The moves of that game's main line, with [`Move::NONE`] for a null move. There are none if it was refused, or
    /// if only its tags were read.
    pub fn moves(&self) -> &[Move] {
        &self.games.report.moves
    }

    /// The position after those moves. There is none if the game was refused, or if only its tags were read.
    pub fn position(&self) -> Option<&Position> {
        self.games.report.position.as_ref()
    }

    /// What was wrong with that game, if it was given in spite of it. The first [`MAX_FAULTS`](crate::pgn::MAX_FAULTS)
    /// are kept.
    pub fn faults(&self) -> &[Fault] {
        &self.games.report.faults
    }
}
