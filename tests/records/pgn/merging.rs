//! What a merge makes of two comments, and that a second one adds nothing.

use chess::ErrorKind;
use chess::pgn::{MAX_COMMENT_LENGTH, NodeId, Record};

use super::support::{movetext, record, written};
use crate::allocator::ASKED;
use crate::support::{random_game, uci};

/// The moves after a merge, which must be the same after another, with or without a save between.
#[track_caller]
fn merged(ours: &str, theirs: &str) -> String {
    let (mut ours, theirs) = (record(ours), record(theirs));
    ours.merge(&theirs).unwrap();
    for mut again in [ours.clone(), record(written(&ours))] {
        again.merge(&theirs).unwrap();
        assert_eq!(written(&again), written(&ours));
    }
    movetext(&ours)
}

#[test]
fn words_are_added_unless_they_are_there_as_whole_sentences() {
    let comments = [
        ("Good move.", "Good move. Idea.", "Good move. Idea."),
        ("Good move. Idea.", "Good\nmove.", "Good move. Idea."),
        ("Not a good move at all", "good move", "Not a good move at all ¶ good move"),
        ("Not a good move", "good move", "Not a good move ¶ good move"),
        ("Never 2. Qh5", "Qh5", "Never 2. Qh5 ¶ Qh5"),
        ("Good move. Idea.", "Good move", "Good move. Idea."),
        ("Good move", "Good move. Idea.", "Good move ¶ Idea."),
        ("Good move. Idea one.", "Good move. Idea two.", "Good move. Idea one. ¶ Idea two."),
        ("好棋。", "好棋。想法。", "好棋。 想法。"),
        ("Black cannot play e.g. Nf6", "Nf6", "Black cannot play e.g. Nf6 ¶ Nf6"),
        ("See Kasparov vs. Karpov", "Karpov", "See Kasparov vs. Karpov ¶ Karpov"),
        ("Nf3! loses", "Nf3! wins", "Nf3! loses ¶ Nf3! wins"),
        ("Play ...Bf5.", "Play ...Bf5. Mine.", "Play ...Bf5. Mine."),
        ("Played in 1990. Plan B.", "Played in 1990. Plan B. Mine.", "Played in 1990. Plan B. Mine."),
        ("Try Nf3! Mine.", "Try Nf3!", "Try Nf3! Mine."),
        ("It weakens the pawn", "It weakens the\npawn Mine.", "It weakens the pawn Mine."),
        ("It weakens the pawn Mine.", "It weakens the pawn", "It weakens the pawn Mine."),
        ("White wins nothing", "White wins", "White wins nothing ¶ White wins"),
        ("a\n\nb", "c\n\nb", "a ¶ b ¶ c"),
        ("[%clk 0:01:00] Good.", "Good. [%clk 0:02:00] Idea.", "[%clk 0:01:00] Good. Idea."),
    ];
    for (ours, theirs, expected) in comments {
        let result = merged(&format!("1. e4 {{{ours}}} *"), &format!("1. e4 {{{theirs}}} *"));
        assert_eq!(result, format!("1. e4 {{ {expected} }} *"));
    }
}

#[test]
fn arrows_of_any_colour_and_unknown_commands_are_added() {
    assert_eq!(merged("1. e4 {[%cal Ge2e4]} *", "1. e4 {[%cal Od2d4,Ge2e4]} *"), "1. e4 { [%cal Ge2e4,Od2d4] } *");
    assert_eq!(merged("1. e4 {[%x a]} *", "1. e4 {[%x b] [%x\na]} *"), "1. e4 { [%x a] [%x b] } *");
}

#[test]
fn two_records_that_are_merged_both_ways_stop_growing() {
    let (mut one, mut other) = (record("1. e4 {a} *"), record("1. e4 {b} *"));
    for _ in 0..13 {
        one.merge(&other).unwrap();
        other.merge(&one).unwrap();
        assert_eq!([&one, &other].map(movetext), ["1. e4 { a ¶ b } *", "1. e4 { b ¶ a } *"]);
        other = record(written(&other));
    }
}

