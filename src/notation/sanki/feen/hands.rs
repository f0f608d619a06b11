//! The second field: what each side has captured.

use std::cmp::Reverse;

use crate::board::{Army, Piece, PieceKind, Side};
use crate::error::{ErrorKind, Result, quoted};
use crate::notation::fields::Field;
use crate::rules::Setup;
use crate::sort::sort_short_by_key;

/// The side in whose case a hand is written: ōgi makes a capture its own, and a tray keeps it as it was.
pub(in crate::notation::sanki) fn hand_case(armies: [Army; 2], holder: Side) -> Side {
    if armies[holder] == Army::Ogi { holder } else { !holder }
}

pub(super) fn write_hand(setup: &Setup, holder: Side, feen: &mut String) {
    let case = hand_case(setup.armies, holder);
    let mut held = PieceKind::ALL.map(|kind| (Reverse(setup.hands[holder][kind as usize - 1]), kind.letter()));
    sort_short_by_key(&mut held, |&entry| entry);
    for (Reverse(count), letter) in held {
        if count > 1 {
            feen.push_str(itoa::Buffer::new().format(count));
        }
        if count > 0 {
            feen.push(case.cased(letter));
        }
    }
}

/// Fills the hands of a setup whose armies are known. Letters may come in any order, and more than once.
pub(super) fn read_hands(field: Field<'_>, setup: &mut Setup) -> Result<()> {
    let Some((white, black)) = field.text.split_once('/') else {
        let message = format!("hands: {} needs a / between the two hands, even if they are empty", quoted(field.text));
        return Err(field.error(ErrorKind::Hand, message));
    };
    read_hand(Field { text: white, offset: field.offset }, Side::White, setup)?;
    read_hand(Field { text: black, offset: field.offset + white.len() + 1 }, Side::Black, setup)
}

fn read_hand(hand: Field<'_>, holder: Side, setup: &mut Setup) -> Result<()> {
    let case = hand_case(setup.armies, holder);
    let mut token = hand;
    while !token.text.is_empty() {
        let fault = |cause: String| Err(token.error(ErrorKind::Hand, format!("hands: {cause}")));
        let mut rest = token.text.trim_start_matches(|character: char| character.is_ascii_digit()).chars();
        let digits = &token.text[..token.text.len() - rest.as_str().len()];
        let Some(letter) = rest.next() else {
            return fault(format!("the count {} in {holder}'s hand has no piece letter after it", quoted(digits)));
        };
        let Some(Piece { side, kind }) = Piece::from_letter(letter) else {
            return fault(format!("{} in {holder}'s hand is not a piece letter", quoted(&letter.to_string())));
        };
        if side != case {
            let (army, case) = (setup.armies[holder].name(), ["upper", "lower"][case]);
            return fault(format!("{holder} plays {army} and holds its captures in {case} case, so not {letter}"));
        }
        let held = &mut setup.hands[holder][kind as usize - 1];
        let count = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
        match count.and_then(|count| held.checked_add(count)) {
            Some(total @ ..=64) => *held = total,
            _ => return fault(format!("{holder}'s hand holds more {letter} than the board has squares")),
        }
        token = Field { text: rest.as_str(), offset: token.offset + digits.len() + 1 };
    }
    Ok(())
}
