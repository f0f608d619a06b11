//! The contract of `choose`, clause by clause, as `docs/player.md` numbers it.

use std::collections::HashSet;
use std::thread;

use chess::bot::{DEFAULT_NODES, Hooks, MATE_SCORE, assess, choose_with, evaluate};
use chess::eval::{Base, MAX_EVALUATION, Weights};
use chess::{Engine, ErrorKind, Game, Limits, Move, Position, Status, Strength, choose, evaluate_terms};

use crate::support::{FOOLS_MATE, KIWIPETE, at_depth, game, limits, play_out, strength, varied_games};

const STALEMATE: &str = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1";
const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

fn with_contempt(depth: u32, contempt: i32) -> Strength {
    strength(|strength| (strength.max_depth, strength.weights.contempt) = (depth, contempt))
}

#[test]
fn c01_it_fails_exactly_when_there_is_no_move() {
    for over in [game("startpos", FOOLS_MATE), game(STALEMATE, "")] {
        assert_eq!(choose(&over, &Strength::default(), &Limits::default()).unwrap_err().kind(), ErrorKind::NoLegalMove);
    }
    let sanki_cap = Position::from_feen("4k^3/8/8/8/8/8/8/R3K^3 / W/w").unwrap().with_counters(0, 600).unwrap();
    let drawn = [
        game("startpos", &SHUFFLE.repeat(4)),
        game("k7/8/8/8/8/8/8/KB6 w - - 0 1", ""),
        game("k7/8/8/8/8/8/8/KR6 w - - 150 200", ""),
        Game::new(sanki_cap),
    ];
    for game in drawn {
        assert!(game.status().is_over() && game.position().is_legal(at_depth(&game, 3).mv));
    }
}

#[test]
fn c02_depth_one_is_exempt_from_every_limit_and_cheap() {
    let crowded = [
        "3qk3/qqqqqqqq/8/8/8/8/QQQQQQQQ/3QK3 w - - 0 1",
        "k7/pp6/q1q1q1q1/1Q1Q1Q1Q/q1q1q1q1/1Q1Q1Q1Q/6PP/q1Q3NK w - - 0 1",
    ];
    for game in varied_games().into_iter().chain(crowded.map(|fen| game(fen, ""))) {
        let mut stop = || true;
        let stopped =
            choose_with(&game, &Strength::default(), &Limits::default(), Hooks::default().stop_when(&mut stop));
        let starved = choose(&game, &Strength::default(), &Limits::nodes(1)).unwrap();
        assert_eq!((starved.depth, stopped.unwrap().depth), (1, 1));
        assert!(game.position().is_legal(starved.mv) && starved.nodes < 20_000, "{starved:?}");
    }
    let hanging_queen = game("4k3/8/8/7q/8/8/8/4K2R w - - 0 1", "");
    assert_eq!(choose(&hanging_queen, &Strength::default(), &Limits::nodes(1)).unwrap().mv.to_string(), "h1h5");
}

#[test]
fn c02_depth_one_is_cheap_however_many_lines_are_wanted() {
    let game = game("R1I2R2/1ibTI2t/7I/8/5i2/2K^5/T7/3k^3i 4B4F4I4N3R/4b4f4i4n3r J/j", "");
    let mut engine = Engine::new(1024).unwrap();
    for lines in [2, 40, 256] {
        engine.begin(&game, &Strength::default(), &limits(|it| it.lines = lines)).unwrap();
        let found: Vec<_> = engine.lines().collect();
        assert_eq!(found.iter().map(|line| line.mv).collect::<HashSet<_>>().len(), lines as usize);
        assert!(found.is_sorted_by(|better, worse| better.score_cp >= worse.score_cp));
        assert!(found[0].depth == 1 && found[0].nodes < 6_000, "{:?}", found[0]);
    }
}

