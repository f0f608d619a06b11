//! A game that is saved and loaded after every step, beside one that never is.

use chess::pgn::Record;
use chess::{Game, Outcome, Position, Side};
use fastrand::Rng;

use super::{saved_and_loaded, some_move, text};

const CONTROLS: [&str; 8] = ["1/86400", "180+2", "10", "5d2", "5b2", "2/20:3/10+1:5", "*10", "0+1"];

pub struct LiveGame {
    kept: Game,
    reloaded: Game,
}

/// All that a host can see of a game, at each of its plies.
fn state(game: &Game) -> String {
    let mut state = format!("{game} {:?} {:?} {:?}", game.draw_offer(), game.is_strict(), game.time_control());
    let mut earlier = game.clone();
    loop {
        let clocks = Side::ALL.map(|side| earlier.clock(side, 1_000));
        state += &format!("\n{} {:?} {clocks:?}", earlier.status(), earlier.outcome());
        if earlier.undo().is_err() {
            return state;
        }
    }
}

impl LiveGame {
    pub fn new(start: Position) -> Self {
        Self { kept: Game::new(start), reloaded: Game::new(start) }
    }

    pub fn current(&self) -> &Game {
        &self.kept
    }

    pub fn act(&mut self, random: &mut Rng) {
        for _ in 0..3 {
            let (side, spent_ms, control) =
                (Side::ALL[random.usize(..2)], random.u64(..4_000), random.choice(CONTROLS));
            let mv = some_move(self.kept.position(), random).unwrap_or(chess::Move::NONE);
            let action = if self.kept.status().is_over() { random.u8(..4) } else { random.u8(..40) };
            let [kept, reloaded] = [&mut self.kept, &mut self.reloaded].map(|game| match action {
                0..2 => game.undo().map(drop),
                2..5 => game.set_time_left(side, spent_ms * 7),
                5..9 => game.play(mv),
                9..12 => game.set_time_control(control.map(|control| control.parse().unwrap())),
                12..14 => {
                    game.set_strict(side == Side::White);
                    Ok(())
                }
                14..17 => game.offer_draw(side),
                17 => game.decline_draw(side),
                18 => game.claim_draw_timed(mv, spent_ms).map(drop),
                19 => game.resign(side),
                20 => game.time_out(side),
                21 if side == Side::White => game.abort(),
                21 => game.adjudicate(Outcome::Draw),
                _ => game.play_timed(mv, spent_ms).map(drop),
            });
            assert_eq!(kept, reloaded);
            let record = saved_and_loaded(&Record::from_game(&self.reloaded).unwrap());
            self.reloaded = record.to_game(record.last().id()).unwrap();
            assert_eq!(state(&self.reloaded), state(&self.kept), "{}", text(&record));
            assert_eq!(text(&Record::from_game(&self.reloaded).unwrap()), text(&record));
        }
    }
}
