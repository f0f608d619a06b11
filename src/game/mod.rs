//! What has happened in a game, and whether it is over.
//!
//! A [`Position`](crate::Position) knows its legal moves. A [`Game`] adds what takes a history:
//!
//! | For | See |
//! | --- | --- |
//! | Moves, undo and redo | [`Game::play`], [`Game::undo`], [`Game::go_to`] |
//! | Endings by rule | [`Game::status`], [`Game::outcome`], [`Game::set_strict`] |
//! | Endings that the host declares | [`Game::resign`], [`Game::time_out`], [`Game::abort`], [`Game::adjudicate`] |
//! | Draws | [`Game::offer_draw`], [`Game::claim_draw`], [`Game::claim_draw_with_move`] |
//! | Clocks | [`TimeControl`], [`Game::play_timed`], [`Game::clock`] |
//! | A board widget | [`MoveEffect`] for what to animate, and [`Illegality`] for why a move is refused |
//!
//! A server referees a game like this. The library never looks at the time: the host says how long each move took.
//!
//! ```
//! use chess::{Game, Outcome, Side, Status};
//!
//! let mut game = Game::default();
//! game.set_strict(true);
//! game.set_time_control(Some("180+2".parse()?))?;
//!
//! assert!(game.play_timed("e2e4".parse()?, 1_500)?);
//! game.offer_draw(Side::White)?;
//! assert!(game.play_timed("c7c5".parse()?, 4_000)?);
//! assert_eq!(game.draw_offer(), None);
//!
//! let in_time = game.play_timed("g1f3".parse()?, 200_000)?;
//! assert!(!in_time);
//! assert_eq!((game.status(), game.outcome()), (Status::TimeoutLoss, Some(Outcome::Win(Side::Black))));
//! # Ok::<(), chess::Error>(())
//! ```

mod clock;
mod declarations;
mod draws;
mod endings;
mod history;
mod referee;
mod status;
mod time_control;
mod timing;
mod widget;

pub use clock::ClockReading;
pub use history::{Game, MAX_GAME_PLIES};
pub(crate) use status::{Ending, MOVE_LIMIT_PLIES, SANKI_CAP_PLIES};
pub use status::{Outcome, Status};
pub use time_control::TimeControl;
pub(crate) use timing::{Timing, Turn};
pub use widget::{IllegalReason, Illegality, MoveEffect};
