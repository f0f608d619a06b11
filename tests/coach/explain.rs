use chess::bot::evaluate;
use chess::coach::{Breakdown, threat};
use chess::eval::{Base, MAX_EVALUATION, Weights};
use chess::{ErrorKind, Limits, Strength, evaluate_terms};

use crate::support::{game, strength, varied_games};

fn parts(it: &Breakdown) -> [i32; 6] {
    [it.material, it.hand, it.placement, it.royal_safety, it.structure, it.mobility]
}

#[test]
fn the_parts_add_up_to_the_evaluation() {
    // The classical base is the terms and nothing else, so no residual can hide a term that is wrong.
    for game in varied_games() {
        let classical = strength(|it| it.base = Base::Classical);
        let it = evaluate_terms(game.position(), &classical).unwrap();
        assert_eq!((parts(&it).iter().sum(), it.residual), (evaluate(game.position(), &classical).unwrap(), 0));
    }
}

#[test]
fn each_part_is_what_its_weight_takes_away() {
    let removals: [fn(&mut Weights); 6] = [
        |it| it.material = 0,
        |it| it.hand = 0,
        |it| it.placement = 0,
        |it| it.royal_safety = 0,
        |it| it.structure = 0,
        |it| it.mobility = 0,
    ];
    for game in varied_games() {
        let whole = evaluate_terms(game.position(), &Strength::default()).unwrap();
        let without = |remove: fn(&mut Weights)| evaluate(game.position(), &strength(|it| remove(&mut it.weights)));
        assert_eq!(removals.map(|remove| whole.total - without(remove).unwrap()), parts(&whole));
    }
}

#[test]
fn an_extreme_weight_overflows_no_part() {
    let rook_up = game("4k3/pp6/8/8/8/8/PP6/R3K3 w", "");
    let it = evaluate_terms(rook_up.position(), &strength(|it| it.weights.material = i32::MAX)).unwrap();
    assert!(it.material > MAX_EVALUATION && it.residual < 0 && it.total == MAX_EVALUATION, "{it:?}");
}

#[test]
fn the_threat_is_the_opponents_best_move_after_a_pass() {
    let find =
        |moves| threat(&game("startpos", moves), &Strength::depth(3), &Limits::default(), chess::bot::Hooks::default());
    let mate = find("e4 e5 Bc4 Nc6 Qh5").unwrap();
    assert_eq!((mate.mv.to_string().as_str(), mate.mate_in), ("h5f7", 1));
    assert_eq!(find("e4 f5 Qh5+").unwrap_err().kind(), ErrorKind::NotFound);
}
