//! The move whose purposes are sought, with what every kind of purpose asks about it.

use crate::board::{Bitboard, Move, Role, Side, Square};
use crate::coach::material::with_captures_resolved;
use crate::coach::messages::NamedPiece;
use crate::coach::phase::Phase;
use crate::coach::placed::Placed;
use crate::coach::variation::Step;
use crate::game::Game;
use crate::rules::Position;

/// From this lead in material on, trades bring the win nearer.
const LEAD_CP: i32 = 200;

/// The first move of a line from a game's current position.
pub(super) struct Scene<'a> {
    pub game: &'a Game,
    pub step: Step<'a>,
    pub before: &'a Position,
    pub after: &'a Position,
    pub side: Side,
    pub mv: Move,
    /// The piece that moves, where it arrives.
    pub mover: Placed,
}

impl<'a> Scene<'a> {
    pub fn new(game: &'a Game, step: Step<'a>) -> Self {
        Self { game, step, before: step.before, after: step.after, side: step.side(), mv: step.mv, mover: step.mover() }
    }

    /// A piece, as an argument of a message.
    pub fn piece(&self, placed: Placed) -> NamedPiece {
        NamedPiece::new(self.before, placed)
    }

    #[inline(never)]
    pub fn royal(&self, side: Side) -> NamedPiece {
        self.piece(Placed::royal(self.after, side))
    }

    pub fn origin(&self) -> Option<Placed> {
        self.step.origin()
    }

    #[inline(never)]
    pub fn moves_a(&self, role: Role) -> bool {
        self.before.moved_role(self.mv) == role
    }

    #[inline(never)]
    pub fn moves_an_officer(&self) -> bool {
        !self.moves_a(Role::Foot) && !self.moves_a(Role::Royal)
    }

    pub fn castles(&self) -> bool {
        self.before.effect(self.mv).castle.is_some()
    }

    pub fn is_endgame(&self) -> bool {
        Phase::of(self.before) == Phase::Endgame
    }

    /// The squares that the piece attacks now, and did not before.
    #[inline(never)]
    pub fn newly_attacked(&self) -> Bitboard {
        self.mover.attacks(self.after) & !self.origin().map_or(Bitboard::EMPTY, |origin| origin.attacks(self.before))
    }

    /// Whether the move brings its piece into a set of squares, such as those of the rooks on open files.
    pub fn enters(&self, set: impl Fn(&Position, Side) -> Bitboard) -> bool {
        set(self.after, self.side).contains(self.mover.square)
            && !self.origin().is_some_and(|origin| set(self.before, self.side).contains(origin.square))
    }

    /// Whether the piece stays on the board: the line's reply does not take it, or with no reply, nothing wins it.
    #[inline(never)]
    pub fn stays(&self) -> bool {
        match self.step.reply() {
            Some(_) => !self.step.is_taken() && !self.step.is_taken_after_check(),
            None => self.after.winning_capture(self.mover.square).is_none(),
        }
    }

    /// Whether a side has the means to attack a king: its queen and another officer, or pieces to drop.
    pub fn can_attack(&self, side: Side) -> bool {
        let officers = self.after.officers_of(side);
        self.after.pieces(side, Role::Chief).any() && officers.several() || self.after.can_drop(side)
    }

    /// Whether a side is well ahead in material, both now and when the first captures of the line are over.
    pub fn is_ahead(&self, side: Side) -> bool {
        let lead = self.before.material_balance() * if side == self.side { 1 } else { -1 };
        lead.min(lead + self.early_gain(side)) >= LEAD_CP
    }

    /// Whether the first moves of the line win and lose no more than a pawn. Otherwise that is what they are about.
    pub fn is_calm(&self) -> bool {
        self.early_gain(self.side).abs() < LEAD_CP
    }

    /// Whether it is a quiet move out of check, or by an officer that could have been won.
    pub fn is_flight(&self) -> bool {
        let hung = || self.origin().is_some_and(|it| self.before.winning_capture(it.square).is_some());
        self.step.victim().is_none() && (self.before.is_check() || self.moves_an_officer() && hung())
    }

    /// What a side has gained when the first captures of the line are over.
    pub fn early_gain(&self, side: Side) -> i32 {
        let soon = with_captures_resolved(&self.step.variation.prefix(4));
        soon.gain(side, soon.len())
    }

    /// The same side's next two moves in the line, as long as no capture has changed the picture.
    pub fn next_moves(&self) -> impl Iterator<Item = Step<'a>> {
        let calm = self.step.variation.steps().take(5).skip(1).take_while(|step| !step.changes_material());
        calm.skip(1).step_by(2)
    }
}

/// The pieces of a side that bear on a square, with those lined up behind another of them.
#[inline(never)]
pub(super) fn bearing_on(position: &Position, square: Square, side: Side) -> Bitboard {
    let direct = position.attackers(square, side);
    direct | position.attackers_through(square, side, position.occupied() & !direct)
}
