//! The set of tables, and what a probe makes of written ones.

use std::sync::Arc;

use chess::ErrorKind;
use chess::endgames::{Tablebase, Wdl};

use crate::placements::random_positions;
use crate::support::{START, position, uci};
use crate::writer::{random_table, uniform_table};

const ROOK_TO_MOVE: &str = "8/8/8/3k4/8/8/8/R3K3 w - -";

/// Tables in which the side that the name puts first has this result, whoever is to move.
fn uniform(tables: &[(&str, Wdl)]) -> Tablebase {
    let mut tablebase = Tablebase::new();
    tables.iter().for_each(|&(name, wdl)| tablebase.add(name, uniform_table(name, [wdl, -wdl])).unwrap());
    tablebase
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(outcome: chess::Result<T>, kind: ErrorKind, words: &str) {
    let error = outcome.unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
}

#[test]
fn a_missing_table_is_named() {
    let tablebase = uniform(&[("KRvK.rtbw", Wdl::Win), ("KRvKN.rtbw", Wdl::Draw)]);
    let missing = |fen, name| assert_fails(tablebase.probe(&position(fen)), ErrorKind::MissingTable, name);
    missing(ROOK_TO_MOVE, "KRvK.rtbz");
    missing("8/8/8/3k4/8/1q6/8/R3K3 w - -", "KQvKR.rtbw");
    missing("8/8/8/3k4/8/1n6/8/R3K3 b - -", "KNvK.rtbw");
    missing("8/1pp5/8/3k4/1n6/8/6P1/4K1R1 w - -", "KNPPvKRP.rtbw");
    assert_eq!(Tablebase::new().wdl(&position("8/8/8/3k4/8/8/8/4K3 w - -")), Ok(Wdl::Draw));
}

#[test]
fn what_no_table_holds_is_refused() {
    let tablebase = uniform(&[("KRvK.rtbw", Wdl::Win)]);
    for (text, words) in
        [(START, "seven men"), ("8/8/8/3k4/8/8/8/R3K3 w Q -", "castle"), ("4k^3/8/8/8/8/8/8/R3K^3 / W/w", "Sanki")]
    {
        assert_fails(tablebase.wdl(&position(text)), ErrorKind::Unsupported, words);
        assert_fails(tablebase.probe(&position(text)), ErrorKind::Unsupported, words);
        assert_fails(tablebase.rank_moves(&position(text)), ErrorKind::Unsupported, words);
    }
}

#[test]
fn a_name_may_have_folders_and_any_case() {
    let bytes = uniform_table("KRvK.rtbw", [Wdl::Win, Wdl::Loss]);
    let mut tablebase = Tablebase::new();
    for name in ["KRvK.rtbw", "/a.b/KRvK.rtbw", "C:\\tables\\KRVK.RTBW", "krvk.rtbw"] {
        tablebase.add(name, bytes.clone()).unwrap();
        assert_eq!((tablebase.len(), tablebase.max_pieces()), (1, 3));
    }
    for name in
        ["", "KRvK", "KRvK.zip", "KvK.rtbw", "KvKR.rtbw", "KRQvK.rtbw", "RvK.rtbw", "KQQQQQQvK.rtbw", "KévK.rtbw"]
    {
        assert_fails(tablebase.add(name, bytes.clone()), ErrorKind::InvalidArgument, "KQvKR.rtbw");
    }
}

#[test]
fn a_clone_keeps_the_tables_that_it_had_and_their_bytes() {
    let bytes: Arc<[u8]> = uniform_table("KRvK.rtbw", [Wdl::Win, Wdl::Loss]).into();
    let mut tablebase = Tablebase::new();
    tablebase.add("KRvK.rtbw", bytes.clone()).unwrap();
    let clone = tablebase.clone();
    tablebase.add("KRvK.rtbw", uniform_table("KRvK.rtbw", [Wdl::Draw; 2])).unwrap();
    assert_eq!([&clone, &tablebase].map(|it| it.wdl(&position(ROOK_TO_MOVE)).unwrap()), [Wdl::Win, Wdl::Draw]);
    assert_eq!(Arc::strong_count(&bytes), 2);
    drop(clone);
    assert_eq!(Arc::strong_count(&bytes), 1);
}

#[test]
fn threads_that_race_to_the_first_probe_agree() {
    let fresh = || {
        let mut tablebase = Tablebase::new();
        tablebase.add("KPvK.rtbw", random_table("KPvK.rtbw")).unwrap();
        tablebase
    };
    let answers =
        |tables: &Tablebase| random_positions("KPk", 1).take(500).map(|it| tables.wdl(&it).unwrap()).collect();
    let (expected, shared): (Vec<_>, _) = (answers(&fresh()), fresh());
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| assert_eq!(answers(&shared), expected)))));
}

