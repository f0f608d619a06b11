//! A host's Fluent text.

use chess::Side;
use chess::coach::Catalogue;
use chess::coach::messages::MessageKind;

use super::accepted;

pub fn catalogue(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let (mut catalogue, kind) = (Catalogue::default(), MessageKind::find("risk-capture").unwrap());
    let words = |catalogue: &Catalogue| catalogue.text(&[kind.example(bytes.len())], Some(Side::White));
    match accepted(catalogue.add("fr", text), bytes.len()) {
        Some(()) => assert!(!words(&catalogue).contains(char::is_control)),
        None => assert_eq!(words(&catalogue), words(&Catalogue::default())),
    }
}
