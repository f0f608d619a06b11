//! The categorical features of a move. None names a square, so they carry over to every army.

use super::attack_maps::{CHIEF, CLASSES, FOOT, ROYAL, attacks_from, attacks_through, class_on};
use super::encoding::{bucket, combine, flag, signed_bucket};
use super::move_facts::MoveFacts;
use super::position_facts::PositionFacts;
use crate::board::{Bitboard, Role, Square, attacks};
use crate::rules::Wing;

/// Computes the features of the move `it`, which is one of `all` the legal moves.
pub(super) struct MoveFeatures<'a> {
    pub root: &'a PositionFacts<'a>,
    pub it: &'a MoveFacts,
    pub all: &'a [MoveFacts],
    pub best: &'a MoveFacts,
}

/// Lists each feature's method with its number of values.
macro_rules! traits {
    ($($name:ident: $values:expr,)*) => {
        /// How many values each feature of a move has.
        pub const TRAIT_VALUES: &[usize] = &[$($values),*];

        impl MoveFeatures<'_> {
            pub fn traits(&self) -> [u8; TRAIT_VALUES.len()] {
                [$(self.$name() as u8),*]
            }
        }
    };
}

traits! {
    direction_and_distance: 6 * 30,
    capture: 6 * 7 * 5,
    special: 6,
    check: 4 * 4 * 2,
    loss: 21 * 3,
    rank: 10 * 2,
    rank_for_the_piece: 4 * 6 * 2,
    static_gain: 21 * 2,
    refutation: 4 * 6 * 4,
    material: 9 * 9,
    landing_attacker: 6 * 7 * 2,
    landing_balance: 3 * 3 * 3 * 3,
    origin_attacker: 6 * 7 * 2,
    own_risks: 7 * 7 * 2,
    threat: 6 * 3 * 2 * 2,
    targets: 64 * 2,
    old_targets: 64,
    x_rays: 7 * 7 * 2,
    defence: 7 * 7 * 2,
    nearness_to_the_last_move: 9 * 8,
    reply_to_the_last_move: 32 * 3,
    follow_up: 64 * 2,
    was_playable_before: 4 * 7 * 2,
    nearness_to_their_royal: 3 * 7 * 7,
    nearness_to_own_royal: 3 * 7 * 3,
    king_zone_attacks: 6 * 4 * 3,
    mobility: 6 * 9 * 2,
    file: 6 * 16,
    passed_pawn: 8 * 3,
    ahead_of_the_landing: 6 * 13,
    ahead_of_the_origin: 6 * 13,
    repetition: 3 * 5,
    mate: 32,
    trade: 6 * 7,
    other_piece_to_the_square: 3 * 6 * 2,
    next_move_threats: 32 * 3,
}

/// How the move compares with the others.
impl MoveFeatures<'_> {
    fn loss(&self) -> usize {
        let bounds = [1, 8, 16, 25, 35, 48, 62, 80, 100, 125, 155, 190, 240, 300, 380, 480, 620, 800, 1100, 1600];
        combine([bucket(self.best.score - self.it.score, bounds), bucket(self.best.score.abs(), [200, 500])])
    }

    fn rank(&self) -> usize {
        let better = self.all.iter().filter(|other| other.score > self.it.score).count();
        combine([bucket(better as i32, [1, 2, 3, 4, 6, 8, 11, 15, 22]), flag(self.best.is_capture())])
    }

    fn rank_for_the_piece(&self) -> usize {
        let own = || self.all.iter().filter(|other| other.mv.from() == self.it.mv.from());
        let better = own().filter(|other| other.score > self.it.score).count();
        let safe = own().filter(|other| other.is_safe()).count();
        let is_at_risk = self.root.maps.our_risks.contains(self.it.mv.from());
        combine([(better, 4), bucket(safe as i32, [1, 2, 3, 5, 8]), flag(is_at_risk)])
    }

    fn static_gain(&self) -> usize {
        let bounds = [8, 20, 35, 55, 80, 120, 180, 280, 420, 700];
        combine([signed_bucket(self.it.eval_after - self.root.static_eval, bounds), flag(self.it.is_capture())])
    }

    fn material(&self) -> usize {
        let bounds = [50, 150, 350, 650];
        combine([signed_bucket(self.it.gain, bounds), signed_bucket(self.best.gain, bounds)])
    }

    /// Whether a lesser piece, or another of the same class, can go to the same square.
    fn other_piece_to_the_square(&self) -> usize {
        let rivals = self.all.iter().filter(|other| other.to == self.it.to && other.mv.from() != self.it.mv.from());
        let least = rivals.map(|other| other.class).min().filter(|&class| class <= self.it.class);
        let rivalry = least.map_or(0, |class| 1 + usize::from(class < self.it.class));
        combine([(rivalry, 3), self.class(), flag(self.it.is_capture())])
    }
}

