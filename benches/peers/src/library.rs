//! The few calls of `chess.h` that are timed.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;

/// The four bytes of a `ChessMove`, aligned as a C compiler aligns an array of them.
pub type Move = u32;
pub const MAX_MOVES: usize = 1024;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Position(*mut c_void);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Game(*mut c_void);

#[derive(Clone, Copy)]
#[repr(C)]
struct ByValue([u8; 4]);

macro_rules! functions {
    ($($name:ident($($parameter:ty),*) $(-> $status:ty)?;)*) => {
        pub struct Library {
            $($name: extern "C" fn($($parameter),*) $(-> $status)?,)*
        }

        impl Library {
            pub fn load(path: &str) -> Result<Self, libloading::Error> {
                // SAFETY: the signatures are those of the header, and the library is never unloaded.
                unsafe {
                    let library = Box::leak(Box::new(libloading::Library::new(path)?));
                    Ok(Self { $($name: *library.get(stringify!($name).as_bytes())?,)* })
                }
            }
        }
    };
}

functions! {
    chess_position_from_fen(*const c_char, &mut Position, *mut c_void) -> i32;
    chess_position_start_sanki(i32, i32, &mut Position) -> i32;
    chess_position_to_fen(Position, *mut u8, usize, &mut usize) -> i32;
    chess_position_to_feen(Position, *mut u8, usize, &mut usize) -> i32;
    chess_position_free(Position);
    chess_perft(Position, u32, &mut u64) -> i32;
    chess_legal_moves(Position, *mut Move, usize, &mut usize) -> i32;
    chess_game_new(Position, &mut Game) -> i32;
    chess_game_play(Game, ByValue) -> i32;
    chess_game_undo(Game) -> i32;
    chess_game_legal_moves(Game, *mut Move, usize, &mut usize) -> i32;
}

fn filled<T>(mut out: T, call: impl FnOnce(&mut T) -> i32) -> T {
    assert_eq!(call(&mut out), 0);
    out
}

impl Library {
    pub fn read_fen(&self, fen: &CStr) -> Position {
        filled(Position(null_mut()), |out| (self.chess_position_from_fen)(fen.as_ptr(), out, null_mut()))
    }

    pub fn start_sanki(&self, white: i32, black: i32) -> Position {
        filled(Position(null_mut()), |out| (self.chess_position_start_sanki)(white, black, out))
    }

    pub fn write_fen(&self, position: Position, buffer: &mut [u8]) -> usize {
        filled(0, |length| (self.chess_position_to_fen)(position, buffer.as_mut_ptr(), buffer.len(), length))
    }

    pub fn feen(&self, position: Position) -> String {
        let mut buffer = [0; 512];
        let length = filled(0, |length| (self.chess_position_to_feen)(position, buffer.as_mut_ptr(), 512, length));
        String::from_utf8_lossy(&buffer[..length]).into_owned()
    }

    pub fn free(&self, position: Position) {
        (self.chess_position_free)(position);
    }

    pub fn perft(&self, position: Position, depth: u32) -> u64 {
        filled(0, |nodes| (self.chess_perft)(position, depth, nodes))
    }

    pub fn legal_moves(&self, position: Position, moves: &mut [Move; MAX_MOVES]) -> usize {
        filled(0, |count| (self.chess_legal_moves)(position, moves.as_mut_ptr(), MAX_MOVES, count))
    }

    pub fn game(&self, start: Position) -> Game {
        filled(Game(null_mut()), |out| (self.chess_game_new)(start, out))
    }

    pub fn play(&self, game: Game, mv: Move) {
        assert_eq!((self.chess_game_play)(game, ByValue(mv.to_ne_bytes())), 0);
    }

    pub fn undo(&self, game: Game) {
        assert_eq!((self.chess_game_undo)(game), 0);
    }

    pub fn game_moves(&self, game: Game, moves: &mut [Move; MAX_MOVES]) -> usize {
        filled(0, |count| (self.chess_game_legal_moves)(game, moves.as_mut_ptr(), MAX_MOVES, count))
    }
}
