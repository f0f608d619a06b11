use std::collections::HashSet;

use chess::Book;

use super::accepted;
use super::position::varied_positions;

pub fn polyglot(bytes: &[u8]) {
    let as_given = accepted(Book::from_bytes(bytes), bytes.len());
    for position in varied_positions() {
        let Ok(key) = position.polyglot_key() else { continue };
        // No mutation would guess a key, so the same entries are also read as this position's.
        let keyed: Vec<u8> = bytes.chunks_exact(8).flat_map(|entry| [&key.to_be_bytes(), entry].concat()).collect();
        let sorted = Book::from_bytes(&keyed).unwrap();
        // An entry that is out of order hides no other.
        let disordered = [&u64::MAX.to_be_bytes()[..], &[0x03, 0x1C, 0, 1, 0, 0, 0, 0], &keyed].concat();
        if let Some(book) = accepted(Book::from_bytes(&disordered), disordered.len()) {
            assert_eq!(book.entries(&position), sorted.entries(&position));
        }
        for book in as_given.iter().chain([&sorted]) {
            let entries = book.entries(&position);
            assert!(entries.iter().all(|entry| position.is_legal(entry.mv)));
            assert_eq!(entries.iter().map(|entry| entry.mv).collect::<HashSet<_>>().len(), entries.len());
            let playable: Vec<_> = entries.iter().filter(|entry| entry.weight > 0).map(|entry| entry.mv).collect();
            let pick = book.pick(&position, bytes.len() as u64);
            assert!(pick.map_or(playable.is_empty(), |mv| playable.contains(&mv)));
        }
    }
}
