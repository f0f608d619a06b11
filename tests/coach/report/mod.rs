//! The report on a player.

mod counts;
mod planted;
mod program;

use chess::coach::messages::Argument;
use chess::coach::{Catalogue, Message, Report};

fn with_id(report: &Report, id: &str) -> Vec<Message> {
    report.messages().into_iter().filter(|message| message.id() == id).collect()
}

fn keyword(message: &Message, name: &str) -> &'static str {
    match message.argument(name) {
        Some(Argument::Keyword(word)) => word,
        other => panic!("{name} is {other:?}"),
    }
}

/// The theme and the cause of each thing to train.
fn lessons(report: &Report) -> Vec<(&'static str, &'static str)> {
    with_id(report, "report-lesson").iter().map(|it| (keyword(it, "theme"), keyword(it, "cause"))).collect()
}

fn text(report: &Report) -> String {
    let english = Catalogue::default();
    Vec::from_iter(report.messages().into_iter().map(|message| english.text(&[message], None))).join("\n")
}
