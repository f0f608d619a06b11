//! How a game stands under its rules.

use std::ffi::CStr;
use std::fmt;
use std::str::FromStr;

use crate::board::Side;
use crate::error::{Error, ErrorKind, Result, quoted};

/// The half-move clock at which FIDE lets a draw be claimed, and Sanki ends the game.
pub(crate) const MOVE_LIMIT_PLIES: u32 = 100;
/// The length at which a Sanki game ends.
pub(crate) const SANKI_CAP_PLIES: u32 = 600;

/// Whether a game goes on, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Play goes on.
    Ongoing,
    /// The side to move has lost.
    Checkmate,
    /// The side to move has no legal move, and is not in check.
    Stalemate,
    /// FIDE: neither side has the material to mate.
    InsufficientMaterial,
    /// FIDE: the position has occurred five times.
    FivefoldRepetition,
    /// FIDE: 75 moves with no capture or pawn move.
    SeventyFiveMoves,
    /// FIDE: play goes on, but a draw by repetition can be claimed.
    ThreefoldClaimable,
    /// FIDE: play goes on, but a draw by the fifty-move rule can be claimed.
    FiftyMovesClaimable,
    /// Sanki: the side to move is walled in by its own pieces. It is a draw, even in check.
    NoMove,
    /// Sanki: a dead position, by the pairing's list of material.
    Insufficient,
    /// Sanki: the position has occurred three times.
    Repetition,
    /// Sanki: 100 plies with no capture or move of a foot soldier.
    MoveLimit,
    /// Sanki: 600 plies have been played.
    MoveCap,
    /// Declared: a side resigned. In chess it is a draw if the other side cannot mate.
    Resignation,
    /// Declared: the players agreed to a draw.
    Agreement,
    /// Declared: a draw by repetition was claimed.
    ThreefoldClaimed,
    /// Declared: a draw by the fifty-move rule was claimed.
    FiftyMovesClaimed,
    /// Declared: a side ran out of time, and lost.
    TimeoutLoss,
    /// Declared: a side ran out of time, but the other cannot mate.
    TimeoutDraw,
    /// FIDE: no series of moves leads to mate, by a proof that is quick enough to try after every move.
    DeadPosition,
    /// Declared: the game was called off, and has no result.
    Aborted,
    /// Declared: an arbiter decided the result.
    Adjudication,
}

impl Status {
    const ALL: [Self; 22] = {
        use Status::*;
        [
            Ongoing,
            Checkmate,
            Stalemate,
            InsufficientMaterial,
            FivefoldRepetition,
            SeventyFiveMoves,
            ThreefoldClaimable,
            FiftyMovesClaimable,
            NoMove,
            Insufficient,
            Repetition,
            MoveLimit,
            MoveCap,
            Resignation,
            Agreement,
            ThreefoldClaimed,
            FiftyMovesClaimed,
            TimeoutLoss,
            TimeoutDraw,
            DeadPosition,
            Aborted,
            Adjudication,
        ]
    };

    /// The status as one stable word, such as `checkmate` or `threefold_claimable`.
    pub const fn name(self) -> &'static str {
        match self.c_name().to_str() {
            Ok(name) => name,
            Err(_) => unreachable!(),
        }
    }

    pub(crate) const fn c_name(self) -> &'static CStr {
        match self {
            Self::Ongoing => c"ongoing",
            Self::Checkmate => c"checkmate",
            Self::Stalemate => c"stalemate",
            Self::InsufficientMaterial => c"insufficient_material",
            Self::FivefoldRepetition => c"fivefold_repetition",
            Self::SeventyFiveMoves => c"seventyfive_moves",
            Self::ThreefoldClaimable => c"threefold_claimable",
            Self::FiftyMovesClaimable => c"fifty_moves_claimable",
            Self::NoMove => c"nomove",
            Self::Insufficient => c"insufficient",
            Self::Repetition => c"repetition",
            Self::MoveLimit => c"movelimit",
            Self::MoveCap => c"movecap",
            Self::Resignation => c"resignation",
            Self::Agreement => c"agreement",
            Self::ThreefoldClaimed => c"threefold_claimed",
            Self::FiftyMovesClaimed => c"fifty_moves_claimed",
            Self::TimeoutLoss => c"timeout_loss",
            Self::TimeoutDraw => c"timeout_draw",
            Self::DeadPosition => c"dead_position",
            Self::Aborted => c"aborted",
            Self::Adjudication => c"adjudication",
        }
    }

    /// Whether the game has ended. A draw that can be claimed has not ended it.
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Ongoing | Self::ThreefoldClaimable | Self::FiftyMovesClaimable)
    }

    pub(crate) fn can_be_declared_with(self, outcome: Option<Outcome>) -> bool {
        use Status::*;
        match self {
            Resignation | Adjudication => outcome.is_some(),
            TimeoutLoss => matches!(outcome, Some(Outcome::Win(_))),
            Agreement | ThreefoldClaimed | FiftyMovesClaimed | TimeoutDraw | DeadPosition => {
                outcome == Some(Outcome::Draw)
            }
            Aborted => outcome.is_none(),
            _ => false,
        }
    }

    #[cold]
    pub(super) fn game_over(self) -> Error {
        Error::new(ErrorKind::GameOver, format!("the game has ended: {}", self.name()))
    }
}

/// Writes the status's [name](Status::name).
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Status {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = Self::ALL.into_iter().find(|status| status.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| Error::new(ErrorKind::InvalidArgument, format!("{} is not a game status", quoted(text))))
    }
}

/// The result of a finished game. As text it is `1-0`, `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Nobody won.
    Draw,
}

impl Outcome {
    const fn text(self) -> &'static str {
        match self {
            Self::Win(Side::White) => "1-0",
            Self::Win(Side::Black) => "0-1",
            Self::Draw => "1/2-1/2",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl FromStr for Outcome {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let all = [Self::Win(Side::White), Self::Win(Side::Black), Self::Draw];
        all.into_iter().find(|outcome| outcome.text() == text.trim()).ok_or_else(|| {
            Error::new(ErrorKind::InvalidArgument, format!("{} is not 1-0, 0-1 or 1/2-1/2", quoted(text)))
        })
    }
}

/// An ending that the moves alone do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub status: Status,
    pub outcome: Option<Outcome>,
}