/// The move itself.
impl MoveFeatures<'_> {
    fn class(&self) -> (usize, usize) {
        (self.it.class, CLASSES)
    }

    /// A foot soldier, an officer or the royal.
    fn piece_group(&self) -> (usize, usize) {
        (usize::from(self.it.class != FOOT) + usize::from(self.it.class == ROYAL), 3)
    }

    fn own_rank(&self, square: Square) -> i32 {
        square.relative_to(self.root.position.side).rank().into()
    }

    fn direction_and_distance(&self) -> usize {
        let (from, to) = (self.it.mv.from(), self.it.to);
        // A drop counts as a step forward.
        let ranks = if from == to { 1 } else { self.own_rank(to) - self.own_rank(from) };
        let distance = bucket(from.distance(to).into(), [2, 3, 4, 5]);
        combine([self.class(), signed_bucket(ranks, [1]), flag(from.file() == to.file()), distance])
    }

    fn capture(&self) -> usize {
        combine([self.class(), (self.it.victim, 7), (self.it.exchange, 5)])
    }

    fn special(&self) -> usize {
        let is_en_passant = self.it.is_capture() && self.root.position.piece_at(self.it.to).is_none();
        match (self.it.castle, self.it.mv.promotion().map(|kind| kind.role())) {
            (Some(castle), _) => 1 + usize::from(Wing::of(castle.royal_from, castle.rook_from) == Wing::Queen),
            (_, Some(Role::Chief | Role::Tokin)) => 3,
            (_, Some(_)) => 4,
            _ => 5 * usize::from(is_en_passant),
        }
    }

    fn check(&self) -> usize {
        let (checkers, piece) = (self.it.checkers, self.it.to.bit());
        let kind = usize::from((checkers & piece).any()) + 2 * usize::from((checkers & !piece).any());
        let evasions = if kind == 0 { 0 } else { self.it.after.legal_moves().len() };
        combine([(kind, 4), bucket(evasions as i32, [1, 2, 4]), flag(self.it.is_safe())])
    }

    fn mate(&self) -> usize {
        let (it, mates) = (self.it, self.it.checkers.any() && !self.it.after.has_legal_move());
        combine([mates, it.stalemates, it.allows_mate, it.threatens_mate, self.root.is_threatened_with_mate].map(flag))
    }

    fn repetition(&self) -> usize {
        combine([(self.it.times_seen as usize, 3), signed_bucket(self.best.score, [80, 300])])
    }

    fn trade(&self) -> usize {
        let is_trade = self.it.is_capture() && self.it.exchange == 2;
        let is_offer = self.it.is_safe() && self.it.maps.theirs.least_attacker(self.it.to) == self.it.class + 1;
        let kind = if is_trade { 1 } else { 3 * usize::from(is_offer) };
        let kind = if kind == 0 { 0 } else { kind + usize::from(self.it.class == CHIEF) };
        combine([(kind, 6), signed_bucket(self.root.lead, [50, 200, 500])])
    }
}

