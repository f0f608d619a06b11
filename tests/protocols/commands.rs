use crate::process::Process;

#[test]
fn choose_prints_the_move_and_its_score() {
    let (lines, code) = Process::start(&["choose", "startpos", "f3", "e5", "g4", "--depth", "3"]).finish();
    assert_eq!((&lines[..2], code), (&["move: d8h4", "score: mate 1"].map(String::from)[..], 0));
    assert_eq!(Process::start(&["choose", "startpos", "f3", "e5", "g4", "Qh4"]).finish(), (vec![], 1));
}

fn bench_nodes(flags: &[&str]) -> u64 {
    let (lines, _) = Process::start(&[&["bench"], flags].concat()).finish();
    lines[0].split(' ').next().unwrap().parse().unwrap()
}

/// A change to the search or the evaluation changes this count, and needs a match. Any other change must leave it.
#[test]
fn bench_counts_the_nodes_that_identify_the_search() {
    assert_eq!(bench_nodes(&[]), 2_170_866);
}

#[test]
fn bench_takes_a_depth_and_a_strength() {
    assert_ne!(bench_nodes(&["--depth", "4"]), bench_nodes(&["--depth", "4", "--evaluation", "classical"]));
}
