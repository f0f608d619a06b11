use chess::records::{MAX_OPENING_NAME_LENGTH, Openings};
use chess::{Game, Position};

use super::accepted;

pub fn opening_list(bytes: &[u8]) {
    let mut openings = Openings::built_in().clone();
    if accepted(openings.add_list(bytes), bytes.len()).is_none() {
        return assert!(openings.compiled() == Openings::built_in().compiled());
    }
    let mut twice = openings.clone();
    twice.add_list(bytes).unwrap();
    // No list takes a name away, and every first move has one.
    for &first in Position::start().legal_moves().iter() {
        let mut game = Game::default();
        game.play(first).unwrap();
        let opening = openings.of_game(&game).unwrap();
        assert!(openings.contains(game.position()) && twice.of_game(&game) == Some(opening));
        assert!(("A00"..="E99").contains(&opening.eco) && opening.eco.len() == 3, "{opening:?}");
        assert!((1..=MAX_OPENING_NAME_LENGTH).contains(&opening.name.len()), "{opening:?}");
        assert!(!opening.name.contains(char::is_control), "{opening:?}");
    }
}
