use chess::game::TimeControl;
use chess::{Game, Side};

use super::accepted;

/// The buffer size that the header promises.
const TIME_CONTROL_SIZE: usize = 256;

pub fn time_control(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let Some(control) = accepted(TimeControl::from_tag(text), text.len()).flatten() else { return };
    let written = control.to_string();
    assert!(written.len() < TIME_CONTROL_SIZE);
    assert_eq!(written.parse(), Ok(control));

    // A move is in time exactly while the clock has not run out, and then leaves time for the next one.
    let mut game = Game::default();
    game.set_time_control(Some(control)).unwrap();
    for (&byte, text) in bytes.iter().zip(["g1f3", "g8f6", "f3g1", "f6g8"].iter().cycle().take(12)) {
        let mover = game.position().side_to_move();
        let clock = game.clock(mover, 0).unwrap();
        let allowed_ms = clock.remaining_ms + clock.delay_ms;
        let spent_ms = allowed_ms * u64::from(byte % 16) / 15;
        let in_time = game.play_timed(text.parse().unwrap(), spent_ms).unwrap();
        assert_eq!((in_time, game.status().is_over()), (spent_ms < allowed_ms, !in_time), "{written}");
        if !in_time {
            break;
        }
        assert!(Side::ALL.into_iter().all(|side| !game.clock(side, 0).unwrap().has_run_out()), "{written}");
    }
}
