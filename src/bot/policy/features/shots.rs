//! The forcing moves that a side has in store, which the quiescence search does not try.

use super::attack_maps::{AttackMap, CHIEF, FOOT, ROOK, ROYAL};
use super::encoding::{combine, flag};
use crate::board::{Bitboard, Role, Side, attacks};
use crate::rules::Position;

/// A digit for how many safe checks a side has, and whether it has a fork by a knight and by a pawn.
#[derive(Clone, Copy)]
pub(super) struct Shots(usize);

impl Shots {
    pub fn of(position: &Position, side: Side, own: &AttackMap, enemy: &AttackMap) -> Self {
        let (army, occupied) = (position.army(side), position.board.occupied());
        let safe = !position.occupied_by(side) & !enemy.once;
        let from = |role: Role, target| attacks::piece(side, army, role, target, occupied) & own.attacks[role as usize];
        let checks = [Role::Knight, Role::Bishop, Role::Rook, Role::Chief]
            .into_iter()
            .fold(Bitboard::EMPTY, |all, role| all | from(role, position.royals[!side]));

        let (mut once, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for target in enemy.pieces[ROOK] | enemy.pieces[CHIEF] | enemy.pieces[ROYAL] {
            let squares = from(Role::Knight, target);
            (once, twice) = (once | squares, twice | once & squares);
        }
        let pushed = own.pieces[FOOT].shifted(8 * side.forward()) & !occupied & (own.once | safe);
        let pushed_at = attacks::foot(side, army, pushed) & (enemy.officers() | enemy.pieces[ROYAL]);
        Self(combine([((checks & safe).len() as usize, 3), flag((twice & safe).any()), flag(pushed_at.several())]))
    }

    /// A feature for the change from `before` to these.
    pub fn since(self, before: Self) -> usize {
        combine([(before.0, 12), (self.0, 12)])
    }
}
