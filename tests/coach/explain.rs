use chess::{ErrorKind, Limits, Strength, evaluate, evaluate_terms, threat};

use crate::support::{game, strength, varied_games};

#[test]
fn the_parts_add_up_to_the_evaluation() {
    for (game, material) in varied_games().iter().zip([100, 0, i32::MAX].into_iter().cycle()) {
        let strength = strength(|it| it.weights.material = material);
        let it = evaluate_terms(game.position(), &strength).unwrap();
        let sum = it.material + it.hand + it.placement + it.royal_safety + it.structure + it.mobility + it.residual;
        assert_eq!([sum, it.total], [evaluate(game.position(), &strength).unwrap(); 2]);
    }
}

#[test]
fn the_threat_is_the_opponents_best_move_after_a_pass() {
    let find =
        |moves| threat(&game("startpos", moves), &Strength::depth(3), &Limits::default(), chess::Hooks::default());
    let mate = find("e4 e5 Bc4 Nc6 Qh5").unwrap();
    assert_eq!((mate.mv.to_string().as_str(), mate.mate_in), ("h5f7", 1));
    assert_eq!(find("e4 f5 Qh5+").unwrap_err().kind(), ErrorKind::NotFound);
}
