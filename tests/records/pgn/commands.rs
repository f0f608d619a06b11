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
    for (value, score_cp, mate_in) in values {
        assert_eq!(read(value), Some((score_cp, mate_in)), "{value}");
    }
    for value in ["", "#0", "#", "-", "1e9", "99999999", "1.5,deep", "nan"] {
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
