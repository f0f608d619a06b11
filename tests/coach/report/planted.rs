//! A habit that is planted in an opponent is found in its games.

use chess::bot::people::predict_moves;
use chess::coach::Report;
use chess::pgn::Record;
use chess::{Game, Limits, Move, PieceKind, Position, Review, Side, Strength, choose};

use super::{lessons, text};

const RATING: u32 = 1400;
/// The games are cut short and reviewed lightly, to keep the test quick.
const PLIES: usize = 50;
const REVIEW_NODES: u64 = 1000;

fn worth(kind: PieceKind) -> u32 {
    match kind {
        PieceKind::Pawn => 1,
        PieceKind::Knight | PieceKind::Bishop => 3,
        _ => 5,
    }
}

/// Whether a piece goes where it is safe, and attacks two that are worth more or have no defender.
fn is_fork(position: &Position, mv: Move) -> bool {
    let (after, enemy) = (position.play(mv).unwrap(), !position.side_to_move());
    let actor = after.piece_at(mv.to()).unwrap();
    let targets = (actor.attacks(mv.to(), after.occupied()) & after.occupied_by(enemy)).into_iter().filter(|&square| {
        let kind = after.piece_at(square).unwrap().kind;
        let is_loose = kind != PieceKind::Pawn && after.attackers(square, enemy).is_empty();
        kind == PieceKind::King || worth(kind) > worth(actor.kind) || is_loose
    });
    targets.count() >= 2 && after.attackers(mv.to(), enemy).is_empty()
}

fn plain(game: &Game, seed: u64) -> Move {
    choose(game, &Strength::rated(RATING).with_seed(seed), &Limits::default()).unwrap().mv
}

/// It never plays a fork, and walks into one whenever a move that gives nothing else away does.
fn overlooking_forks(game: &Game, seed: u64) -> Move {
    let (position, usual) = (game.position(), plain(game, seed));
    let allows_fork = |&mv: &Move| {
        let after = position.play(mv).unwrap();
        let is_quiet = |reply| after.exchange_value(reply).unwrap() <= 0;
        let replies = after.legal_moves();
        replies.iter().any(|&reply| is_fork(&after, reply)) && replies.iter().copied().all(is_quiet)
    };
    let natural = predict_moves(game, RATING).unwrap().into_iter().map(|it| it.mv);
    let mut others = natural.clone().filter(|&mv| !is_fork(position, mv));
    let careless = others.clone().find(allows_fork).filter(|_| position.exchange_value(usual).unwrap() <= 0);
    careless.or_else(|| others.next().filter(|_| is_fork(position, usual))).unwrap_or(usual)
}

/// The reports on 30 and on 60 games of a player that meets itself, so that each record is two of its games.
fn reports_on(player: fn(&Game, u64) -> Move) -> [Report; 2] {
    let mut reports = [(); 2].map(|()| Report::new(RATING).unwrap());
    for number in 1..=30 {
        let mut game = Game::default();
        while game.outcome().is_none() && game.ply() < PLIES {
            game.play(player(&game, u64::from(2 * number) + game.ply() as u64 % 2)).unwrap();
        }
        let mut record = Record::from_game(&game).unwrap();
        let mut review = Review::new(&game, &Strength::default(), &Limits::nodes(REVIEW_NODES)).unwrap();
        while !review.step().unwrap() {}
        review.annotate(&mut record).unwrap();
        for report in &mut reports[usize::from(number > 15)..] {
            Side::ALL.into_iter().for_each(|side| report.add_record(&record, side, number).unwrap());
        }
    }
    reports
}

/// Twice the usual rate comes first after 30 games, but may take more to be beyond chance.
#[test]
fn an_opponent_that_overlooks_forks_is_told_so_first() {
    let [early, late] = reports_on(overlooking_forks);
    assert_eq!(lessons(&early)[0].0, "forks", "{}", text(&early));
    assert_eq!(early.exercises().iter().filter(|exercise| exercise.lesson == 0).count(), 3);
    assert_eq!(lessons(&late)[0], ("forks", "weakness"), "{}", text(&late));
}

#[test]
fn a_plain_opponent_is_not() {
    for report in reports_on(plain) {
        let lessons = lessons(&report);
        let is_silent = lessons[0].0 != "forks" && !lessons.contains(&("forks", "weakness"));
        assert!(lessons.len() == 3 && is_silent, "{}", text(&report));
    }
}
