use chess::Setup;

use super::accepted;

// The buffer sizes that the header promises.
const EDITOR_TEXT_SIZE: usize = 320;
const ERROR_MESSAGE_SIZE: usize = 256;
const MAX_FAULTS: usize = 128;

pub fn board_text(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let Some(setup) = accepted(text.parse::<Setup>(), text.len()) else { return };
    let written = setup.to_string();
    let reread: Setup = written.parse().unwrap_or_else(|error| panic!("{written}: {error}"));
    assert!(written.len() < EDITOR_TEXT_SIZE);
    assert_eq!((reread.squares, reread.hands, reread.side_to_move), (setup.squares, setup.hands, setup.side_to_move));
    assert_eq!(setup.flipped().flipped(), setup);

    let faults = setup.faults();
    assert!(faults.len() <= MAX_FAULTS && faults.iter().all(|fault| fault.to_string().len() < ERROR_MESSAGE_SIZE));
    assert!(faults.is_sorted_by_key(|fault| fault.kind.is_warning()));
    let first_error = faults.iter().find(|fault| !fault.kind.is_warning()).map(ToString::to_string);
    assert_eq!(setup.build().err().map(|error| error.to_string()), first_error);
    assert_eq!(setup.flipped().build().is_ok(), first_error.is_none());
    if let Ok(position) = setup.build() {
        assert_eq!(reread.build().map(|reread| reread.key()), Ok(position.key()), "{written}");
        assert_eq!(setup.flipped().faults().len(), faults.len());
        assert_eq!(position.flipped().is_dead(), position.is_dead());
        assert_eq!(setup.mirrored().build(), Ok(position.mirrored()));
    }
}
