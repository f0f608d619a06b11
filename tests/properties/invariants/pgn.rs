use chess::pgn::{self, MAX_FAULTS, ReadMode, Reader, Record};
use chess::{Limits, Review, Strength};

use super::accepted;

pub fn pgn(bytes: &[u8]) {
    // An offset counts bytes of UTF-8, of which a byte of UTF-16 can make one and a half.
    let whole: Vec<_> = pgn::read(bytes).map(|record| accepted(record, 2 * bytes.len())).collect();
    let written: Vec<_> = whole.iter().map(|record| record.as_ref().map(prints_and_rereads)).collect();
    whole.iter().flatten().for_each(its_notes_can_be_used);
    let size = bytes.len() % 13 + 1;

    let in_chunks = read(bytes, size, |_| {}, |game, reader| (game.map(|it| it.to_text().unwrap()), reader.offset()));
    let (texts, offsets): (Vec<_>, Vec<_>) = in_chunks.into_iter().unzip();
    assert!(texts == written, "where the chunks end has changed the games");
    assert!(offsets.is_sorted() && offsets.iter().all(|&offset| offset <= bytes.len() as u64));

    let main_line = |record: &Record| {
        (record.main_line().filter_map(|node| node.played()).collect::<Vec<_>>(), Some(*record.last().position()))
    };
    let main_lines = read(
        bytes,
        4096,
        |reader| reader.set_mode(ReadMode::MainLine),
        |game, reader| game.map(|_| (reader.moves().to_vec(), reader.position().copied())),
    );
    assert!(
        main_lines.into_iter().eq(whole.iter().map(|record| record.as_ref().map(main_line))),
        "the main lines differ"
    );

    for size in [size, 4096] {
        let tags = read(bytes, size, |reader| reader.set_mode(ReadMode::Tags), |game, reader| (game, reader.offset()));
        if whole.iter().all(Option::is_some) {
            assert!(tags.iter().map(|&(_, offset)| offset).eq(offsets.iter().copied()), "tags alone give other games");
            assert!(
                tags.iter()
                    .flat_map(|(game, _)| game.as_ref().unwrap().tags())
                    .eq(whole.iter().flatten().flat_map(Record::tags))
            );
        }
    }

    let kept = read(
        bytes,
        size,
        |reader| reader.set_keep_readable(true),
        |game, reader| {
            let record = game?;
            assert!(
                reader.faults().len() <= MAX_FAULTS && reader.faults().iter().all(|it| record.node(it.node).is_ok())
            );
            Some(prints_and_rereads(&record)).filter(|_| reader.faults().is_empty())
        },
    );
    assert!(kept == written, "a game has a fault in one mode and none in the other");

    let letters = ["RDTFC", "Кр Ф Л С К"][size % 2].parse().unwrap();
    read(bytes, 4096, |reader| reader.set_letters(&letters), |game, _| game.as_ref().map(prints_and_rereads));
    for (record, text) in whole.iter().flatten().zip(written.iter().flatten()) {
        // Russian letters make the whole text UTF-8.
        let (mut converted, mut text) = (record.clone(), text.to_vec());
        if size % 2 == 1 && str::from_utf8(&text).is_err() {
            if let Err(error) = converted.convert_to_utf8() {
                assert_eq!(record.to_text_with_letters(&letters), Err(error));
                continue;
            }
            text = converted.to_text().unwrap();
        }
        let foreign = record.to_text_with_letters(&letters).unwrap();
        let back =
            read(&foreign, 4096, |reader| reader.set_letters(&letters), |game, _| game.unwrap().to_text().unwrap());
        assert!(back == [&text[..]], "{}", foreign.escape_ascii());
    }
}

/// Whatever its commands say, a record can be resumed, merged, and rid of its review, which can be read back.
fn its_notes_can_be_used(record: &Record) {
    for node in record.main_line() {
        std::hint::black_box((node.text(), node.arrows().count(), node.evaluation(), node.elapsed()));
    }
    if let Ok(game) = record.to_finished_game() {
        prints_and_rereads(&Record::from_game(&game).unwrap());
    }
    let (review, mut copy) =
        (Review::from_record(record, &Strength::default(), &Limits::default()).unwrap(), record.clone());
    review.annotate(&mut copy).unwrap();
    copy.remove_review().unwrap();
    copy.merge(record).unwrap();
    prints_and_rereads(&copy);
}

/// What `describe` makes of each game, with the bytes fed in chunks of this size.
fn read<T>(
    bytes: &[u8],
    size: usize,
    set_up: impl Fn(&mut Reader),
    describe: impl Fn(Option<Record>, &Reader) -> T,
) -> Vec<T> {
    let (mut reader, mut games) = (Reader::new(), Vec::new());
    set_up(&mut reader);
    for chunk in bytes.chunks(size).map(Some).chain([None]) {
        match chunk {
            Some(chunk) => reader.feed(chunk).unwrap(),
            None => reader.finish().unwrap(),
        }
        while let Some(game) = reader.next_game() {
            games.push(describe(game.ok(), &reader));
        }
    }
    games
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
