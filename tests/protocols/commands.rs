use crate::process::Process;

#[test]
fn choose_prints_the_move_and_its_score() {
    let (lines, code) = Process::start(&["choose", "startpos", "f3", "e5", "g4", "--depth", "3"]).finish();
    assert_eq!((&lines[..2], code), (&["move: d8h4", "score: mate 1"].map(String::from)[..], 0));
    assert_eq!(Process::start(&["choose", "startpos", "f3", "e5", "g4", "Qh4"]).finish(), (vec![], 1));
}

#[test]
fn predict_prints_each_move_with_its_chance_and_the_likeliest_first() {
    let (lines, code) = Process::start(&["predict", "startpos", "e4", "d5", "--rating", "1200"]).finish();
    let rows: Vec<Vec<&str>> = lines.iter().map(|line| line.split_whitespace().collect()).collect();
    let total: f64 = rows.iter().map(|row| row[1].trim_end_matches('%').parse::<f64>().unwrap()).sum();
    assert_eq!((rows.len(), rows[0][0], total.round(), code), (31, "exd5", 100.0, 0));
    assert_eq!(Process::start(&["predict", "startpos", "f3", "e5", "g4", "Qh4"]).finish(), (vec![], 1));
    assert_eq!(Process::start(&["predict", "startpos", "--rating", "99"]).finish(), (vec![], 2));
}

fn bench_nodes(flags: &[&str]) -> u64 {
    let (lines, _) = Process::start(&[&["bench"], flags].concat()).finish();
    lines[0].split(' ').next().unwrap().parse().unwrap()
}

/// A change to the search or the evaluation changes this count, and needs a match. Any other change must leave it.
#[test]
fn bench_counts_the_nodes_that_identify_the_search() {
    assert_eq!(bench_nodes(&[]), 1_235_431);
}

#[test]
fn bench_takes_a_depth_and_a_strength() {
    assert_ne!(bench_nodes(&["--depth", "4"]), bench_nodes(&["--depth", "4", "--evaluation", "classical"]));
}