#[test]
fn a_table_that_is_cut_anywhere_is_refused_by_name() {
    let whole = random_table("KRvK.rtbw");
    for length in 0..whole.len() {
        let mut tablebase = Tablebase::new();
        let added = tablebase.add("KRvK.rtbw", whole[..length].to_vec());
        assert_fails(added.and_then(|()| tablebase.wdl(&position(ROOK_TO_MOVE))), ErrorKind::TableFormat, "KRvK.rtbw");
    }
}

#[test]
fn a_table_under_the_wrong_name_is_refused() {
    for other in ["KQvK.rtbw", "KRvK.rtbz", "KPvK.rtbw", "KRvKR.rtbw"] {
        let mut tablebase = Tablebase::new();
        tablebase.add("KRvK.rtbw", random_table(other)).unwrap();
        assert_fails(tablebase.wdl(&position(ROOK_TO_MOVE)), ErrorKind::TableFormat, "KRvK.rtbw");
    }
}

#[test]
fn captures_and_en_passant_count_beside_what_is_stored() {
    let tablebase = uniform(&[("KRvK.rtbw", Wdl::Win), ("KPvK.rtbw", Wdl::Win), ("KPvKP.rtbw", Wdl::Draw)]);
    let wdl = |fen| tablebase.wdl(&position(fen)).unwrap();
    assert_eq!([wdl("8/8/8/3k4/8/8/8/R3K3 b - -"), wdl("8/8/8/8/8/8/1k6/R3K3 b - -")], [Wdl::Loss, Wdl::Draw]);
    assert_eq!([wdl("k7/8/8/3pP3/8/8/8/K7 w - -"), wdl("k7/8/8/3pP3/8/8/8/K7 w - d6")], [Wdl::Draw, Wdl::Win]);

    // Without the capture it would be stalemate, so it must be played though these tables say that it loses.
    let tablebase = uniform(&[("KQPPvKP.rtbw", Wdl::Draw), ("KQPvKP.rtbw", Wdl::Win)]);
    let wdl = |fen| tablebase.wdl(&position(fen)).unwrap();
    assert_eq!([wdl("k7/2Q5/8/8/5Pp1/6P1/8/7K b - -"), wdl("k7/2Q5/8/8/5Pp1/6P1/8/7K b - f3")], [Wdl::Draw, Wdl::Loss]);
}

#[test]
fn the_clock_turns_a_slow_win_into_a_draw() {
    let tablebase = uniform(&[("KRvK.rtbw", Wdl::Win), ("KRvK.rtbz", Wdl::Win)]);
    let probe = |fen: &str| tablebase.probe(&position(fen)).map(|probe| (probe.result, probe.wdl, probe.dtz)).unwrap();
    assert_eq!(probe("8/8/8/3k4/8/8/8/R3K3 b - - 98 80"), (Wdl::Loss, Wdl::Loss, -2));
    assert_eq!(probe("8/8/8/3k4/8/8/8/R3K3 b - - 99 80"), (Wdl::BlessedLoss, Wdl::Loss, -2));
    // Mate comes before the rule.
    assert_eq!(probe("k6R/8/1K6/8/8/8/8/8 b - - 100 80"), (Wdl::Loss, Wdl::Loss, -1));
    let ranked = tablebase.rank_moves(&position("k7/8/1K6/8/8/8/8/7R w - - 99 80")).unwrap();
    assert_eq!((ranked[0].mv, ranked[0].result, ranked[0].dtz), (uci("h1h8"), Wdl::Win, 1));
    assert!(ranked[1..].iter().all(|other| other.result < Wdl::Win));
}

#[test]
fn a_best_move_needs_only_the_tables_that_prove_it() {
    let tablebase = uniform(&[("KPvK.rtbw", Wdl::Win), ("KQvK.rtbw", Wdl::Win)]);
    let promoting = position("8/P7/8/8/8/8/5k2/K7 w - -");
    assert_fails(tablebase.rank_moves(&promoting), ErrorKind::MissingTable, "KRvK.rtbw");
    assert_eq!(tablebase.best_move(&promoting).map(|best| (best.mv, best.dtz)), Ok((uci("a7a8q"), 1)));
}

#[test]
fn a_winning_capture_makes_the_tables_for_the_others_needless() {
    let either = position("7k/8/8/8/n7/8/8/R1b3K1 w - -");
    for name in ["KRvKB.rtbw", "KRvKN.rtbw"] {
        assert_eq!(uniform(&[(name, Wdl::Win)]).wdl(&either), Ok(Wdl::Win), "{name}");
    }
}
