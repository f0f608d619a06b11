#[path = "../endgames/writer.rs"]
mod writer;

use chess::endgames::Wdl;

use crate::process::Process;

const MATE_IN_ONE: &str = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1";

#[test]
fn it_lists_its_options() {
    let text = Process::start(&[]).send("\u{feff}uci\r").until("uciok").join("\n");
    for name in [
        "Hash",
        "Threads",
        "MultiPV",
        "Ponder",
        "Move Overhead",
        "UCI_Chess960",
        "UCI_ShowWDL",
        "UCI_LimitStrength",
        "UCI_Elo",
        "SyzygyPath",
    ] {
        assert!(text.contains(&format!("option name {name} type ")), "{name}");
    }
}

#[test]
fn every_form_of_go_answers() {
    let mut engine = Process::start(&[]);
    engine.send(MATE_IN_ONE);
    for limit in [
        "depth 3",
        "depth 0",
        "nodes 500",
        "movetime 10",
        "mate 1",
        "wtime 300 btime 300 winc 5 binc 5 movestogo 9",
        "wtime -4 btime 0",
        "btime 100",
        "depth many",
    ] {
        assert_eq!(engine.send(format!("go {limit}")).until("bestmove").pop().unwrap(), "bestmove a1a8", "{limit}");
    }
    assert!(engine.send("go searchmoves e1d2 depth 2").until("bestmove").pop().unwrap().starts_with("bestmove e1d2"));
    assert_eq!(
        engine.send("position startpos").send("go perft 3").until("Nodes").pop().unwrap(),
        "Nodes searched: 8902"
    );
    assert_eq!(
        engine.send("position startpos moves f2f3 e7e5 g2g4 d8h4").send("go depth 2").until("bestmove"),
        ["info depth 0 score mate 0", "bestmove 0000"]
    );
}

#[test]
fn an_infinite_or_pondering_search_holds_its_move() {
    let mut engine = Process::start(&[]);
    engine.send(MATE_IN_ONE);
    for (go, release) in [
        ("go infinite", "stop"),
        ("go", "stop"),
        ("go ponder wtime 50 btime 50", "ponderhit"),
        ("go ponder depth 1", "stop"),
    ] {
        engine.send("stop").send("ponderhit").send(go).until("score mate 1");
        assert!(engine.send("isready").until("readyok").iter().all(|line| !line.contains("bestmove")), "{go}");
        assert_eq!(engine.send(release).until("bestmove").pop().unwrap(), "bestmove a1a8");
    }
}

#[test]
fn bad_input_is_reported_and_changes_nothing() {
    let mut engine = Process::start(&[]);
    engine.send(MATE_IN_ONE);
    let long = vec![b'x'; 3 << 20];
    let faults: [&[u8]; 6] =
        [b"hello", b"\xff\x00", &long, b"setoption name Hash value much", b"setoption name Nothing", b"go perft 999"];
    for fault in faults {
        assert_eq!(engine.send(fault).until("info string error: ").len(), 1);
    }
    assert_eq!(engine.send("go depth 2").until("bestmove").pop().unwrap(), "bestmove a1a8");
    assert_eq!(engine.send("quit").finish(), (vec![], 0));
}

#[test]
fn options_change_the_search() {
    let mut engine = Process::start(&[]);
    for option in
        ["multipv value 3", "UCI_ShowWDL value true", "UCI_Chess960 value true", "Threads value 2", "Hash value 1"]
    {
        engine.send(format!("setoption name {option}"));
    }
    let lines = engine.send("position startpos").send("go depth 1").until("bestmove");
    assert!(lines.len() == 4 && lines[2].contains("multipv 3") && lines[2].contains(" wdl "), "{lines:?}");
    let castled = engine
        .send("position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1")
        .send("go depth 1 searchmoves e1h1")
        .until("bestmove");
    assert!(castled.last().unwrap().starts_with("bestmove e1h1"));
    engine
        .send("setoption name UCI_LimitStrength value true")
        .send("setoption name UCI_Elo value 800")
        .send("position startpos");
    assert!(engine.send("go depth 9").until("bestmove").iter().all(|line| !line.contains("info depth 9")));
}

#[test]
fn the_end_of_input_lets_a_finite_search_finish_and_stops_an_infinite_one() {
    let (lines, code) = Process::start(&[]).send("go depth 7").send("go infinite").finish();
    assert!(lines.iter().any(|line| line.starts_with("info depth 7")) && code == 0);
    assert_eq!(lines.iter().filter(|line| line.starts_with("bestmove")).count(), 2);
}

fn best_move(engine: &mut Process, go: &str) -> String {
    engine.send(go).until("bestmove").pop().unwrap().split(' ').nth(1).unwrap().to_owned()
}

#[test]
fn after_a_refused_position_go_has_no_move_until_a_good_one_comes() {
    let mut engine = Process::start(&[]);
    let too_long = format!("position startpos moves{}", " g1f3 g8f6 f3g1 f6g8".repeat(60_000));
    for refused in [
        "position",
        "position fen 8/8 w",
        "position fen 4k3/8/8/8/8/8/8/4K2R w Kx - 0 1",
        "position fen 4k3/8/8/8/8/8/8/4K2R black",
        "position startpos e2e4",
        "position startpos moves e2e5",
        "position startpos moves e2e4 e7e9",
        "position startpos moves O-O",
        &too_long,
    ] {
        assert_eq!(best_move(engine.send(MATE_IN_ONE), "go depth 2"), "a1a8");
        let error = engine.send(refused).until("info string error: ").pop().unwrap();
        for _ in 0..2 {
            let answer = engine.send("ucinewgame").send("go depth 2").until("bestmove");
            assert!(answer[0].ends_with(&error["info string error: ".len()..]), "{answer:?}");
            assert_eq!(answer[1], "bestmove 0000", "{refused:.60}");
        }
    }
}

