//! Arrows, evaluations, times and plain text in one comment.

use std::time::Duration;

use chess::pgn::{Arrow, Color, Evaluation, NodeId, Record};

use super::support::{assert_survives_a_write, record};
use crate::support::square;

const MOVE: NodeId = NodeId(1);

fn commented(comment: &str) -> Record {
    record(format!("1. e4 {{{comment}}} *"))
}

pub fn arrow(from: &str, to: &str, color: Color) -> Arrow {
    Arrow { from: square(from), to: square(to), color }
}

#[test]
fn each_note_is_read_and_set_without_disturbing_the_others() {
    let mut record =
        commented("Good [%csl Rd5][%cal Ge2e4,\nBa1h8] move [%eval -1.5,22] [%emt 0:00:07] [%clk 1:00:00] [%x y]");
    let node = record.last();
    let arrows = [arrow("d5", "d5", Color::Red), arrow("e2", "e4", Color::Green), arrow("a1", "h8", Color::Blue)];
    assert!(node.arrows().eq(arrows));
    assert_eq!(node.evaluation(), Some(Evaluation { score_cp: -150, mate_in: 0, depth: 22 }));
    assert_eq!((node.elapsed(), node.text()), (Some(Duration::from_secs(7)), b"Good move".to_vec()));

    record.set_arrows(MOVE, &[arrow("g1", "f3", Color::Yellow), arrows[0], arrows[0]]).unwrap();
    record.set_evaluation(MOVE, Evaluation { score_cp: -5, mate_in: 0, depth: 0 }).unwrap();
    record.set_elapsed(MOVE, Duration::from_millis(10_250)).unwrap();
    record.remove_command(MOVE, "clk").unwrap();
    let comment = |record: &Record| String::from_utf8(record.last().comment().to_vec()).unwrap();
    assert_eq!(comment(&record), "Good [%csl Rd5][%cal Yg1f3] move [%eval -0.05] [%emt 0:00:10.25] [%x y]");
    record.set_text(MOVE, "Fine").unwrap();
    record.set_arrows(MOVE, &[]).unwrap();
    assert_eq!(comment(&record), "[%eval -0.05] [%emt 0:00:10.25] [%x y] Fine");
}

#[test]
fn evaluations_are_read_as_programs_write_them() {
    let read =
        |value: &str| commented(&format!("[%eval {value}]")).last().evaluation().map(|it| (it.score_cp, it.mate_in));
    let values =
        [("0.17", 17, 0), ("+3", 300, 0), ("-.5", -50, 0), ("-0.126", -13, 0), ("#-2", 0, -2), ("#+4,30", 0, 4)];
    let others =
        [("-#2", 0, -2), ("+#4", 0, 4), ("-M1", 0, -1), ("M3", 0, 3), ("0.16/16", 16, 0), ("- 0.5,\n9", -50, 0)];
    let chessbase = [("14,24", 14, 0), ("-230,0", -230, 0), ("32762,21", 0, 5), ("-32766,1", 0, -1)];
    for (value, score_cp, mate_in) in values.into_iter().chain(others).chain(chessbase) {
        assert_eq!(read(value), Some((score_cp, mate_in)), "{value}");
    }
    for (value, depth) in [("14,24", 24), ("0.16/16", 16)] {
        assert_eq!(commented(&format!("[%eval {value}]")).last().evaluation().unwrap().depth, depth);
    }
    for value in ["", "32767,0", "#0", "#", "-", "1e9", "99999999", "1.5,deep", "nan"] {
        assert_eq!(read(value), None, "{value}");
    }
    let (mut record, lowest) = (commented(""), Evaluation { score_cp: i32::MIN, mate_in: 0, depth: u32::MAX });
    record.set_evaluation(MOVE, lowest).unwrap();
    assert_eq!(record.last().evaluation(), Some(lowest));
}

#[test]
fn typed_text_never_becomes_a_command() {
    let mut record = commented("[%clk 0:01:00]");
    for text in ["[%eval #1] } [%cal Ra1a8]", "half a [%clk", "100% [sure]", ""] {
        record.set_text(MOVE, text).unwrap();
        record.set_clock(MOVE, Duration::from_secs(9)).unwrap();
        let node = record.last();
        assert_eq!((node.text(), node.evaluation(), node.arrows().count()), (text.into(), None, 0));
        assert_eq!(node.clock(), Some(Duration::from_secs(9)));
        assert_survives_a_write(&record);
    }
}

#[test]
fn a_command_is_read_wherever_its_line_was_wrapped() {
    let record = commented("[%emt 0:\n00:22] [%clk\n1: 02:03] [%cal Ge2\ne4]");
    let node = record.last();
    assert_eq!((node.elapsed(), node.clock()), (Some(Duration::from_secs(22)), Some(Duration::from_secs(3723))));
    assert!(node.arrows().eq([arrow("e2", "e4", Color::Green)]));
}

#[test]
fn brackets_in_quotation_marks_belong_to_their_command() {
    let mut record = commented(r#"Look [%tqu "En","find [it]"] [%size 5"] here [%clk 0:00:09]"#);
    assert_eq!((record.last().text(), record.last().clock()), (b"Look here".to_vec(), Some(Duration::from_secs(9))));
    record.set_text(MOVE, "Now").unwrap();
    assert_eq!(record.last().comment(), br#"[%tqu "En","find [it]"] [%size 5"] [%clk 0:00:09] Now"#);
}

#[test]
fn arrows_of_other_colours_outlast_a_change_of_the_rest() {
    let mut record = commented("[%cal Od8e7,Bg7g6,Ca1a2][%csl Pe4]");
    record.set_arrows(MOVE, &[arrow("e2", "e4", Color::Green)]).unwrap();
    assert_eq!(record.last().comment(), b"[%csl Pe4][%cal Ge2e4,Od8e7,Ca1a2]");
}

#[test]
fn the_arrows_of_chess_com_are_read_and_edited_in_place() {
    let first = "e2e4;keyPressed;none;from;e2;opacity;0.8;to;e4;persistent;false";
    let second = "g1f3;color;#c93430;from;g1;opacity;0.8;to;f3;persistent;false";
    let circle = "[%c_highlight d4;keyPressed;shift;opacity;0.8;square;d4;persistent;false]";
    let mut record = commented(&format!("[%c_arrow\n{first},{second}]{circle}"));
    let drawn = [arrow("e2", "e4", Color::Yellow), arrow("g1", "f3", Color::Red), arrow("d4", "d4", Color::Green)];
    assert!(record.last().arrows().eq(drawn));
    record.set_arrows(MOVE, &[drawn[0], drawn[2], arrow("a2", "a3", Color::Blue)]).unwrap();
    assert_eq!(record.last().comment(), format!("[%cal Ba2a3] [%c_arrow {first}]{circle}").as_bytes());
}
