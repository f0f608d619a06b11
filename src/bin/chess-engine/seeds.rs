//! The seed of a rated opponent whose host gave none.

use chess::{Game, Move, Position, Strength};

/// Never 0, and within the range of the protocols' options, so that a host can set it to replay the game.
pub fn draw() -> u64 {
    fastrand::u64(1..=i32::MAX as u64)
}

/// Full strength needs no seed, and repeats itself.
pub fn is_wanted(strength: &Strength) -> bool {
    strength.seed == 0 && strength.rating != 0
}

/// One seed for each game. Some hosts never announce a new game, so one also begins where the moves do not go on.
#[derive(Default)]
pub struct GameSeed(Option<Drawn>);

struct Drawn {
    seed: u64,
    start: Position,
    played: Vec<Move>,
}

impl GameSeed {
    pub fn end_game(&mut self) {
        self.0 = None;
    }

    /// Gives the strength this game's seed if it wants one, and returns the seed if it is new.
    ///
    /// When pondering, the game's last move is only a guess.
    pub fn apply(&mut self, strength: &mut Strength, game: &Game, is_pondering: bool) -> Option<u64> {
        if !is_wanted(strength) {
            return None;
        }
        let (start, moves) = (*game.start(), game.moves());
        let goes_on = |it: &Drawn| it.start == start && moves.len() > it.played.len() && moves.starts_with(&it.played);
        let kept = self.0.take().filter(goes_on).map(|drawn| drawn.seed);
        strength.seed = kept.unwrap_or_else(draw);
        let played = moves[..moves.len().saturating_sub(is_pondering.into())].to_vec();
        self.0 = Some(Drawn { seed: strength.seed, start, played });
        kept.is_none().then_some(strength.seed)
    }
}
