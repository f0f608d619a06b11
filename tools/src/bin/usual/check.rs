//! How often a report finds a habit where there is none: in games of many different people of about one rating.

use anyhow::Result;
use chess::Side;
use chess::coach::messages::Argument;
use chess::coach::{Message, Report};
use chess::pgn::Record;

use crate::reviews::rating;

const REPORTS: u32 = 200;
const RATING_SLACK: u32 = 200;

pub fn run(records: &[Record]) -> Result<()> {
    let mut players = Vec::new();
    for (record, side) in records.iter().flat_map(|record| Side::ALL.map(|side| (record, side))) {
        players.push((rating(record, side)?, record, side));
    }
    let mut random = fastrand::Rng::with_seed(1);
    println!("games  rating is off by  of {REPORTS} reports: with a weakness  with any clear difference");
    for (games, rating_error) in [(10, 0), (30, 0), (30, 300)] {
        let (mut with_weakness, mut with_difference) = (0, 0);
        for _ in 0..REPORTS {
            let rating = random.u32(900..2200);
            let mut report = Report::new(rating + rating_error)?;
            random.shuffle(&mut players);
            for &(_, record, side) in players.iter().filter(|it| it.0.abs_diff(rating) <= RATING_SLACK).take(games) {
                report.add_record(record, side, 0)?;
            }
            let messages = report.messages();
            with_weakness += u32::from(says(&messages, "cause", "weakness"));
            with_difference += u32::from(says(&messages, "standing", "better") || says(&messages, "standing", "worse"));
        }
        println!("{games:5}  {rating_error:16}  {with_weakness:31}  {with_difference:25}");
    }
    Ok(())
}

fn says(messages: &[Message], name: &str, word: &'static str) -> bool {
    messages.iter().any(|message| message.argument(name) == Some(&Argument::Keyword(word)))
}