#[test]
fn unknown_words_are_skipped_wherever_they_stand() {
    let mut engine = Process::start(&[]);
    for (command, best) in [
        ("position joho startpos joho2 moves f2f3 e7e5 joho g2g4 joho", "d8h4"),
        ("joho position joho fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1 joho 7", "a1a8"),
        ("position fen joho 6k1/5ppp/8/8/8/8/8/R3K3 b joho Q - joho moves g8h8", "a1a8"),
        ("position fen 7k^/8/6K^1/8/8/8/8/R7 / W/j joho", "a1a8"),
    ] {
        assert_eq!(best_move(engine.send(command), "go joho depth joho 2 joho"), best, "{command}");
    }
    engine.send("setoption joho name MultiPV value joho 2 joho").send("position startpos");
    let lines = engine.send("go nodes depth 3 searchmoves joho a2a3 joho h2h3").until("bestmove");
    let last = &lines[lines.len() - 2];
    assert!(last.starts_with("info depth 3 ") && last.contains("multipv 2"), "{lines:?}");
    assert!(last.contains("pv a2a3") || last.contains("pv h2h3"));
}

#[test]
fn a_number_out_of_range_is_clamped_with_a_note() {
    let mut engine = Process::start(&[]);
    for (value, lines) in [("1000", 20), ("-3", 1), (&"9".repeat(60), 20)] {
        let said = engine.send(format!("setoption name MultiPV value {value}")).send("go depth 1").until("bestmove");
        assert!(said[0].starts_with("info string MultiPV is from 1 to 256"), "{said:?}");
        assert_eq!(said.iter().filter(|line| line.contains(" multipv ")).count(), lines);
    }
}

#[test]
fn a_go_with_only_a_part_of_a_clock_ends_by_itself() {
    let mut engine = Process::start(&[]);
    engine.send("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1");
    for limit in ["winc 100", "binc 100", "movestogo 5", "winc 1 binc 1 movestogo 5"] {
        assert_eq!(best_move(&mut engine, &format!("go {limit}")), "a1a8");
    }
}

#[test]
fn a_full_queue_stops_an_endless_search_and_loses_no_command() {
    let long = format!("debug {}", "x".repeat(1_000_000));
    for (filler, count) in [("debug on", 66_000), (long.as_str(), 17)] {
        let mut engine = Process::start(&[]);
        engine.send(MATE_IN_ONE).send("go infinite").until("score mate 1");
        engine.send(vec![filler; count].join("\n"));
        let lines = engine.until("bestmove");
        assert!(lines[lines.len() - 2].contains("65536 commands or 16 MiB"), "{lines:?}");
        assert_eq!(best_move(engine.send("position startpos moves f2f3 e7e5 g2g4"), "go depth 2"), "d8h4");
    }
}

#[test]
fn syzygy_path_names_the_tables_that_a_search_uses() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("two  spaces");
    std::fs::create_dir_all(&folder).unwrap();
    let table = writer::uniform_table("KRvK.rtbw", [Wdl::Win, Wdl::Loss]);
    std::fs::write(folder.join("KRvK.rtbw"), table).unwrap();

    let mut engine = Process::start(&[]);
    engine.send("position fen 7k/8/8/8/n7/8/8/R3K3 w - - 0 1");
    let mut last_line = |folder: &str| {
        engine.send(format!("setoption name SyzygyPath value {folder}"));
        engine.send("go depth 4").until("bestmove").into_iter().nth_back(1).unwrap()
    };
    // A folder that cannot be read leaves the tables as they were.
    for folder in [folder.to_str().unwrap(), "no/such/folder"] {
        assert!(last_line(folder).contains("score cp 30999 "), "{folder}");
    }
    let without = last_line("<empty>");
    assert!(without.contains(" tbhits 0 ") && !without.contains("30999"), "{without}");

    let folders = std::env::join_paths([folder.join("missing"), folder]).unwrap();
    engine.send(format!("setoption name SyzygyPath value {}", folders.display()));
    let lines = engine.send("go depth 4").until("bestmove");
    assert!(lines[0].starts_with("info string cannot read the folder") && lines[0].contains("missing"), "{lines:?}");
    assert!(lines[lines.len() - 2].contains("score cp 30999 "), "{lines:?}");
}

#[test]
fn readyok_follows_the_work_before_it_but_waits_for_no_running_search() {
    let mut engine = Process::start(&[]);
    for next in ["", "go infinite"] {
        for _ in 0..10 {
            engine.send("go infinite").until("info depth");
            engine.send(format!("stop\nsetoption name MultiPV value 0\nucinewgame\n{next}\nisready"));
            let said = engine.until("readyok").join("\n");
            assert!(said.contains("bestmove") && said.contains("MultiPV is from 1"), "{said}");
            engine.send("stop\nisready").until("readyok");
        }
    }
}

#[test]
fn the_overhead_is_taken_off_a_fixed_time() {
    let mut engine = Process::start(&[]);
    let lines = engine.send("setoption name Move Overhead value 5000\ngo movetime 5000 nodes 100000").until("bestmove");
    let nodes = lines[lines.len() - 2].split(" nodes ").nth(1).unwrap().split(' ').next().unwrap();
    assert!(nodes.parse::<u64>().unwrap() < 50_000, "{lines:?}");
}
