//! Messages: what the library has to say, as data and in any language.
//!
//! A message is an id with named arguments. No release changes those of a message, but a later one may add messages and
//! reword any.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use super::catalogues::ChessCatalogue;
use super::fields;
use crate::board::{Move, Side, Square};
use crate::coach::messages::{Argument, MessageKind, NamedMove, NamedPiece};
use crate::coach::{Catalogue, Message, describe_faults, describe_illegal_move, describe_move};
use crate::error::{Error, ErrorKind, Result};
use crate::ffi::board::pieces::CHESS_PIECE_NONE;
use crate::ffi::board::squares::CHESS_SQUARE_NONE;
use crate::ffi::c;
use crate::ffi::rules::editor::ChessEditor;
use crate::ffi::rules::moves::ChessMove;
use crate::ffi::rules::position::ChessPosition;
use crate::ffi::support::{Coded, get, guard, handle, put, required, write_list, write_text};
use crate::memory::{append_text, collected};

/// A list of messages, which may be empty. It knows which side is "you", if either is. It is immutable, and outlives
/// what it came from.
pub struct ChessMessages {
    messages: Vec<Message>,
    you: Option<Side>,
}

impl ChessMessages {
    /// A new handle for the caller.
    #[inline(never)]
    pub(super) fn handle(messages: impl IntoIterator<Item = Message>, you: Option<Side>) -> Result<*mut Self> {
        Ok(handle(Self { messages: collected(messages)?, you }))
    }

    fn get(&self, index: usize) -> Result<&Message> {
        self.messages.get(index).ok_or_else(|| Error::new(ErrorKind::NotFound, "there is no such message"))
    }

    fn sentence(&self, message: &Message, catalogue: Option<&ChessCatalogue>) -> String {
        catalogue.map_or(&Catalogue::default(), |it| &it.0).sentence(message, self.you)
    }
}

/// The argument is `side`.
pub const CHESS_ARGUMENT_SIDE: c::ArgumentKind = 0;
/// The argument is `square`.
pub const CHESS_ARGUMENT_SQUARE: c::ArgumentKind = 1;
/// The argument is `piece`, with its `side` and any `square`. `text` is its English name, such as "chariot".
pub const CHESS_ARGUMENT_PIECE: c::ArgumentKind = 2;
/// The argument is `move`. `text` is its SAN.
pub const CHESS_ARGUMENT_MOVE: c::ArgumentKind = 3;
/// The argument is `number`.
pub const CHESS_ARGUMENT_NUMBER: c::ArgumentKind = 4;
/// The argument is `text`, such as an opening's name, which is not translated.
pub const CHESS_ARGUMENT_TEXT: c::ArgumentKind = 5;
/// The argument is `text`, which is one of a few fixed words, such as "kingside".
pub const CHESS_ARGUMENT_KEYWORD: c::ArgumentKind = 6;

/// A buffer of this size holds any id of a message, or name of an argument.
pub const CHESS_MESSAGE_ID_SIZE: c::Capacity = 64;
/// The size of an argument's text, with its NUL.
pub const CHESS_ARGUMENT_TEXT_SIZE: c::Capacity = 256;

/// One value of a message. A list of squares, pieces or moves gives one for each item, all with the same name.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChessArgument {
    /// The name, such as "victim".
    pub name: [c_char; CHESS_MESSAGE_ID_SIZE],
    /// A `CHESS_ARGUMENT_` constant, which says what fields count. The others are 0, none or empty.
    pub kind: c::ArgumentKind,
    /// A side, or a piece's owner.
    pub side: c::Side,
    /// A `CHESS_PIECE_` constant.
    pub piece: c::PieceKind,
    /// A square, or `CHESS_SQUARE_NONE`.
    pub square: c::Optional<c::Square>,
    /// A move.
    pub r#move: c::Optional<ChessMove>,
    /// A number.
    pub number: c::Number<i32>,
    /// A text, a keyword, a piece's name or a move's SAN.
    pub text: [c_char; CHESS_ARGUMENT_TEXT_SIZE],
}

