//! Removing, reordering and merging lines.

use chess::ErrorKind;
use chess::pgn::{NodeId, Record};

use super::support::{movetext, record, written};
use crate::support::uci;

/// Its nodes are numbered as they are written: e4 is 1, d4 is 2, and so on.
const TREE: &str = "1. e4 (1. d4 d5 (1... f5 2. g3)) (1. c4) 1... e5 *";

fn edited(edit: fn(&mut Record, NodeId) -> chess::Result<()>, node: u32) -> String {
    let mut record = record(TREE);
    edit(&mut record, NodeId(node)).unwrap();
    movetext(&record)
}

#[test]
fn each_edit_gives_the_tree_that_it_names() {
    assert_eq!(edited(Record::remove_node, 1), "1. d4 (1. c4) 1... d5 (1... f5 2. g3) *");
    assert_eq!(edited(Record::remove_node, 2), "1. e4 (1. c4) 1... e5 *");
    assert_eq!(edited(Record::truncate, 2), "1. e4 (1. d4) (1. c4) 1... e5 *");
    assert_eq!(edited(Record::truncate, 0), "*");
    assert_eq!(edited(Record::promote_node, 6), "1. e4 (1. c4) (1. d4 d5 (1... f5 2. g3)) 1... e5 *");
    assert_eq!(edited(Record::demote_node, 1), "1. d4 (1. e4 e5) (1. c4) 1... d5 (1... f5 2. g3) *");
    assert_eq!(edited(Record::make_main_line, 5), "1. d4 (1. e4 e5) (1. c4) 1... f5 (1... d5) 2. g3 *");
    assert_eq!(
        [edited(Record::promote_node, 1), edited(Record::demote_node, 6), edited(Record::make_main_line, 0)],
        [TREE; 3]
    );
}

#[test]
fn other_nodes_keep_their_numbers_and_a_removed_one_is_never_found_again() {
    let mut record = record(TREE);
    record.remove_node(NodeId(2)).unwrap();
    assert_eq!(record.add_move(NodeId::ROOT, uci("d2d4")), Ok(NodeId(8)));
    let copy = record.try_clone().unwrap();
    let moves =
        (1..10).map(|id| copy.node(NodeId(id)).map_or("-".to_owned(), |node| node.played().unwrap().to_string()));
    assert_eq!(moves.collect::<Vec<_>>().join(" "), "e2e4 - - - - c2c4 e7e5 d2d4 -");
    let refusals =
        [record.remove_node(NodeId(2)), record.set_comment(NodeId(5), "x"), record.remove_node(NodeId::ROOT)];
    assert_eq!(
        refusals.map(|it| it.unwrap_err().kind()),
        [ErrorKind::NotFound, ErrorKind::NotFound, ErrorKind::InvalidArgument]
    );
}

#[test]
fn the_comment_before_a_promoted_move_is_kept() {
    let mut record = record("{Intro} 1. e4 ({Better is} 1. d4 d5) *");
    record.promote_node(NodeId(2)).unwrap();
    assert_eq!(record.node(NodeId(2)).unwrap().comment_before(), b"Better is");
    assert_eq!(movetext(&record), "{ Intro ¶ Better is } 1. d4 (1. e4) 1... d5 *");
    record.demote_node(NodeId(2)).unwrap();
    assert_eq!(movetext(&record), "{ Intro } 1. e4 ({ Better is } 1. d4 d5) *");
}

#[test]
fn a_merge_adds_only_what_is_lacking() {
    let mut ours = record("[White \"A\"] 1. e4! {[%eval 0.3] [%cal Ge4e5] Best by\ntest} e5 {no} *");
    let theirs = "[White \"B\"] 1. d4 ({or} 1. e4! $14 {[%eval 9] [%clk 0:01:00] [%csl Rd5] Best\nby test} c5 (1... e5 {not bad} 2. Nf3)) 1-0";
    let expected = "{ or } 1. e4 $1 $14 { [%eval 0.3] [%cal Ge4e5] Best by test [%clk 0:01:00] [%csl Rd5] } (1. d4) \
                    1... e5 { no ¶ not bad } (1... c5) 2. Nf3 *";
    for _ in 0..2 {
        ours.merge(&record(theirs)).unwrap();
        assert_eq!((movetext(&ours).as_str(), ours.tag("White")), (expected, Some(&b"A"[..])));
    }
    let other_start = record("[FEN \"4k3/8/8/8/8/8/8/4K3 w\"] *");
    assert_eq!(ours.merge(&other_start).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_move_that_is_given_twice_is_merged_as_two() {
    let twice = record("1. e4 (1. e4 e5) *");
    for mut ours in [twice.clone(), record("*")] {
        ours.merge(&twice).unwrap();
        assert_eq!(written(&ours), written(&twice));
    }
}

/// A record's debug text shows all that it holds, dead or alive.
#[test]
fn a_day_of_edits_leaves_nothing_behind() {
    let (mut record, comment) = (record(TREE), "a long thought ".repeat(100));
    // More nodes and more text than a record may hold at once.
    for round in 0..260_000 {
        let first = record.add_move(NodeId(7), uci("g1f3")).unwrap();
        let second = record.add_move(first, uci("b8c6")).unwrap();
        if round % 5 == 0 {
            record.set_comment(second, &comment).unwrap();
        }
        record.remove_node(first).unwrap();
    }
    assert!(movetext(&record) == TREE && format!("{record:?}").len() < 30_000);
}
