//! One purpose of a move, with its words.

use crate::board::Square;
use crate::coach::learner::{Learner, Level};
use crate::coach::messages::Message;
use crate::coach::motifs::Tactic;

/// A kind of purpose. Two moves with the same aim do the same thing, so it does not tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::coach) enum Aim {
    Mate,
    Recapture,
    WinMaterial,
    PerpetualCheck,
    AnswerCheck,
    StopMate,
    SavePiece,
    StopTactic,
    ThreatenMate,
    DoubleAttack,
    Threaten,
    Sacrifice,
    Check,
    /// A technique of the endgame, by the id of its message.
    Ending(&'static str),
    Capture,
    Trade,
    /// A trade by the side that is ahead.
    TradeDown,
    DamagePawns,
    BishopPair,
    KeepPieces,
    Castle,
    Develop,
    Centre,
    Pin,
    Unpin,
    PassedPawn,
    Blockade,
    Break,
    Prepare,
    Prevent,
    Outpost,
    File,
    SeventhRank,
    AttackKing,
    GuardKing,
    Pressure,
    PressureOnPinned,
    Support,
    Activity,
    Space,
}

/// How much of a move's worth a purpose can account for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::coach) enum Weight {
    /// Many moves have it. It points the way in a hint, but does not explain why one move is better than another.
    Slight,
    /// It is a plan, which is worth up to about a pawn.
    Plan,
    /// It mates, wins, threatens or meets a threat.
    Forcing,
}

/// What a move is for.
pub(in crate::coach) struct Purpose {
    pub aim: Aim,
    pub weight: Weight,
    /// A sentence about the move, unless there is nothing to learn from one.
    pub why: Option<Message>,
    /// What to look for. It names neither the move nor a square.
    pub hint: Message,
    /// The tactic that wins the material or gives the mate.
    pub tactic: Option<Tactic>,
    /// When a player comes to know it.
    pub level: Level,
    /// The length of the line that shows the mate or the gain.
    pub plies: usize,
    /// What is won or saved. Of two forcing purposes, the one with more at stake is the point.
    pub stake_cp: i32,
    /// The square of the piece that it saves.
    pub saved: Option<Square>,
}

impl Purpose {
    pub(super) fn forcing(aim: Aim, why: impl Into<Option<Message>>, hint: Message) -> Self {
        Self {
            aim,
            weight: Weight::Forcing,
            why: why.into(),
            hint,
            tactic: None,
            level: Level::Basic,
            plies: 1,
            stake_cp: 0,
            saved: None,
        }
    }

    pub(super) fn plan(aim: Aim, why: impl Into<Option<Message>>, hint: Message) -> Self {
        Self { weight: Weight::Plan, ..Self::forcing(aim, why, hint) }
    }

    pub(super) fn slight(aim: Aim, why: impl Into<Option<Message>>, hint: Message) -> Self {
        Self { weight: Weight::Slight, ..Self::forcing(aim, why, hint) }
    }

    pub(super) fn is_within_reach(&self, learner: Learner) -> bool {
        match self.aim {
            Aim::Mate => learner.sees_mate_in(self.plies.div_ceil(2) as u32),
            _ => learner.knows(self.level) && learner.follows_plies(self.plies),
        }
    }

    pub(super) fn worth(self, stake_cp: i32) -> Self {
        Self { stake_cp, ..self }
    }

    /// The same, as an idea that beginners do not know yet.
    pub(super) fn for_club_players(self) -> Self {
        Self { level: Level::Club, ..self }
    }
}