impl ChessArgument {
    /// Item `index` of an argument, which has only one unless it is a list.
    fn item(name: &str, argument: &Argument, index: usize) -> Option<Self> {
        let new = |kind, text: &str| Self {
            name: fields::text(name),
            kind,
            side: 0,
            piece: CHESS_PIECE_NONE,
            square: CHESS_SQUARE_NONE,
            r#move: Move::NONE.into(),
            number: 0,
            text: fields::text(text),
        };
        let square = |square: Square| Self { square: square.index() as i32, ..new(CHESS_ARGUMENT_SQUARE, "") };
        let mv = |it: &NamedMove| Self { r#move: it.mv.into(), ..new(CHESS_ARGUMENT_MOVE, &it.san) };
        let piece = |it: &NamedPiece| Self {
            side: it.piece.side.code(),
            piece: it.piece.kind.code(),
            square: it.square.map_or(CHESS_SQUARE_NONE, |square| square.index() as i32),
            ..new(CHESS_ARGUMENT_PIECE, it.name())
        };
        match argument {
            Argument::Squares(all) => all.into_iter().nth(index).map(square),
            Argument::Pieces(all) => all.get(index).map(piece),
            Argument::Line(all) => all.get(index).map(mv),
            _ if index > 0 => None,
            Argument::Side(side) => Some(Self { side: side.code(), ..new(CHESS_ARGUMENT_SIDE, "") }),
            Argument::Square(it) => Some(square(*it)),
            Argument::Piece(it) => Some(piece(it)),
            Argument::Move(it) => Some(mv(it)),
            Argument::Number(number) => Some(Self { number: *number, ..new(CHESS_ARGUMENT_NUMBER, "") }),
            Argument::Text(text) => Some(new(CHESS_ARGUMENT_TEXT, text)),
            Argument::Keyword(word) => Some(new(CHESS_ARGUMENT_KEYWORD, word)),
        }
    }
}

/// One of every message that the library has, with made-up arguments that differ with `variant`. It shows each id and
/// its arguments, and lets a translator read a catalogue. In the odd variants White is "you".
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_messages_examples(
    variant: c::Number<u32>,
    out: Option<&mut MaybeUninit<*mut ChessMessages>>,
) -> c::Fallible {
    let examples = MessageKind::all().map(|kind| kind.example(variant as usize));
    guard(|| put(out, || ChessMessages::handle(examples, (variant % 2 == 1).then_some(Side::White))))
}

/// Releases a list of messages.
#[unsafe(no_mangle)]
pub extern "C" fn chess_messages_free(messages: Option<Box<ChessMessages>>) {
    drop(messages);
}

/// All the messages as one text, in the words of the optional `catalogue`, or in English.
/// Fails with `CHESS_ERR_OUT_OF_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_messages_text(
    messages: Option<&ChessMessages>,
    catalogue: c::Optional<Option<&ChessCatalogue>>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    guard(|| {
        let (messages, mut text) = (required(messages)?, String::new());
        for (index, message) in messages.messages.iter().enumerate() {
            append_text(&mut text, if index > 0 { " " } else { "" })?;
            append_text(&mut text, &messages.sentence(message, catalogue))?;
        }
        // SAFETY: the header's requirements.
        unsafe { write_text(&text, buffer, capacity, length) }
    })
}

/// How many messages there are.
#[unsafe(no_mangle)]
pub extern "C" fn chess_messages_count(
    messages: Option<&ChessMessages>,
    out: Option<&mut MaybeUninit<c::Number<usize>>>,
) -> c::Infallible {
    get(messages, out, |messages| Ok(messages.messages.len()))
}

/// One message, from 0, in the words of the optional `catalogue`, or in English.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_messages_text_at(
    messages: Option<&ChessMessages>,
    index: c::Number<usize>,
    catalogue: c::Optional<Option<&ChessCatalogue>>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    guard(|| {
        let messages = required(messages)?;
        // SAFETY: the header's requirements.
        unsafe { write_text(&messages.sentence(messages.get(index)?, catalogue), buffer, capacity, length) }
    })
}

/// A message's id, such as "risk-capture"; `CHESS_MESSAGE_ID_SIZE` suffices.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_messages_id_at(
    messages: Option<&ChessMessages>,
    index: c::Number<usize>,
    buffer: *mut c_char,
    capacity: c::Capacity,
    length: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    // SAFETY: the header's requirements.
    guard(|| unsafe { write_text(required(messages)?.get(index)?.id(), buffer, capacity, length) })
}

/// A message's arguments.
/// Fails with `CHESS_ERR_NOT_FOUND` past the last message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_messages_arguments_at(
    messages: Option<&ChessMessages>,
    index: c::Number<usize>,
    arguments: *mut ChessArgument,
    capacity: c::Capacity,
    count: Option<&mut MaybeUninit<c::Length>>,
) -> c::Fallible {
    guard(|| {
        let message = required(messages)?.get(index)?;
        let items = || {
            let all = message.arguments();
            all.flat_map(|(name, argument)| (0..).map_while(move |index| ChessArgument::item(name, argument, index)))
        };
        // They are counted first, so that they need no list of their own.
        let mut rest = items();
        let counted = (0..items().count()).map(|_| rest.next().expect("they were counted"));
        // SAFETY: the header's requirements.
        unsafe { write_list(counted, arguments, capacity, count) }
    })
}

/// A move in words, for a screen reader: one message, such as "knight takes f3, check".
/// Fails with `CHESS_ERR_ILLEGAL_MOVE` or `CHESS_ERR_PROMOTION_REQUIRED`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_move_messages(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    out: Option<&mut MaybeUninit<*mut ChessMessages>>,
) -> c::Fallible {
    get(position, out, |position| ChessMessages::handle([describe_move(&position.0, r#move.decode()?)?], None))
}

/// Why a move is illegal, with the mover as "you". There is no message for a legal move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_position_illegal_move_messages(
    position: Option<&ChessPosition>,
    r#move: ChessMove,
    out: Option<&mut MaybeUninit<*mut ChessMessages>>,
) -> c::Infallible {
    get(position, out, |ChessPosition(position)| {
        ChessMessages::handle(describe_illegal_move(position, r#move.decode()?), Some(position.side))
    })
}

/// A message for each of the board's faults, in the order of `chess_editor_faults`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_editor_fault_messages(
    editor: Option<&ChessEditor>,
    out: Option<&mut MaybeUninit<*mut ChessMessages>>,
) -> c::Infallible {
    get(editor, out, |editor| ChessMessages::handle(describe_faults(&editor.0), None))
}
