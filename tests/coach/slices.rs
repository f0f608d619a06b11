//! A review, and a search for puzzles, in steps of a few nodes.

use chess::coach::Puzzle;
use chess::{Game, Limits, Review, Strength};

use crate::support::{game, varied_games};

/// Games with blunders, mates and repetitions, and the first random moves of Chess960 and of Sanki.
fn games() -> Vec<Game> {
    let mut games = vec![
        game("startpos", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"),
        game("r3k3/pp3ppp/N7/3N4/8/8/P4PPP/6K1 w", "Nac7+ Kd8 Nb5 Ke8 Nbc7+ Kd8 Nb5 Ke8 Ndc7+ Kd8 Nxa8"),
    ];
    games.extend(varied_games().into_iter().filter(|game| game.ply() == 10).step_by(5));
    games
}

/// Completes a review, and gives the nodes of its largest step.
fn complete(review: &mut Review, step_nodes: u64) -> u64 {
    review.set_step_nodes(step_nodes);
    let (mut largest, mut is_complete) = (0, false);
    while !is_complete {
        let (nodes, verdicts) = (review.nodes(), review.verdicts().len());
        is_complete = review.step().unwrap();
        assert!(review.verdicts().len() - verdicts <= 1);
        largest = largest.max(review.nodes() - nodes);
    }
    largest
}

#[track_caller]
fn assert_slices_change_nothing(game: &Game, strength: &Strength, limits: &Limits, budgets: &[u64]) {
    let mut whole = Review::new(game, strength, limits).unwrap();
    complete(&mut whole, 0);
    for &budget in budgets {
        let mut sliced = Review::new(game, strength, limits).unwrap();
        let largest = complete(&mut sliced, budget);
        assert_eq!(sliced.verdicts(), whole.verdicts(), "{game} in steps of {budget}");
        assert_eq!((sliced.nodes(), sliced.story()), (whole.nodes(), whole.story()));
        // A smaller budget may be less than depth 1 takes.
        assert!(budget < 500 || largest <= budget + 400, "a step of {largest} nodes for {budget} in {game}");
    }
}

#[test]
fn a_sliced_review_gives_the_verdicts_of_an_unsliced_one() {
    for game in games() {
        assert_slices_change_nothing(&game, &Strength::default(), &Limits::nodes(2_000), &[1, 77, 500, 3_000]);
        assert_slices_change_nothing(&game, &Strength::depth(4), &Limits::default(), &[1, 500, 17_000]);
    }
}

#[test]
fn slices_change_no_verdict_under_the_default_limits() {
    let blunder = game("r2k4/p5pp/8/3N4/8/8/P3P1PP/4K3 w", "h3 Ke8");
    assert_slices_change_nothing(&blunder, &Strength::default(), &Limits::default(), &[1_000, 40_000]);
}

#[test]
fn a_review_can_change_its_budget_and_its_thread_in_the_middle_of_a_move() {
    let new = || Review::new(&games()[0], &Strength::default(), &Limits::nodes(2_000)).unwrap();
    let (mut whole, mut moved) = (new(), new());
    complete(&mut whole, 0);
    moved.set_step_nodes(500);
    assert!(!moved.step().unwrap() && moved.verdicts().is_empty());
    let finish = move || {
        complete(&mut moved, 0);
        moved
    };
    assert_eq!(std::thread::spawn(finish).join().unwrap().verdicts(), whole.verdicts());
}

#[test]
fn a_review_keeps_what_its_searches_have_learnt() {
    let (mut game, strength, limits) = (games().remove(0), Strength::depth(7), Limits::default());
    let mut review = Review::new(&game, &strength, &limits).unwrap();
    complete(&mut review, 0);
    let mut nodes_of_single_moves = 0;
    while let Ok(mv) = game.undo() {
        let mut single = Game::new(*game.position());
        single.play(mv).unwrap();
        let mut review = Review::new(&single, &strength, &limits).unwrap();
        complete(&mut review, 0);
        nodes_of_single_moves += review.nodes();
    }
    assert!(review.nodes() < nodes_of_single_moves, "{} {nodes_of_single_moves}", review.nodes());
}

#[test]
fn a_sliced_search_for_puzzles_finds_those_of_single_calls_and_changes_no_verdict() {
    let (strength, limits) = (Strength::default(), Limits::nodes(3_000));
    for mut game in games().into_iter().take(2) {
        let [mut plain, mut sliced] = [(); 2].map(|()| Review::new(&game, &strength, &limits).unwrap());
        complete(&mut plain, 0);
        sliced.set_step_nodes(700);
        let mut is_complete = false;
        while !is_complete {
            is_complete = sliced.step().unwrap();
            let nodes = sliced.nodes();
            is_complete &= sliced.step_puzzles().unwrap();
            assert!(sliced.nodes() - nodes <= 700 + 400);
        }
        let mut find = |ply| game.go_to(ply).and_then(|_| Puzzle::find(&game, &strength, &limits, None)).unwrap();
        let mut expected: Vec<_> = (0..=sliced.length()).map(&mut find).collect();
        // What is left of a solution is no puzzle of its own.
        for ply in 0..expected.len() {
            let is_rest =
                |it: &Puzzle| expected[..ply].iter().flatten().any(|of| of.solution().ends_with(it.solution()));
            expected[ply] = expected[ply].filter(|it| !is_rest(it));
        }
        assert!(expected.iter().any(Option::is_some));
        assert_eq!((sliced.puzzles(), sliced.verdicts()), (&expected[..], plain.verdicts()));
    }
}
