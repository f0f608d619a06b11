//! What the tests of every layer share. Each uses only a part.

#![allow(dead_code, unused_imports)]

mod players;

use std::io::Read;
use std::path::PathBuf;

use chess::{Army, Bitboard, Game, Move, Position, Square};
pub use players::*;

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
pub const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// Reads a FEN or a FEEN.
#[track_caller]
pub fn position(text: &str) -> Position {
    Position::from_text(text).unwrap()
}

pub fn uci(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn squares(names: &str) -> Bitboard {
    names.split_whitespace().map(square).collect()
}

#[track_caller]
pub fn game(start: &str, moves: &str) -> Game {
    let mut game = Game::new(position(start));
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}

/// The fields of each row after the header. Spaces are part of a field.
pub fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect()
}

pub fn shared_data(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../shared/data", name].iter().collect()
}

pub fn shared_zstd_text(name: &str) -> String {
    let (file, mut text) = (std::fs::File::open(shared_data(name)).unwrap(), String::new());
    ruzstd::decoding::StreamingDecoder::new(std::io::BufReader::new(file)).unwrap().read_to_string(&mut text).unwrap();
    text
}

/// The positions of a file in `unwinnable/`, each with whether White and Black can still mate.
pub fn mating_suite(name: &str) -> Vec<(Position, [bool; 2])> {
    let path = format!("unwinnable/{name}");
    let text = if name.ends_with(".zst") {
        shared_zstd_text(&path)
    } else {
        std::fs::read_to_string(shared_data(&path)).unwrap()
    };
    let rows = text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_once(' ').unwrap());
    rows.map(|(winners, fen)| (position(fen), ['W', 'B'].map(|side| winners.contains(side)))).collect()
}

/// Seeded random moves, until there is none or `plies` are played.
pub fn random_game(start: Position, seed: u64, plies: usize) -> Game {
    let (mut game, mut random) = (Game::new(start), fastrand::Rng::with_seed(seed));
    while game.ply() < plies
        && let Some(&mv) = random.choice(game.position().legal_moves().iter())
    {
        game.play(mv).unwrap();
    }
    game
}

/// Positions rich in castling, of standard chess, Chess960 and every Sanki pairing.
pub fn varied_positions() -> Vec<Position> {
    let chess = [
        START,
        KIWIPETE,
        "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAgb - 0 1",
        "rk2r3/8/8/8/8/8/8/4RKR1 w GEea - 0 1",
    ];
    let sanki = Army::ALL.into_iter().flat_map(|white| Army::ALL.map(|black| Position::start_sanki(white, black)));
    let open_sanki = ["-r3k^2-r/+f+f+f+f+f+f+f+f/8/8/8/8/+S+S+S+S+S+S+S+S/-R3G^2-R / C/j"].map(position);
    let starts = chess.map(position).into_iter().chain(sanki).chain(open_sanki);
    starts.zip(0..).flat_map(|(start, seed)| random_game(start, seed, 160).positions().to_vec()).collect()
}
