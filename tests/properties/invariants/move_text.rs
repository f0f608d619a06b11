use std::sync::LazyLock;

use chess::{Move, Position};

use super::accepted;
use super::position::{move_prints_and_rereads, varied_positions};

const EXPLANATION_SIZE: usize = 256;

pub fn move_text(bytes: &[u8]) {
    static POSITIONS: LazyLock<[Position; 7]> = LazyLock::new(varied_positions);
    let Ok(text) = str::from_utf8(bytes) else { return };
    let as_uci = accepted(text.parse::<Move>(), text.len());
    for position in POSITIONS.iter() {
        if let Some(mv) = accepted(position.parse_move(text), text.len()) {
            assert!(position.legal_moves().contains(&mv));
            move_prints_and_rereads(position, mv);
        }
        if let Some(mv) = as_uci {
            assert_eq!(mv.to_string().parse(), Ok(mv));
            is_judged_alike_everywhere(position, mv);
        }
    }
}

pub fn is_judged_alike_everywhere(position: &Position, mv: Move) {
    let (is_listed, fault) = (position.legal_moves().contains(&mv), position.diagnose_move(mv));
    let verdicts =
        [position.is_legal(mv), position.play(mv).is_ok(), position.describe_move(mv).is_ok(), fault.is_none()];
    assert_eq!(verdicts, [is_listed; 4], "{mv} in {position:?}");
    assert!(fault.is_none_or(|fault| fault.to_string().len() < EXPLANATION_SIZE));
}
