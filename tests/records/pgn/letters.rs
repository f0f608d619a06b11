//! PGN with other languages' piece letters.

use chess::notation::PieceLetters;
use chess::pgn::{self, Reader};

use super::support::{feed, record, written};

#[test]
fn a_game_is_written_and_read_in_the_letters_that_the_host_names() {
    let english = record("[Site \"KQRBN\"] 1. e4 d5 2. Qh5 {Nf3 is usual} dxe4 3. Bb5+ (3. Ke2) Nc6 4. a4 Rb8 *");
    let languages = [
        ("KDTLS", "1. e4 d5 2. Dh5 { Nf3 is usual } 2... dxe4 3. Lb5+ (3. Ke2) 3... Sc6 4. a4 Tb8"),
        ("RDTAC", "1. e4 d5 2. Dh5 { Nf3 is usual } 2... dxe4 3. Ab5+ (3. Re2) 3... Cc6 4. a4 Tb8"),
        ("Кр Ф Л С К", "2. Фh5 { Nf3 is usual } 2... dxe4 3. Сb5+ (3. Крe2) 3... Кc6"),
    ];
    for (letters, expected) in languages {
        let (mut reader, letters) = (Reader::new(), letters.parse().unwrap());
        let text = String::from_utf8(english.to_text_with_letters(&letters).unwrap()).unwrap();
        assert!(text.contains(expected) && text.contains("KQRBN"), "{text}");
        assert!(pgn::read(text.as_bytes()).all(|game| game.is_err()));
        reader.set_letters(&letters);
        assert_eq!(feed(&mut reader, text.as_bytes(), 9, |game, _| written(&game.unwrap())), [written(&english)]);
    }
    let figurines = english.to_text_with_letters(&PieceLetters::FIGURINES).unwrap();
    assert!(str::from_utf8(&figurines).unwrap().contains("2. ♕h5"));
    assert_eq!(written(&record(figurines)), written(&english));
}
