//! Edits and notes, against python-chess.

use std::time::Duration;

use chess::pgn::{Color, Evaluation, NodeId, Record};

use super::commands::arrow;
use super::peers::python;
use super::support::{record, records};
use crate::support::{shared_data, uci};

/// The same line as `edits.py` prints.
fn tree(record: &Record) -> String {
    let letters =
        |text: &[u8]| text.iter().filter(|it| it.is_ascii_alphanumeric()).map(|&it| char::from(it)).collect::<String>();
    let (mut line, mut pending) = ("tree".to_owned(), Vec::from_iter(record.root().next().map(|node| (node, 1))));
    while let Some((node, ply)) = pending.pop() {
        let mut nags = node.nags().to_vec();
        nags.sort_unstable();
        line += &format!(
            " {ply}:{}:{nags:?}:{}:{}",
            node.played().unwrap(),
            letters(node.comment_before()),
            letters(node.comment())
        );
        pending.extend(
            node.alternative().map(|other| (other, ply)).into_iter().chain(node.next().map(|next| (next, ply + 1))),
        );
    }
    line
}

#[test]
#[ignore = "needs python-chess and ../shared/data"]
fn random_edits_give_the_trees_that_python_chess_gives() {
    let bytes = std::fs::read(shared_data("pgn/linares-2002-annotated.pgn")).unwrap();
    let (mut games, mut game, mut edits) = (records(&bytes), 0, 0);
    for line in python("edits.py", &["edit"], bytes).lines() {
        let (record, mut words) = (&mut games[game], line.split(' '));
        let name = words.next().unwrap();
        if name == "tree" {
            assert_eq!(tree(record), line, "game {game}");
            game += 1;
            continue;
        }
        let id = words.fold(record.root(), |node, rank| node.children().nth(rank.parse().unwrap()).unwrap()).id();
        let edited = match name {
            "promote" => record.promote_node(id),
            "demote" => record.demote_node(id),
            "main" => record.make_main_line(id),
            "remove" => record.remove_node(id),
            "cut" => record.truncate(id),
            mv => record.add_move(id, uci(mv)).map(drop),
        };
        edited.unwrap();
        edits += 1;
    }
    assert!(game == games.len() && edits > 20 * game);
}

#[test]
#[ignore = "needs python-chess"]
fn python_chess_reads_our_notes_and_we_read_its() {
    let (mut ours, [first, second]) = (record("1. e4 {good} e5 *"), [1, 2].map(NodeId));
    let arrows = [arrow("d5", "d5", Color::Red), arrow("e2", "e4", Color::Green), arrow("h1", "a8", Color::Yellow)];
    ours.set_arrows(first, &arrows).unwrap();
    ours.set_evaluation(first, Evaluation { score_cp: -5, mate_in: 0, depth: 20 }).unwrap();
    ours.set_clock(first, Duration::from_millis(3_723_500)).unwrap();
    ours.set_evaluation(second, Evaluation { score_cp: 0, mate_in: -2, depth: 0 }).unwrap();
    ours.set_elapsed(second, Duration::from_secs(61)).unwrap();
    let output = python("edits.py", &["notes"], ours.to_text().unwrap());
    let (read, written) = output.split_at(output.find('[').unwrap());
    assert_eq!(read, "Rd5 Ge2e4 Yh1a8 -5 20 3723.5 None\n#-2 None None 61.0\n");

    let theirs = record(written);
    let node = theirs.node(first).unwrap();
    assert!(node.arrows().eq([arrow("d5", "d5", Color::Yellow), arrow("g1", "f3", Color::Blue)]));
    assert_eq!(node.evaluation(), Some(Evaluation { score_cp: -7, mate_in: 0, depth: 12 }));
    assert_eq!((node.elapsed(), node.text()), (Some(Duration::from_millis(3_500)), b"fine".to_vec()));
    assert_eq!(theirs.last().evaluation(), Some(Evaluation { score_cp: 0, mate_in: -4, depth: 0 }));
}