#[test]
fn c03_the_choice_is_a_pure_function() {
    let search = |game: &Game| choose(game, &strength(|strength| strength.seed = 7), &Limits::nodes(3_000)).unwrap();
    let games = varied_games();
    let first: Vec<_> = games.iter().map(search).collect();
    let mut again =
        thread::scope(|scope| scope.spawn(|| games.iter().rev().map(search).collect::<Vec<_>>()).join().unwrap());
    again.reverse();
    assert_eq!(first, again);

    let rook_ending = game("4k^3/8/8/8/8/8/8/R3K^3 / W/w", "");
    let choices = [(); 3].map(|()| choose(&rook_ending, &Strength::depth(3), &Limits::nodes(50_000)).unwrap());
    assert!(choices.iter().all(|choice| *choice == choices[0] && choice.pv()[0] == choice.mv && choice.depth == 3));
}

#[test]
fn c03_every_set_of_instructions_gives_the_same_choice() {
    for game in varied_games() {
        let on = |cpu| {
            choose(&Game::new(game.position().with_cpu(cpu)), &Strength::default(), &Limits::nodes(2_000)).unwrap()
        };
        let choices: Vec<_> = chess::internals::Cpu::available().map(on).collect();
        assert!(choices.iter().all(|choice| *choice == choices[0]));
    }
}

#[test]
fn c04_should_stop_runs_on_the_calling_thread_every_1024_nodes() {
    let (game, caller) = (game(KIWIPETE, ""), thread::current().id());
    let mut last = at_depth(&game, 1).nodes;
    for calls in 1..40 {
        let mut called = 0;
        let mut stop = || {
            assert_eq!(thread::current().id(), caller);
            called += 1;
            called >= calls
        };
        let choice =
            choose_with(&game, &Strength::default(), &Limits::default(), Hooks::default().stop_when(&mut stop));
        let nodes = choice.unwrap().nodes;
        assert!(called == calls && nodes - last <= 1024, "{calls} calls, {last} then {nodes} nodes");
        last = nodes;
    }
}

#[test]
fn c05_no_limit_at_all_means_the_default_budget() {
    let choice = choose(&game(KIWIPETE, ""), &Strength::default(), &Limits::default()).unwrap();
    assert!((DEFAULT_NODES..DEFAULT_NODES + 400).contains(&choice.nodes), "{}", choice.nodes);
}

#[test]
fn c06_a_seed_picks_among_moves_that_are_proved_equal() {
    let seeded = |game: &Game, seed| {
        choose(game, &strength(|it| (it.max_depth, it.seed) = (4, seed)), &Limits::default()).unwrap()
    };
    let two_mates = game("6k1/5ppp/8/8/8/8/8/R2R2K1 w - - 0 1", "");
    let picks: HashSet<_> = (1..20).map(|seed| seeded(&two_mates, seed).mv.to_string()).collect();
    assert_eq!(picks, ["a1a8", "d1d8"].map(str::to_owned).into());

    // Every other move fails low against the capture, which proves nothing.
    let one_capture = game("4k3/pp6/8/7q/8/8/PP6/4K2R w - - 0 1", "");
    assert!((1..20).all(|seed| seeded(&one_capture, seed).mv.to_string() == "h1h5"));
    for game in varied_games() {
        assert_eq!((1..5).map(|seed| seeded(&game, seed).score_cp).collect::<HashSet<_>>().len(), 1);
    }
    // With no seed, nothing is spent on proving a tie.
    assert!(seeded(&two_mates, 0).nodes < seeded(&two_mates, 1).nodes);
}

