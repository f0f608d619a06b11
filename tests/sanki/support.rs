use chess::{Army, Game, Move, Notation, PieceKind, Position, Square};

pub fn feen(text: &str) -> Position {
    Position::from_feen(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn pmn(position: &Position, mv: Move) -> String {
    position.format_move(mv, Notation::Pmn).unwrap()
}

/// Plays moves that are separated by spaces.
pub fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap_or_else(|error| panic!("{text}: {error}"))).unwrap();
    }
}

/// Nine numbers in a row give the nine pairings.
pub fn pairing(number: u64) -> [Army; 2] {
    [number / 3, number].map(|digit| Army::ALL[(digit % 3) as usize])
}

/// A FEEN for each of the nine pairings, from a board that is written with chess's pawns and kings.
pub fn in_every_pairing(board: &str) -> impl Iterator<Item = String> {
    (0..9).map(pairing).map(move |[white, black]| {
        let translate = |letter: char| match letter {
            'P' => ['P', 'F', 'S'][white as usize],
            'p' => ['p', 'f', 's'][black as usize],
            'K' if white == Army::Xiongqi => 'G',
            'k' if black == Army::Xiongqi => 'g',
            other => other,
        };
        let styles = (['W', 'J', 'C'][white as usize], ['w', 'j', 'c'][black as usize]);
        format!("{} / {}/{}", String::from_iter(board.chars().map(translate)), styles.0, styles.1)
    })
}

/// The number in an environment variable, which sizes a long run.
pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

/// Checks that `is_legal` accepts the listed moves, and no other step, promotion or drop.
pub fn assert_is_legal_matches_the_list(position: &Position) {
    let mut candidates = Vec::new();
    for to in Square::all() {
        candidates.extend(PieceKind::ALL.map(|kind| Move::dropping(kind, to)));
        for from in Square::all().filter(|&from| from != to && position.piece_at(from).is_some()) {
            candidates.push(Move::new(from, to));
            if matches!((from.rank(), to.rank()), (6, 7) | (1, 0)) {
                candidates.extend(PieceKind::ALL.map(|kind| Move::promoting(from, to, kind)));
            }
        }
    }
    let listed = position.legal_moves();
    candidates.retain(|&mv| position.is_legal(mv));
    assert!(
        candidates.len() == listed.len() && candidates.iter().all(|mv| listed.contains(mv)),
        "{:?}: is_legal accepts {candidates:?}, and the list is {listed:?}",
        position.to_feen()
    );
}
