//! Searches find what replaying every game does.

use chess::pgn::Record;
use chess::records::{GameFilter, Material};
use chess::{Army, Position, Side};

use crate::fixture::{check_position, column, database_of, import, random_records, records, replayed, table, text_of};
use crate::support::{game, position};

fn some_positions(records: &[Record], count: usize) -> Vec<Position> {
    let mut random = fastrand::Rng::with_seed(1);
    let draw = |turn| {
        let record = &records[random.usize(..records.len())];
        let line = Vec::from_iter([record.root()].into_iter().chain(record.main_line()));
        *line[random.usize(..line.len().min(if turn % 2 == 0 { 8 } else { usize::MAX }))].position()
    };
    (0..count).map(draw).collect()
}

fn material_of(position: &Position) -> String {
    let letters = |side| {
        let pieces = position.occupied_by(side).into_iter().map(|square| position.piece_at(square).unwrap());
        let mut letters = Vec::from_iter(pieces.map(|piece| piece.kind.letter()));
        letters.sort();
        String::from_iter(letters)
    };
    Side::ALL.map(letters).join("v")
}

#[test]
fn full_blocks_a_partial_one_and_games_with_no_index_are_all_searched() {
    let records = random_records(Position::start(), 0..16_500, 16);
    let db = database_of(&text_of(&records[..16_400]));
    import(&db, &text_of(&records[16_400..]));
    assert_eq!(table(&db, "SELECT * FROM index_blocks", []), ["0|15999", "1|16400"]);
    let edges = [15_998, 15_999, 16_399, 16_400].map(|index| *records[index].last().position());
    for position in some_positions(&records, 16).iter().chain(&edges).chain([&Position::start()]) {
        check_position(&db, &records, position);
    }
}

#[test]
fn chess_chess960_and_every_sanki_pairing_are_found_by_position_and_by_material() {
    let chess =
        [Position::start(), Position::start_chess960(0).unwrap(), position("4k3/PP3pp1/8/8/8/8/2PP3p/4K3 w - -")];
    let sanki = Army::ALL.into_iter().flat_map(|white| Army::ALL.map(|black| Position::start_sanki(white, black)));
    for start in chess.into_iter().chain(sanki) {
        let records = random_records(start, 0..200, 120);
        let db = database_of(&text_of(&records));
        assert_eq!(table(&db, "SELECT last_game FROM index_blocks", []), ["200"]);
        for (turn, position) in some_positions(&records, 40).iter().enumerate() {
            check_position(&db, &records, position);
            if turn % 10 == 1 {
                let material = material_of(position);
                let expected = replayed(&records, |own| material_of(own) == material);
                let expected = Vec::from_iter(expected.iter().map(|(id, ply, _)| format!("{id}|{ply}")));
                assert_eq!(table(&db, "SELECT game, ply FROM chess_search_material(?)", [&material]), expected);
            }
        }
    }
}

#[test]
fn a_position_is_its_pieces_its_mover_and_its_rights() {
    let db = database_of(
        b"1. e4 e5 2. Nf3 Nc6 *
        1. Nf3 Nc6 2. e4 e5 *
        1. e4 e5 2. Ke2 Nc6 3. Ke1 Nb8 4. Nf3 Nc6 *
        1. e3 e5 2. e4 Nc6 3. Nf3 *
        1. e4 a6 2. e5 d5 *
        1. e4 d6 2. e5 a6 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 d5 6. Ng1 h6 *
        1. e4 d5 2. e5 a6 *
        1. d4 (1. e4 e5 2. Nf3 Nc6) *",
    );
    let found = |moves| {
        column::<i64>(&db, "SELECT game FROM chess_search(?)", [game("startpos", moves).position().to_string()])
    };
    assert_eq!(found("e4 e5 Nf3 Nc6"), [1, 2]);
    assert_eq!(found("e4 a6 e5 d5"), [5]);
    assert_eq!(found("e4 d5 e5 a6"), [7]);
    assert_eq!(found("a4"), [0; 0]);
}