#[test]
fn c07_the_games_history_makes_draws_with_contempt_anchored_at_the_root() {
    // Black is a queen down, and Ng8 brings the start position about for the third time.
    let lost = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let played = game(lost, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let mut supplied = Game::new(*played.position());
    assert!(at_depth(&supplied, 4).score_cp < -300);
    supplied.add_earlier_position(played.start(), 2).unwrap();
    for (game, contempt) in [(&played, 0), (&played, 35), (&supplied, -20)] {
        let choice = choose(game, &with_contempt(4, contempt), &Limits::default()).unwrap();
        assert_eq!((choice.mv.to_string().as_str(), choice.score_cp), ("f6g8", -contempt));
    }
    let sanki = Position::from_feen("4k^3/8/8/8/8/8/8/R3K^3 / W/w").unwrap();
    let fide = Position::from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1").unwrap();
    for (position, clock, plies) in [(fide, 97, 200), (fide, 98, 200), (sanki, 97, 200), (sanki, 0, 598)] {
        let game = Game::new(position.with_counters(clock, plies).unwrap());
        assert_eq!(choose(&game, &with_contempt(5, 25), &Limits::default()).unwrap().score_cp, -25);
    }
}

#[test]
fn c07_a_draw_that_nobody_need_claim_is_no_reason_to_give_a_piece_away() {
    for (clock, seed, depth) in [(99, 0, 0), (99, 5, 1), (100, 6, 3), (120, 7, 0), (148, 0, 4)] {
        let game = game(&format!("K7/8/6k1/8/8/1Q6/4q3/8 w - - {clock} 90"), "");
        let choice =
            choose(&game, &strength(|it| (it.seed, it.max_depth) = (seed, depth)), &Limits::default()).unwrap();
        let after = game.position().play(choice.mv).unwrap();
        assert!(after.legal_moves().iter().all(|mv| after.piece_at(mv.to()).is_none()), "{choice:?}");
        assert_eq!(choice.score_cp, 0);
    }
    // Where the game goes on, so does the attempt to win it.
    let mut unclaimed = game("8/8/8/3k4/8/8/8/Q3K3 w - - 100 90", "");
    play_out(&mut unclaimed, [&Strength::default(); 2], &Limits::default(), 50);
    assert_eq!(unclaimed.status(), Status::Checkmate);
}

#[test]
fn c07_a_draw_by_the_path_never_enters_the_table() {
    let mut engine = Engine::new(1024).unwrap();
    let mut score = |fen| {
        engine.search(&game(fen, ""), &Strength::depth(5), &Limits::default(), Hooks::default()).unwrap().score_cp
    };
    assert_eq!(score("4k3/8/8/8/8/8/8/Q3K3 w - - 96 200"), 0);
    assert!(score("4k3/8/8/8/8/8/8/Q3K3 w - - 0 200") > 500);
}

#[test]
fn c08_the_evaluation_is_one_function_of_the_weights() {
    type Weight = fn(&mut Weights) -> &mut i32;
    let weights: [Weight; 6] = [
        |w| &mut w.material,
        |w| &mut w.hand,
        |w| &mut w.placement,
        |w| &mut w.royal_safety,
        |w| &mut w.structure,
        |w| &mut w.mobility,
    ];
    let mut is_ever_felt = [false; 6];
    for game in varied_games() {
        let classical = strength(|it| it.base = Base::Classical);
        let parts = evaluate_terms(game.position(), &classical).unwrap();
        let terms = [parts.material, parts.hand, parts.placement, parts.royal_safety, parts.structure, parts.mobility];
        assert_eq!(evaluate(game.position(), &classical).unwrap(), terms.iter().sum());
        for (index, plain) in (0..6).flat_map(|index| [(index, classical), (index, Strength::default())]) {
            for percent in [0, 300] {
                let mut bent = plain;
                *weights[index](&mut bent.weights) = percent;
                let change = evaluate(game.position(), &bent).unwrap() - evaluate(game.position(), &plain).unwrap();
                assert_eq!(change, (percent - 100) / 100 * terms[index]);
                is_ever_felt[index] |= change != 0;
            }
        }
    }
    assert_eq!(is_ever_felt, [true; 6]);
}

#[test]
fn c08_no_weight_or_contempt_reaches_the_mate_range() {
    for (extreme, moves) in [
        (i32::MAX, "e4 d5 exd5"),
        (i32::MIN, "e4 d5 exd5"),
        (i32::MAX, &SHUFFLE.repeat(2)),
        (i32::MIN, &SHUFFLE.repeat(2)),
    ] {
        let strength = strength(|it| {
            (it.max_depth, it.weights.material, it.weights.mobility, it.weights.contempt) =
                (2, extreme, extreme, extreme)
        });
        let choice = choose(&game("startpos", moves), &strength, &Limits::default()).unwrap();
        assert!(choice.score_cp.abs() <= MAX_EVALUATION && choice.mate_in == 0, "{choice:?}");
    }
}

#[test]
fn c09_the_line_is_legal_and_starts_with_the_move() {
    for (game, hash_kb) in varied_games().iter().flat_map(|game| [(game, 0), (game, 1), (game, 1024)]) {
        let choice = choose(game, &strength(|it| it.hash_kb = hash_kb), &Limits::nodes(4_000)).unwrap();
        assert_eq!(choice.pv()[0], choice.mv);
        choice.pv().iter().try_fold(*game.position(), |position, &mv| position.play(mv)).unwrap();
    }
}

#[test]
fn c09_scores_are_the_movers_and_mates_count_moves() {
    let ladder = "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1";
    let (mating, mated) = (at_depth(&game(ladder, ""), 8), at_depth(&game(ladder, "Ra7"), 8));
    assert_eq!(
        (mating.mate_in, mating.score_cp, mated.mate_in, mated.score_cp),
        (2, MATE_SCORE - 3, -1, 2 - MATE_SCORE)
    );
    let ahead = at_depth(&game("startpos", "e4 e5 Qh5 Nc6 Qxe5+ Nxe5 a3"), 4);
    assert!(ahead.score_cp > 300 && ahead.mate_in == 0);
}

#[test]
fn c09_no_memory_turns_the_table_off() {
    let games = varied_games();
    let mut sees_further = 0;
    for game in &games {
        let [off, on] = [0, 64]
            .map(|kb| choose(game, &strength(|it| (it.max_depth, it.hash_kb) = (10, kb)), &Limits::default()).unwrap());
        assert!(off.hash_permille == 0 && on.hash_permille > 0, "{off:?} {on:?}");
        // Node counts would not show the table at work: without its moves every node is reduced, and none extended.
        sees_further += usize::from(on.selective_depth > off.selective_depth);
    }
    assert!(sees_further >= games.len() * 2 / 3, "{sees_further} of {}", games.len());
}

#[test]
fn c10_full_strength_plays_what_it_scores_highest_and_a_level_still_scores_every_move() {
    let (mut engine, all) = (Engine::new(1024).unwrap(), limits(|it| (it.lines, it.max_nodes) = (256, 2_000)));
    for (game, level) in varied_games().iter().zip([1, 0, 9, 14, 0].into_iter().cycle()) {
        let strength = Strength::at_level(level).unwrap().with_seed(5).with_style(chess::Style::Attacking);
        let choice = engine.search(game, &strength, &all, Hooks::default()).unwrap();
        let lines: Vec<_> = engine.lines().collect();
        assert_eq!((lines.len(), lines[0]), (game.position().legal_moves().len(), choice));
        assert!(level > 0 || lines.iter().all(|line| line.score_cp <= choice.score_cp), "{lines:?}");
    }
}

#[test]
fn c11_assess_scores_finished_games_too() {
    let assessed = |game: &Game| assess(game, &Strength::depth(3), &Limits::default(), Hooks::default()).unwrap();
    let mut resigned = game("startpos", "");
    assert_eq!(assessed(&resigned), at_depth(&resigned, 3));
    resigned.resign(chess::Side::Black).unwrap();
    for (game, score) in [(game("startpos", FOOLS_MATE), -MATE_SCORE), (game(STALEMATE, ""), 0), (resigned, MATE_SCORE)]
    {
        assert_eq!((assessed(&game).mv, assessed(&game).score_cp), (Move::NONE, score));
    }
}
