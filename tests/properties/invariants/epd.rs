use chess::records::Epd;

use super::accepted;

pub fn epd(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Some(mut epd) = accepted(text.parse::<Epd>(), text.len()) else { return };
    assert_is_read_back(&epd);
    for opcode in epd.opcodes() {
        assert!(epd.operand(opcode).is_some());
        if let Some(&first) = accepted(epd.moves(opcode), 0).unwrap_or_default().first() {
            assert!(epd.position().is_legal(first));
        }
    }
    // Any text is either refused or stays text, and adds no operation of its own.
    epd.remove("c9");
    let operations = epd.opcodes().len();
    if epd.set_operand("c9", &text).is_ok() {
        assert_eq!((epd.operand("c9").as_deref(), epd.opcodes().len()), (Some(&*text), operations + 1));
    }
    assert_is_read_back(&epd);
}

/// The rules are left out: a Chess960 position whose rights are all standard ones is written as chess.
fn assert_is_read_back(epd: &Epd) {
    let line = epd.to_string();
    let again: Epd = line.parse().unwrap();
    assert!(
        again.opcodes().eq(epd.opcodes()) && epd.opcodes().all(|it| again.operand(it) == epd.operand(it)),
        "{line}"
    );
    assert!(again.to_string() == line && !line.contains(char::is_control), "{line}");
    assert_eq!((again.position().key(), again.position().plies()), (epd.position().key(), epd.position().plies()));
}
