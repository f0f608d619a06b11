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
    let faults: [&[u8]; 9] = [
        b"hello",
        b"\xff\x00",
        &long,
        b"position fen 8/8 w",
        b"position startpos moves e2e5",
        b"position",
        b"setoption name Hash value -1",
        b"setoption name Nothing",
        b"go perft 999",
    ];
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
