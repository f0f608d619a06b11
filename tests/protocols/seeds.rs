//! A rated opponent's games differ, unless the host gives a seed.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::process::Process;

/// Twenty plies of self-play, and each seed that the engine announced.
fn uci_game(engine: &mut Process) -> (String, Vec<String>) {
    let (mut moves, mut seeds) = (String::new(), Vec::new());
    for _ in 0..20 {
        let lines = engine.send(format!("position startpos moves{moves}")).send("go nodes 500").until("bestmove");
        seeds.extend(lines.iter().filter_map(|line| Some(line.split_once("Seed is ")?.1.to_owned())));
        match lines.last().unwrap().split(' ').nth(1).unwrap() {
            "0000" => break,
            best => moves += &format!(" {best}"),
        }
    }
    (moves, seeds)
}

fn uci_engine(options: &[&str]) -> Process {
    let mut engine = Process::start(&[]);
    for option in options {
        engine.send(format!("setoption name {option}"));
    }
    engine
}

#[test]
fn over_uci_each_game_has_one_new_seed_which_replays_it() {
    let rated = ["UCI_LimitStrength value true", "UCI_Elo value 1500"];
    for (options, between) in [(&rated[..], "ucinewgame"), (&rated, ""), (&["Level value 5", "Seed value 0"], "")] {
        let mut engine = uci_engine(options);
        let games = [(); 3].map(|()| uci_game(engine.send(between)));
        assert!(games.iter().any(|game| game.0 != games[0].0), "{games:?}");
        assert!(games.iter().all(|game| game.1.len() == 1), "{games:?}");
        engine.send(format!("setoption name Seed value {}", games[0].1[0]));
        for _ in 0..2 {
            assert_eq!(uci_game(engine.send("ucinewgame")), (games[0].0.clone(), vec![]));
        }
    }
}

#[test]
fn a_wrong_guess_in_pondering_begins_no_new_game() {
    let mut engine = uci_engine(&["Level value 5"]);
    engine.send("position startpos\ngo nodes 9\nposition startpos moves e2e4 e7e5\ngo ponder nodes 9\nstop");
    let (lines, _) = engine.send("position startpos moves e2e4 c7c5\ngo nodes 9").finish();
    assert_eq!(lines.iter().filter(|line| line.contains("Seed is")).count(), 1, "{lines:?}");
}

#[test]
fn full_strength_draws_no_seed() {
    let [first, second] = [(); 2].map(|()| uci_game(&mut uci_engine(&[])));
    assert!(first == second && first.1.is_empty());
}

/// How many different first moves a rated opponent makes in 60 games.
fn sei_first_moves(options: Value, is_fresh: bool) -> usize {
    let mut engine = Process::start(&["sei"]);
    engine.send(r#"{"id":1,"op":"hello","versions":[1]}"#).until("done");
    engine.send(json!({"id": 2, "op": "configure", "options": options}).to_string()).until("done");
    let moves = (3..63).map(|id| {
        let request = json!({"id": id, "op": "search", "rules": "sashite.sanki.kernel/1", "fresh": is_fresh,
            "position": "4k^3/8/8/8/8/8/PPPPPPPP/4K^3 / W/w", "strength": {"elo": 800}, "limits": {"nodes": 200}});
        let answer = engine.send(request.to_string()).until("\"done\"").pop().unwrap();
        serde_json::from_str::<Value>(&answer).unwrap()["best"].to_string()
    });
    moves.collect::<HashSet<_>>().len()
}

#[test]
fn over_sei_games_differ_unless_a_seed_is_set() {
    assert!(sei_first_moves(json!({}), true) > 1 && sei_first_moves(json!({"seed": 0}), false) > 1);
    assert_eq!(sei_first_moves(json!({"seed": 7}), true), 1);
}

#[test]
fn choose_draws_a_seed_that_replays_its_move() {
    let choose = |flags: &[&str]| Process::start(&[&["choose", "startpos", "e4"], flags].concat()).finish().0;
    let answers = [(); 30].map(|()| choose(&["--rating", "800"]));
    assert!(answers.iter().any(|lines| lines[0] != answers[0][0]));
    let (drawn, rest) = answers[0].split_last().unwrap();
    assert_eq!(choose(&["--rating", "800", "--seed", drawn.strip_prefix("seed: ").unwrap()]), rest);
}

#[test]
fn over_uci_a_fast_control_does_not_lower_the_rating() {
    let mut engine = uci_engine(&["UCI_LimitStrength value true", "UCI_Elo value 1100"]);
    for seed in 1..=30 {
        engine.send(format!("setoption name Seed value {seed}")).send("position startpos moves e2e4 e7e5 g1f3 b8c6");
        // At this rating one move is sampled, so the time that the search gets cannot change it.
        let [fast, slow] = ["go wtime 2000 btime 2000", "go wtime 600000 btime 600000"]
            .map(|go| engine.send(go).until("bestmove").last().unwrap().split(' ').nth(1).unwrap().to_owned());
        assert_eq!(fast, slow, "seed {seed}");
    }
}
