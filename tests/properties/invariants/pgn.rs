use chess::pgn::{self, Reader, Record};

use super::accepted;

pub fn pgn(bytes: &[u8]) {
    // An offset counts bytes of UTF-8, of which a byte of UTF-16 can make one and a half.
    let whole: Vec<_> = pgn::read(bytes).map(|record| accepted(record, 2 * bytes.len())).collect();
    let written: Vec<_> = whole.iter().map(|record| record.as_ref().map(prints_and_rereads)).collect();

    let (mut reader, mut in_chunks) = (Reader::new(), Vec::new());
    for chunk in bytes.chunks(bytes.len() % 13 + 1).map(Some).chain([None]) {
        match chunk {
            Some(chunk) => reader.feed(chunk).unwrap(),
            None => reader.finish().unwrap(),
        }
        let records = std::iter::from_fn(|| reader.next_game());
        in_chunks.extend(records.map(|record| record.ok().map(|record| record.to_text().unwrap())));
    }
    assert!(in_chunks == written, "where the chunks end has changed the games");
}

pub fn prints_and_rereads(record: &Record) -> Vec<u8> {
    let text = record.to_text().unwrap();
    let shown = String::from_utf8_lossy(&text);
    let reread: Vec<Record> =
        pgn::read(&text).map(|it| it.unwrap_or_else(|error| panic!("{error}: {shown}"))).collect();
    assert_eq!(reread.len(), 1, "{shown}");
    assert_eq!(reread[0].to_text().unwrap().escape_ascii().to_string(), text.escape_ascii().to_string());
    assert_eq!((reread[0].last().position(), reread[0].outcome()), (record.last().position(), record.outcome()));
    match record.to_game(record.last().id()) {
        Ok(game) => assert_eq!(game.position(), record.last().position()),
        Err(_) => assert!(record.main_line().any(|node| node.played() == Some(chess::Move::NONE)), "{shown}"),
    }
    text
}
