//! Seeded games from the nine starts. `SANKI_GAMES` and `SANKI_FIRST_SEED` size a longer run.

use std::collections::{BTreeMap, HashMap};

use chess::{Game, Move, Notation, PieceKind, Position, Status};
use fastrand::Rng;
use sashite_sanki_engine::pmn::to_pmn;
use sashite_sanki_engine::prelude::{Move as TheirMove, Position as TheirPosition};

use crate::reference::RefereedGame;
use crate::support::{assert_is_legal_matches_the_list, feen, pairing, pmn, setting};

/// The index of a random move. Castling, en passant and retraced steps are favoured, as even play rarely has them.
pub fn pick(rng: &mut Rng, position: &Position, moves: &[Move], own_last: Move) -> usize {
    let is_rare = |mv: &Move| match position.piece_at(mv.from()).map(|piece| piece.kind) {
        Some(PieceKind::King | PieceKind::General) => mv.from().file().abs_diff(mv.to().file()) == 2,
        Some(PieceKind::Pawn | PieceKind::Soldier) => position.en_passant_square() == Some(mv.to()),
        _ => false,
    };
    let favourite = match rng.u8(..8) {
        0 => moves.iter().position(|&mv| mv == Move::new(own_last.to(), own_last.from())),
        1..=3 => moves.iter().position(is_rare),
        _ => None,
    };
    favourite.unwrap_or_else(|| rng.usize(..moves.len()))
}

/// Plays the game of a seed to its end against the reference, and shows `visit` each position that has a next one.
fn play_refereed(seed: u64, mut visit: impl FnMut(&Position, &[(Move, TheirMove)])) -> RefereedGame {
    let mut rng = Rng::with_seed(seed);
    let [white, black] = pairing(seed);
    let mut refereed = RefereedGame::new(Position::start_sanki(white, black));
    let mut last = [Move::NONE; 2];
    while refereed.status == Status::Ongoing {
        let (position, pairs) = (refereed.game.position(), refereed.legal_moves());
        visit(position, &pairs);
        let moves: Vec<Move> = pairs.iter().map(|(mv, _)| *mv).collect();
        let chosen = &pairs[pick(&mut rng, position, &moves, last[0])];
        last = [last[1], chosen.0];
        refereed.play(chosen);
    }
    refereed
}

#[test]
fn random_games_agree_with_the_reference() {
    let (first, count) = (setting("SANKI_FIRST_SEED", 0), setting("SANKI_GAMES", 45));
    let (mut endings, mut plies) = (BTreeMap::new(), 0);
    for (played, seed) in (1..).zip(first..first + count) {
        let finished = std::panic::catch_unwind(|| play_refereed(seed, |_, _| {}));
        let finished = finished.unwrap_or_else(|_| panic!("the game of seed {seed} differs"));
        *endings.entry(finished.status.name()).or_insert(0) += 1;
        plies += u64::from(finished.game.position().plies());
        if played % 500 == 0 || played == count {
            println!("seeds {first} to {seed} agree: {plies} plies, {endings:?}");
        }
    }
}

#[test]
fn every_move_of_random_games_is_written_as_the_reference_writes_it() {
    for seed in 1000..1009 {
        play_refereed(seed, |position, pairs| {
            let theirs = TheirPosition::parse(&position.to_feen().unwrap()).unwrap();
            for (mv, their_move) in pairs {
                let (text, array) = (pmn(position, *mv), position.format_move(*mv, Notation::SankiArray).unwrap());
                assert_eq!(text, to_pmn(&theirs, their_move).unwrap());
                assert_eq!(&TheirMove::parse(&array).unwrap(), their_move);
                assert_eq!((position.parse_move(&text), position.parse_move(&array)), (Ok(*mv), Ok(*mv)));
            }
        });
    }
}

/// The positions of a seed's game, played without the reference.
fn positions(seed: u64) -> Vec<Position> {
    let mut rng = Rng::with_seed(seed);
    let [white, black] = pairing(seed);
    let mut game = Game::new(Position::start_sanki(white, black));
    let (mut positions, mut last) = (vec![*game.position()], [Move::NONE; 2]);
    while game.status() == Status::Ongoing {
        let moves = game.position().legal_moves();
        last = [last[1], moves[pick(&mut rng, game.position(), &moves, last[0])]];
        game.play(last[1]).unwrap();
        positions.push(*game.position());
    }
    positions
}

#[test]
fn is_legal_accepts_exactly_the_listed_moves() {
    (0..18).flat_map(positions).for_each(|position| assert_is_legal_matches_the_list(&position));
}

#[test]
fn within_a_game_keys_are_equal_exactly_when_feens_are() {
    let mut repeats = 0;
    for seed in 0..180 {
        let (mut by_key, mut by_feen) = (HashMap::new(), HashMap::new());
        for position in positions(seed) {
            let (key, text) = (position.key(), position.to_feen().unwrap());
            let reread = feen(&text);
            assert_eq!((reread.key(), reread.to_feen().unwrap()), (key, text.clone()));
            repeats += u32::from(by_key.contains_key(&key));
            assert_eq!(*by_key.entry(key).or_insert(text.clone()), text);
            assert_eq!(*by_feen.entry(text).or_insert(key), key);
        }
    }
    assert!(repeats > 100, "only {repeats} positions recurred");
}