/// What the move risks and threatens.
impl MoveFeatures<'_> {
    /// How hard the reply that punishes the move is to see.
    fn refutation(&self) -> usize {
        let Some(reply) = self.it.reply.filter(|reply| reply.dropped().is_none()) else { return 0 };
        let is_old = self.root.maps.our_risks.contains(reply.to());
        let kind = if reply.to() == self.it.to { 1 } else { 2 + usize::from(is_old) };
        let distance = bucket(reply.from().distance(reply.to()).into(), [2, 3, 5]);
        combine([(kind, 4), (class_on(&self.it.after, reply.from()), CLASSES), distance])
    }

    fn landing_attacker(&self) -> usize {
        let (maps, to) = (&self.it.maps, self.it.to);
        combine([self.class(), (maps.theirs.least_attacker(to), 7), flag(maps.ours.once.contains(to))])
    }

    fn landing_balance(&self) -> usize {
        let (old, new, from, to) = (&self.root.maps, &self.it.maps, self.it.mv.from(), self.it.to);
        let counts = [new.ours.count(to), new.theirs.count(to), old.ours.count(from), old.theirs.count(from)];
        combine(counts.map(|count| (count, 3)))
    }

    fn origin_attacker(&self) -> usize {
        let (maps, from) = (&self.root.maps, self.it.mv.from());
        let attacker = if self.it.mv.dropped().is_some() { 0 } else { maps.theirs.least_attacker(from) };
        combine([self.class(), (attacker, 7), flag(maps.ours.once.contains(from))])
    }

    fn own_risks(&self) -> usize {
        let (old, new) = (&self.root.maps, &self.it.maps);
        let remaining = new.ours.greatest(new.our_risks & !self.it.to.bit());
        let flees = old.our_risks.contains(self.it.mv.from());
        combine([(old.ours.greatest(old.our_risks), 7), (remaining, 7), flag(flees)])
    }

    fn threat(&self) -> usize {
        let new = self.it.maps.their_risks & !self.root.maps.their_risks;
        let (greatest, is_direct) = (self.it.maps.theirs.greatest(new), (new & self.it.attacks).any());
        combine([(greatest, 6), (new.len() as usize, 3), flag(is_direct), flag(self.it.is_safe())])
    }

    fn targets(&self) -> usize {
        combine([(self.it.maps.theirs.classes(self.it.attacks), 64), flag(self.it.is_safe())])
    }

    fn old_targets(&self) -> usize {
        self.root.maps.theirs.classes(self.it.old_attacks & !self.it.to.bit())
    }

    /// The greatest enemy that the piece aims at through another piece, and the same for the square that it leaves.
    fn x_rays(&self) -> usize {
        let behind = |position, square, seen: Bitboard| {
            attacks_through(position, square, self.it.after.board.occupied() & !seen) & !seen
        };
        let (it, theirs) = (self.it, &self.it.maps.theirs);
        let new = behind(&it.after, it.to, it.attacks);
        let old = behind(self.root.position, it.mv.from(), it.old_attacks).when(it.mv.dropped().is_none());
        let through_enemy = (it.attacks & it.after.occupied_by(it.after.side)).any();
        combine([(theirs.greatest(new), 7), (theirs.greatest(old), 7), flag(through_enemy)])
    }

    /// The greatest attacked friends that the piece starts and stops defending.
    fn defence(&self) -> usize {
        let (it, ours) = (self.it, &self.it.maps.ours);
        let attacked = it.maps.theirs.once & !it.to.bit() & !ours.pieces[ROYAL];
        let (gained, lost) = (it.attacks & !it.old_attacks & attacked, it.old_attacks & !it.attacks & attacked);
        let rescues = (gained & self.root.maps.our_risks).any();
        combine([(ours.greatest(gained), 7), (ours.greatest(lost), 7), flag(rescues)])
    }

    fn king_zone_attacks(&self) -> usize {
        let zone = attacks::king(self.it.after.royals[self.it.after.side]);
        let (own, joint) = ((self.it.attacks & zone).len(), (self.it.maps.ours.twice & zone).len());
        combine([self.class(), (own as usize, 4), (joint as usize, 3)])
    }
}