#[test]
fn the_opening_comment_of_a_variation_that_is_our_main_line_comes_once() {
    let theirs = "1. e4 e5 ({Sharper is [%eval 0.3]} 1... c5) *";
    assert_eq!(merged("1. e4 c5 *", theirs), "1. e4 { Sharper is } 1... c5 { [%eval 0.3] } (1... e5) *");
    assert_eq!(merged("1. e4 {ok} c5 *", theirs), "1. e4 { ok ¶ Sharper is } 1... c5 { [%eval 0.3] } (1... e5) *");
}

#[test]
fn an_opening_comment_that_a_save_has_moved_does_not_come_back_at_another_move() {
    let ours = "1. e4 e5 2. Nf3 ({ Instead } 2. f4) *";
    let mut copy = record(ours);
    copy.promote_node(NodeId(4)).unwrap();
    assert_eq!(merged(ours, &written(&copy)), ours);
}

#[test]
fn the_evaluation_that_opens_a_promoted_variation_does_not_pass_to_the_move_before() {
    for (own, score_cp) in [("", None), ("{[%eval 0.20]}", Some(20))] {
        let mut study = record(format!("1. e4 {own} e5 ({{[%eval -3.00] Risky}} 1... f5) *"));
        study.promote_node(NodeId(3)).unwrap();
        let saved = record(written(&study));
        let scores: Vec<_> = saved.main_line().map(|node| node.evaluation().map(|it| it.score_cp)).collect();
        assert_eq!(scores, [score_cp, Some(-300)]);
    }
}

#[test]
fn an_en_passant_square_tells_two_starts_apart_only_if_a_capture_is_legal() {
    let from = |board: &str, square: &str, moves: &str| format!("[FEN \"{board} b KQkq {square} 0 1\"] {moves} *");
    let idle = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR";
    assert_eq!(merged(&from(idle, "e3", "1... e5"), &from(idle, "-", "1... c5")), "1... e5 (1... c5) *");
    let live = "rnbqkbnr/ppp1pppp/8/8/3pP3/8/PPPP1PPP/RNBQKBNR";
    let refusal = record(from(live, "e3", "")).merge(&record(from(live, "-", "")));
    assert_eq!(refusal.unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_merge_that_fails_late_changes_nothing() {
    let mut ours = record("1. e4 {mine} e5 (1... c5 {long}) *");
    ours.set_comment(NodeId(3), "x".repeat(MAX_COMMENT_LENGTH)).unwrap();
    let (before, theirs) = (written(&ours), record("1. e4! {yours} c5 {more} (1... e5 2. Nf3) (1... e6) *"));
    assert_eq!(ours.merge(&theirs).unwrap_err().kind(), ErrorKind::LimitExceeded);
    assert!(written(&ours) == before && ours.last().id() == NodeId(2));
    assert_eq!(Record::add_move(&mut ours, NodeId(1), uci("d7d5")), Ok(NodeId(4)));
}

fn tree_of_random_games(count: u64) -> Record {
    let mut tree = record("*");
    for seed in 0..count {
        tree.merge(&Record::from_game(&random_game(chess::Position::start(), seed, 12)).unwrap()).unwrap();
    }
    tree
}

/// A merge that copied the tree would ask for a hundred times as much.
#[test]
fn ten_times_the_merges_ask_for_about_ten_times_the_memory() {
    let [few, many] = [100, 1_000].map(|count| {
        let before = ASKED.get().1;
        tree_of_random_games(count);
        ASKED.get().1 - before
    });
    assert!(many <= 15 * few, "{few} and {many} bytes");
}

#[test]
fn a_merged_tree_can_be_removed_leaf_by_leaf() {
    let (mut tree, mut removed) = (tree_of_random_games(50), 0);
    while tree.last().id() != NodeId::ROOT {
        assert_eq!(Some(tree.last().id()), tree.main_line().last().map(|node| node.id()));
        tree.remove_node(tree.last().id()).unwrap();
        removed += 1;
    }
    assert!(removed > 500 && movetext(&tree) == "*");
}
