use crate::process::Process;

#[test]
fn choose_prints_the_move_and_its_score() {
    let (lines, code) = Process::start(&["choose", "startpos", "f3", "e5", "g4", "--depth", "3"]).finish();
    assert_eq!((&lines[..2], code), (&["move: d8h4", "score: mate 1"].map(String::from)[..], 0));
    assert_eq!(Process::start(&["choose", "startpos", "f3", "e5", "g4", "Qh4"]).finish(), (vec![], 1));
}

#[test]
fn bench_counts_the_same_nodes_each_time() {
    let count = |flags: &[&str]| {
        Process::start(&[&["bench", "--depth", "5"], flags].concat()).finish().0[0]
            .split(' ')
            .next()
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    assert_eq!(count(&[]), count(&[]));
    assert_ne!(count(&[]), count(&["--evaluation", "classical"]));
}