/// How the move relates to the last few moves.
impl MoveFeatures<'_> {
    fn nearness_to_the_last_move(&self) -> usize {
        let Some(last) = self.root.last else { return 64 };
        combine([self.it.to, self.it.mv.from()].map(|square| (square.distance(last.to).into(), 8)))
    }

    fn reply_to_the_last_move(&self) -> usize {
        let Some(last) = self.root.last else { return 0 };
        let it = self.it;
        let takes = if it.to == last.to { 1 + usize::from(last.captured) } else { 0 };
        let menaced = last.attacks & self.root.position.occupied_by(self.root.position.side);
        let ties = [
            last.attacks.contains(it.mv.from()),
            last.attacks.contains(it.to),
            it.attacks.contains(last.to),
            (it.attacks & !it.old_attacks & menaced & !it.mv.from().bit()).any(),
            it.to == last.from || attacks::between(it.mv.from(), it.to).contains(last.from),
        ];
        combine([(combine(ties.map(flag)), 32), (takes, 3)])
    }

    fn follow_up(&self) -> usize {
        let Some(own) = self.root.own_last else { return 0 };
        let (from, to) = (self.it.mv.from(), self.it.to);
        let ties = [
            from == own.to,
            to == own.from,
            attacks::between(from, to).contains(own.from),
            own.attacks.contains(to),
            (own.attacks & self.it.attacks & self.it.after.occupied_by(self.it.after.side)).any(),
            self.root.own_earlier.is_some_and(|earlier| earlier.to == from),
            self.it.is_capture(),
        ];
        combine(ties.map(flag))
    }

    /// Whether the same move could have been played a turn ago. What was overlooked once is overlooked again.
    fn was_playable_before(&self) -> usize {
        let (Some(own), Some(old)) = (self.root.own_last, &self.root.old_maps) else { return 0 };
        let (from, to) = (self.it.mv.from(), self.it.to);
        let was_possible = own.before.piece_at(from).is_some()
            && [from, to].iter().all(|&square| own.before.piece_at(square) == self.root.position.piece_at(square))
            && (attacks::between(from, to) & own.before.board.occupied()).is_empty();
        let was_attacked = usize::from(old.theirs.once.contains(to));
        let history = if was_possible { 2 + was_attacked } else { usize::from(old.their_risks.contains(to)) };
        let ignored = old.our_risks & self.root.maps.our_risks & !self.it.maps.our_risks;
        combine([(history, 4), (self.it.victim, 7), flag(ignored.any())])
    }
}

/// The square that the piece lands on.
impl MoveFeatures<'_> {
    fn nearness_to_their_royal(&self) -> usize {
        let royal = self.it.after.royals[self.it.after.side];
        let steps = |square: Square| (usize::from(square.distance(royal).saturating_sub(1)), 7);
        combine([self.piece_group(), steps(self.it.mv.from()), steps(self.it.to)])
    }

    fn nearness_to_own_royal(&self) -> usize {
        let royal = self.root.position.royals[self.root.position.side];
        let [old, new] = [self.it.mv.from(), self.it.to].map(|square| i32::from(square.distance(royal)));
        combine([self.piece_group(), (new as usize, 7), signed_bucket(new - old, [1])])
    }

    fn mobility(&self) -> usize {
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

    fn file(&self) -> usize {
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
    fn passed_pawn(&self) -> usize {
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

    fn ahead_of_the_landing(&self) -> usize {
        self.ahead_of(self.it.to)
    }

    fn ahead_of_the_origin(&self) -> usize {
        self.ahead_of(self.it.mv.from())
    }

    /// What the piece could do with one more move, and what could be done to it.
    fn next_move_threats(&self) -> usize {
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
}