#[test]
fn castling_is_one_move_in_chess_and_chess960() {
    let moves = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O *\n\n";
    let text = format!("{moves}[Variant \"Chess960\"]\n\n{moves}");
    let (db, records) = (database_of(text.as_bytes()), records(text.as_bytes()));
    let fen = records[0].main_line().nth(5).unwrap().position().to_string();
    assert_eq!(table(&db, "SELECT move, san FROM chess_search(?)", [&fen]), ["e1g1|O-O", "e1h1|O-O"]);
    assert_eq!(table(&db, "SELECT move, san, games FROM chess_explore(?)", [&fen]), ["e1g1|O-O|2"]);
    assert_eq!(table(&db, "SELECT san, games FROM chess_explore(?)", [fen.replace("KQkq", "HAha")]), ["O-O|2"]);
}

#[test]
fn a_search_joins_in_either_order_and_takes_its_position_from_another_table() {
    let db = database_of(b"[White \"Ann\"] 1. e4 e5 1-0 [White \"Bo\"] 1. e4 c5 0-1 [White \"Ann\"] 1. d4 *");
    let fen = game("startpos", "e4").position().to_string();
    for join in ["games CROSS JOIN chess_search(?)", "chess_search(?) CROSS JOIN games", "games JOIN chess_search(?)"] {
        assert_eq!(table(&db, &format!("SELECT san FROM {join} ON game = id WHERE white = 'ann'"), [&fen]), ["e5"]);
    }
    assert_eq!(table(&db, "SELECT game FROM chess_search(?) WHERE game = '2' OR game = 1.0", [&fen]).len(), 2);
    assert_eq!(table(&db, "SELECT game FROM chess_search('startpos') ORDER BY game DESC", []), ["3", "2", "1"]);
    let sql = "SELECT key, count(*) FROM chess_search(value), json_each(json_array(?, NULL, 'startpos')) GROUP BY key";
    assert_eq!(table(&db, sql, [&fen]), ["0|2", "2|3"]);
}

#[test]
fn bad_arguments_are_named() {
    let db = database_of(b"1. e4 *");
    for (call, cause) in [
        ("* FROM chess_search('8/8 w')", "bad position"),
        ("* FROM chess_explore(3)", "is a text"),
        ("* FROM chess_search()", "lacks its position"),
        ("* FROM chess_search_material('KRvR')", "material such as KRPvKR"),
        ("chess_import(3)", "a text or a blob"),
        ("chess_import('*', 'klingon')", "does not name an encoding"),
    ] {
        let error = db.query_row(&format!("SELECT {call}"), [], |_| Ok(())).unwrap_err().to_string();
        assert!(error.contains(cause), "{call}: {error}");
    }
    assert_eq!(table(&db, "SELECT chess_pgn(2), chess_pgn(NULL), chess_key(NULL)", []), ["||"]);
    assert_eq!("krpVrk".parse::<Material>().unwrap(), "KPR v KR".parse().unwrap());
}

#[test]
fn a_filter_rules_out_nearly_all_the_positions_that_its_game_did_not_reach() {
    let records = random_records(Position::start(), 0..200, 100);
    let (positions, mut others, mut passed) = (some_positions(&records, 200), 0, 0);
    for record in &records {
        let (game, mut filter) = (record.to_game(record.last().id()).unwrap(), GameFilter::default());
        game.positions().iter().for_each(|position| filter.add(position));
        let bits = Vec::from_iter(filter.bits());
        let passes = |wanted: GameFilter| wanted.bits().all(|bit| bits.contains(&bit));
        assert!(game.positions().iter().all(|position| passes(GameFilter::of_position(position))));
        assert!(game.positions().iter().all(|position| passes(GameFilter::of_material(Material::of(position)))));
        for position in positions.iter().filter(|other| game.positions().iter().all(|own| own.key() != other.key())) {
            others += 1;
            passed += u32::from(passes(GameFilter::of_position(position)));
        }
    }
    assert!(others > 30_000 && passed * 100 < others, "{passed} of {others}");
}
