//! The square that the piece lands on.

use super::super::attack_maps::{AttackMaps, CHIEF, CLASSES, FOOT, ROYAL, attacks_from, class_on};
use super::super::encoding::{bucket, combine, flag, signed_bucket};
use super::MoveFeatures;
use crate::board::{Bitboard, Role, Square, attacks};

impl MoveFeatures<'_> {
    pub(super) fn nearness_to_their_royal(&self) -> usize {
        let royal = self.it.after.royals[self.it.after.side];
        let steps = |square: Square| (usize::from(square.distance(royal).saturating_sub(1)), 7);
        combine([self.piece_group(), steps(self.it.mv.from()), steps(self.it.to)])
    }

    pub(super) fn nearness_to_own_royal(&self) -> usize {
        let royal = self.root.position.royals[self.root.position.side];
        let [old, new] = [self.it.mv.from(), self.it.to].map(|square| i32::from(square.distance(royal)));
        combine([self.piece_group(), (new as usize, 7), signed_bucket(new - old, [1])])
    }

    pub(super) fn mobility(&self) -> usize {
        let (it, us) = (self.it, self.root.position.side);
        let old = it.old_attacks & !self.root.position.occupied_by(us);
        let change = (it.attacks & !it.after.occupied_by(us)).len() as i32 - old.len() as i32;
        let opens = it.maps.ours.once & !self.root.maps.ours.once & !it.attacks;
        combine([self.class(), signed_bucket(change, [1, 2, 4, 7]), flag(opens.several())])
    }

    /// The squares in front of one, on its own file.
    fn front(&self, square: Square) -> Bitboard {
        let last = Square::at(square.file(), 7).relative_to(self.root.position.side);
        (attacks::between(square, last) | last.bit()) & !square.bit()
    }

    pub(super) fn file(&self) -> usize {
        let (maps, to) = (&self.it.maps, self.it.to);
        let (own, enemy) = (maps.ours.pieces[FOOT] & !to.bit(), maps.theirs.pieces[FOOT]);
        let facts = [
            (own & Bitboard::file(to.file())).any(),
            (enemy & Bitboard::file(to.file())).any(),
            (enemy & self.front(to).beside()).any(),
            maps.ours.attacks[FOOT].contains(to),
        ];
        combine([self.class(), (combine(facts.map(flag)), 16)])
    }

    /// How far a foot soldier has come, and what stands in its way.
    pub(super) fn passed_pawn(&self) -> usize {
        if self.it.class != FOOT {
            return 0;
        }
        let (front, after) = (self.front(self.it.to), &self.it.after);
        let is_passed = (self.it.maps.theirs.pieces[FOOT] & (front | front.beside())).is_empty();
        let is_free = is_passed && (front & after.board.occupied()).is_empty();
        combine([(self.own_rank(self.it.to) as usize, 8), (usize::from(is_passed) + usize::from(is_free), 3)])
    }

    fn ahead_of(&self, square: Square) -> usize {
        let after = &self.it.after;
        let ahead = (self.front(square) & attacks::king(square) & after.board.occupied()).first();
        let is_enemy = |square| after.occupied_by(after.side).contains(square);
        let piece = ahead.map_or(0, |square| 1 + class_on(after, square) + CLASSES * usize::from(is_enemy(square)));
        combine([self.class(), (piece, 13)])
    }

    pub(super) fn ahead_of_the_landing(&self) -> usize {
        self.ahead_of(self.it.to)
    }

    pub(super) fn ahead_of_the_origin(&self) -> usize {
        self.ahead_of(self.it.mv.from())
    }

    /// What the piece could do with one more move, and what could be done to it.
    pub(super) fn next_move_threats(&self) -> usize {
        let (it, after, them) = (self.it, &self.it.after, self.it.after.side);
        let safe = it.attacks & !it.maps.theirs.once & !after.occupied_by(!them);
        let aims_at = |target| {
            let (role, occupied) = (after.board.role_on(it.to), after.board.occupied());
            attacks::piece(them, after.army(!them), role, target, occupied) & safe
        };
        let checks = aims_at(after.royals[them]);
        let forks = (it.maps.theirs.pieces[CHIEF] | it.maps.theirs.pieces[Role::Rook as usize])
            .into_iter()
            .any(|target| (aims_at(target) & checks).any());
        let pushed = it.maps.theirs.pieces[FOOT].shifted(8 * them.forward()) & !after.board.occupied();
        let facts = [
            checks.any(),
            forks,
            attacks::foot(them, after.army(them), pushed).contains(it.to),
            self.root.position.pinned(!them).contains(it.mv.from()),
            (attacks_from(after, after.royals[!them]) & !after.occupied_by(!them) & !it.maps.theirs.once).any(),
        ];
        combine([(combine(facts.map(flag)), 32), self.piece_group()])
    }

    pub(super) fn offset_from_their_royal(&self) -> usize {
        combine([self.class(), self.offset_from(self.it.after.royals[self.it.after.side], 5)])
    }

    pub(super) fn offset_from_own_royal(&self) -> usize {
        combine([self.class(), self.offset_from(self.root.position.royals[self.root.position.side], 2)])
    }

    /// Whether it stands on a line with their chief and their royal, whatever is between.
    pub(super) fn alignment(&self) -> usize {
        let (to, theirs) = (self.it.to, &self.it.maps.theirs);
        let line = |targets: Bitboard| {
            let is_straight = (attacks::rook_rays(to) & targets).any();
            (if is_straight { 2 } else { usize::from((attacks::bishop_rays(to) & targets).any()) }, 3)
        };
        let distance = theirs.pieces[CHIEF].first().map_or(0, |chief| chief.distance(to));
        combine([
            self.class(),
            line(theirs.pieces[CHIEF]),
            line(theirs.pieces[ROYAL]),
            bucket(distance.into(), [1, 3, 5]),
        ])
    }

    pub(super) fn sideways(&self) -> usize {
        let (position, from, to) = (self.root.position, self.it.mv.from().file(), self.it.to.file());
        let [own, theirs] = [position.side, !position.side].map(|side| position.royals[side].file());
        let inwards = i32::from(to.min(7 - to)) - i32::from(from.min(7 - from));
        let closer = i32::from(from.abs_diff(theirs)) - i32::from(to.abs_diff(theirs));
        let wings = [own, theirs].map(|royal| flag(royal.abs_diff(to) <= 2));
        combine([self.class(), signed_bucket(inwards, [1]), signed_bucket(closer, [1]), wings[0], wings[1]])
    }

    pub(super) fn pawns_around(&self) -> usize {
        let (maps, to, forward) = (&self.it.maps, self.it.to.bit(), self.root.position.side.forward() as i8);
        let (own, enemy) = (maps.ours.pieces[FOOT], maps.theirs.pieces[FOOT]);
        let beside = |ranks: i8| to.offset_by(0, ranks * forward).beside();
        let facts = [
            own & beside(-1),
            own & beside(0),
            own & beside(1),
            enemy & beside(0),
            enemy & beside(1),
            enemy & beside(2),
            enemy & to.offset_by(0, 2 * forward),
        ];
        combine([(combine(facts.map(|pawns| flag(pawns.any()))), 128), flag(self.it.class == FOOT)])
    }

    pub(super) fn pawn_structure(&self) -> usize {
        let (old, new) = (&self.root.maps, &self.it.maps);
        let counts = |maps: &AttackMaps| {
            let (own, enemy) = (maps.ours.pieces[FOOT], maps.theirs.pieces[FOOT]);
            let doubled = own.len() - own.files().len() / 8;
            let isolated = (own & !own.files().beside()).len();
            [doubled, isolated, own.len(), enemy.len()].map(|count| count as i32)
        };
        let (before, after) = (counts(old), counts(new));
        let changes = combine([0, 1, 2, 3].map(|at| signed_bucket(after[at] - before[at], [1])));
        let doubles_theirs = (new.theirs.pieces[FOOT] & Bitboard::file(self.it.to.file())).any();
        let retaken = if new.theirs.attacks[FOOT].contains(self.it.to) { 1 + usize::from(doubles_theirs) } else { 0 };
        combine([(changes, 81), (retaken, 3)])
    }

    /// Whether it heads for their pawns that no pawn guards.
    pub(super) fn heading_in_an_ending(&self) -> usize {
        let theirs = &self.root.maps.theirs;
        let targets = theirs.pieces[FOOT] & !theirs.attacks[FOOT];
        let steps = |square: Square| targets.into_iter().map(|target| i32::from(target.distance(square))).min();
        let both = steps(self.it.mv.from()).zip(steps(self.it.to));
        combine([self.piece_group(), (both.map_or(0, |(old, new)| 1 + signed_bucket(old - new, [1]).0), 4)])
    }
}
