use chess::pgn::{self, Node, Reader, Record};

pub fn records(text: impl AsRef<[u8]>) -> Vec<Record> {
    pgn::read(text.as_ref()).collect::<Result<_, _>>().unwrap()
}

#[track_caller]
pub fn record(text: impl AsRef<[u8]>) -> Record {
    let [record] = records(text).try_into().unwrap();
    record
}

pub fn written(record: &Record) -> String {
    String::from_utf8(record.to_text().unwrap()).unwrap()
}

pub fn final_fen(record: &Record) -> String {
    record.last().position().to_fen().unwrap()
}

pub fn case_file(name: &str) -> String {
    format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Every node in the order of the text, with its notes. Runs of white space in a comment count as one space.
pub fn tree(record: &Record) -> Vec<String> {
    let words = |text: &[u8]| {
        text.split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(&b' ')
            .escape_ascii()
            .to_string()
    };
    let (mut lines, mut pending): (_, Vec<(Node<'_>, usize)>) = (Vec::new(), vec![(record.root(), 0)]);
    while let Some((node, ply)) = pending.pop() {
        let (before, after) = (words(node.comment_before()), words(node.comment()));
        lines.push(format!("{ply} {:?} {:?} {before:?} {after:?}", node.played(), node.nags()));
        pending.extend(
            node.next().map(|next| (next, ply + 1)).into_iter().chain(node.alternative().map(|other| (other, ply))),
        );
    }
    lines
}

#[track_caller]
pub fn assert_survives_a_write(original: &Record) {
    let reread = record(original.to_text().unwrap());
    assert_eq!(tree(&reread), tree(original));
    assert!(original.tags().all(|(name, value)| reread.tag(name) == Some(value)));
    assert_eq!((reread.root().position(), reread.outcome()), (original.root().position(), original.outcome()));
    assert_eq!(reread.to_text().unwrap(), original.to_text().unwrap());
}

/// What `describe` makes of each game of `bytes`, fed in chunks of this size.
pub fn feed<T>(
    reader: &mut Reader,
    bytes: &[u8],
    size: usize,
    describe: impl Fn(chess::Result<Record>, &Reader) -> T,
) -> Vec<T> {
    let mut games = Vec::new();
    for chunk in bytes.chunks(size).map(Some).chain([None]) {
        match chunk {
            Some(chunk) => reader.feed(chunk).unwrap(),
            None => reader.finish().unwrap(),
        }
        while let Some(game) = reader.next_game() {
            games.push(describe(game, reader));
        }
    }
    games
}

pub fn in_chunks(bytes: &[u8], size: usize) -> Vec<chess::Result<Record>> {
    feed(&mut Reader::new(), bytes, size, |game, _| game)
}

/// What is written after the tags, on one line, with `¶` for a blank one.
pub fn movetext(record: &Record) -> String {
    written(record).split_once("\n\n").unwrap().1.trim().replace("\n\n", " ¶ ").replace('\n', " ")
}
