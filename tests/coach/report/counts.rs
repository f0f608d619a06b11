//! What a report counts and concludes, from records whose verdicts are written here, so that no search can change them.

use std::fmt::Write;

use chess::coach::Report;
use chess::coach::messages::{Argument, MessageKind};
use chess::internals::report::MEASURES;
use chess::pgn::Record;
use chess::{ErrorKind, Position, Side};

use super::{keyword, lessons, text, with_id};
use crate::support::{START, game, random_game};

const FORK: &str = "reason=allows motif=fork ply=0 actor=nc2";
const THREAT: &str = "reason=ignores_threat";
const TRADE: &str = "reason=trade";

/// A game of arbitrary moves, in which the player is White.
#[derive(Clone)]
struct Sketch {
    tags: &'static str,
    opening: &'static str,
    result: &'static str,
    /// White's score from the tenth move on.
    score_cp: i32,
    /// The plies of White's blunders, each with its reason.
    blunders: Vec<(usize, &'static str)>,
    /// White's seconds from the twentieth move on, if the game has clocks.
    late_clock: Option<u32>,
}

const QUIET: Sketch =
    Sketch { tags: "", opening: "", result: "1/2-1/2", score_cp: 0, blunders: Vec::new(), late_clock: None };

impl Sketch {
    fn record(&self, seed: u64) -> Record {
        let mut game = game(START, self.opening);
        let rest = (0..).map(|attempt| random_game(*game.position(), 1000 * seed + attempt, 60 - game.ply()));
        let has_choices = |it: &chess::Game| it.positions().iter().all(|position| position.legal_moves().len() > 1);
        rest.clone().find(has_choices).unwrap().moves().iter().for_each(|&mv| game.play(mv).unwrap());
        let mut text = format!("{}\n", self.tags);
        for (ply, (position, &mv)) in game.positions().iter().zip(game.moves()).enumerate() {
            let score = if ply < 18 { 0 } else { self.score_cp * [1, -1][ply % 2] };
            let other = *position.legal_moves().iter().find(|&&other| other != mv).unwrap_or(&mv);
            let verdict = match self.blunders.iter().find(|it| it.0 == ply) {
                Some((_, reason)) => format!(
                    "class=blunder score={} best={other} best_score={score} loss={} line={mv} {reason}",
                    score - 400,
                    250 + ply
                ),
                None => format!("class=best score={score}"),
            };
            let clock = self.late_clock.map(|late| if ply < 38 { 600 } else { late });
            let clock =
                clock.map(|seconds| format!("[%clk 0:{:02}:{:02}]", seconds / 60, seconds % 60)).unwrap_or_default();
            writeln!(text, "{mv} {{{clock} [%libchess_review 1 played={mv} {verdict} added]}}").unwrap();
        }
        (text + self.result).parse().unwrap()
    }
}

fn blundering(blunders: &[(usize, &'static str)]) -> Sketch {
    Sketch { blunders: blunders.to_vec(), ..QUIET }
}

/// The games are numbered from 100.
fn report(games: &[(usize, Sketch)]) -> Report {
    let mut report = Report::new(1500).unwrap();
    for (sketch, number) in games.iter().flat_map(|(count, sketch)| vec![sketch; *count]).zip(100..) {
        report.add_record(&sketch.record(number.into()), Side::White, number).unwrap();
    }
    report
}

#[track_caller]
fn assert_says(report: &Report, lines: &[&str]) {
    let text = text(report);
    for line in lines {
        // A star stands for a fitted figure.
        let (start, later) = line.split_once('*').unwrap_or((line, ""));
        assert!(text.lines().any(|it| it.starts_with(start) && it.contains(later)), "{line}: {text}");
    }
}

#[test]
fn results_are_counted_by_side_and_by_opening() {
    let sicilian = Sketch { opening: "e4 c5 Nf3 d6 d4 cxd4", ..QUIET };
    let mut report = report(&[
        (2, Sketch { result: "1-0", ..sicilian.clone() }),
        (1, Sketch { result: "0-1", opening: "e4 c5 c3", ..QUIET }),
        (1, Sketch { result: "*", ..sicilian.clone() }),
        (2, Sketch { opening: "e4 e6 d4 d5", ..QUIET }),
    ]);
    report.add_record(&Sketch { result: "1-0", ..sicilian }.record(1), Side::Black, 1).unwrap();
    assert_says(
        &report,
        &[
            "A report on 7 games.",
            "In all: 2 won, 2 drawn, 2 lost. Accuracy 100%",
            "As White: 2 won, 2 drawn, 1 lost.",
            "As Black: 0 won, 0 drawn, 1 lost.",
            "Sicilian Defense, as White: 2 won, 0 drawn, 1 lost.",
        ],
    );
    assert_eq!(with_id(&report, "report-opening").len(), 1);
}

#[test]
fn a_score_is_judged_only_against_rated_opponents_and_by_their_ratings() {
    let standing = |tags| {
        let report = report(&[(30, Sketch { tags, result: "0-1", ..QUIET })]);
        keyword(&with_id(&report, "report-results")[0], "standing")
    };
    assert_eq!(standing("[WhiteElo \"1500\"] [BlackElo \"1500\"]"), "worse");
    assert_eq!(standing("[WhiteElo \"1500\"] [BlackElo \"2100\"]"), "unclear");
    assert_eq!(standing("[WhiteElo \"1500\"] [BlackElo \"?\"]"), "unclear");
}

#[test]
fn wins_that_slipped_and_losses_that_were_saved_are_counted() {
    let report = report(&[
        (2, Sketch { score_cp: 400, result: "1-0", ..QUIET }),
        (14, Sketch { score_cp: 400, ..blundering(&[(58, TRADE)]) }),
        (1, Sketch { score_cp: 400, result: "*", ..QUIET }),
        (1, Sketch { score_cp: 250, ..QUIET }),
        (2, Sketch { score_cp: -400, result: "0-1", ..QUIET }),
        (1, Sketch { score_cp: -400, ..QUIET }),
    ]);
    assert_says(
        &report,
        &["Winning positions that you did not win: 14 of 16", "Losing positions that you saved: 1 of 3"],
    );
}

#[test]
fn time_trouble_is_the_last_tenth_of_the_clock() {
    let timed = |seconds| Sketch { late_clock: Some(seconds), ..blundering(&[(30, TRADE), (44, THREAT), (50, FORK)]) };
    let report = report(&[(14, timed(59)), (1, timed(60)), (1, QUIET)]);
    assert_says(
        &report,
        &[
            "Timed games in which you ran short of time: 14 of 15",
            "Mistakes when short of time: 28 (usual: *), in 140 moves",
        ],
    );
    assert!(lessons(&report).contains(&("clock", "weakness")), "{}", text(&report));
    assert!(!text(&self::report(&[(1, QUIET)])).contains("time"));
}

#[test]
fn a_habit_is_named_with_the_costliest_positions_of_three_games() {
    let report = report(&[
        (16, blundering(&[(20, FORK), (22, FORK), (30, THREAT), (34, FORK)])),
        (2, blundering(&[(20, FORK), (40, FORK)])),
        (2, blundering(&[(50, FORK), (54, THREAT)])),
        (3, blundering(&[(24, TRADE)])),
    ]);
    assert_says(
        &report,
        &[
            "All mistakes and blunders: 75 (usual: *), in 690 moves",
            "Forks and double attacks missed or allowed: 38 (usual",
        ],
    );
    assert_eq!(lessons(&report)[0], ("forks", "weakness"), "{}", text(&report));
    assert_eq!(lessons(&report)[2], ("trades", "cost"), "{}", text(&report));
    let exercises = Vec::from_iter(report.exercises().iter().map(|it| (it.lesson, it.game, it.ply)));
    assert_eq!(exercises[..3], [(0, 118, 50), (0, 119, 50), (0, 116, 40)]);
    let positions = with_id(&report, "report-position");
    assert_eq!((positions.len(), exercises.len()), (9, 9));
    for (message, (_, game, ply)) in positions.iter().zip(exercises) {
        assert_eq!(message.argument("game"), Some(&Argument::Text(game.to_string())));
        assert_eq!(message.argument("number"), Some(&Argument::Number(ply as i32 / 2 + 1)));
    }
}

#[test]
fn a_double_attack_with_no_proved_gain_counts_among_the_forks() {
    let check = "reason=allows_forcing_move why=reason-allows-check-and-attack:w:d4c2/Nc2+:Ra1";
    let report = report(&[(3, blundering(&[(20, check), (30, "reason=allows_forcing_move")]))]);
    assert_says(&report, &["Forks and double attacks missed or allowed: 3 ", "Forcing replies overlooked: 3 "]);
}

#[test]
fn a_few_games_or_a_few_mistakes_make_no_habit() {
    let forked = blundering(&[(20, FORK), (30, FORK), (40, FORK)]);
    let few_games = report(&[(9, forked.clone())]);
    assert_eq!(few_games.messages().last().unwrap().id(), "report-too-few-games");
    assert!(few_games.exercises().is_empty() && !text(&few_games).contains("clearly"));
    assert_eq!(lessons(&report(&[(10, forked)])), [("forks", "weakness")]);

    let few_mistakes = report(&[(5, blundering(&[(20, FORK)])), (5, QUIET)]);
    assert_eq!(lessons(&few_mistakes), [("forks", "cost")]);
    assert_says(&few_mistakes, &["No single kind of mistake stands out"]);

    let in_every_other_move = Vec::from_iter((0..60).step_by(4).map(|ply| (ply, FORK)));
    assert_eq!(lessons(&report(&[(2, blundering(&in_every_other_move)), (8, QUIET)])), []);
}

#[test]
fn a_kind_of_mistake_is_no_habit_if_all_others_are_as_far_above_the_usual() {
    let others = Vec::from_iter((24..60).step_by(2).map(|ply| (ply, "")));
    let forks = [(16, FORK), (20, FORK)];
    assert_eq!(lessons(&report(&[(20, blundering(&forks))])), [("forks", "weakness")]);
    let careless = report(&[(20, blundering(&[&forks, &others[..]].concat()))]);
    assert_eq!(lessons(&careless), [("forks", "cost")]);
    assert_eq!(keyword(&with_id(&careless, "report-mistakes")[0], "standing"), "worse");
}

#[test]
fn the_usual_accuracy_rises_with_the_rating_and_the_time() {
    let usual = |rating, tags| {
        let mut report = Report::new(rating).unwrap();
        report.add_record(&Sketch { tags, ..QUIET }.record(1), Side::White, 1).unwrap();
        let message = &with_id(&report, "report-accuracy")[0];
        let Some(&Argument::Number(percent)) = message.argument("usual_accuracy") else { panic!("{message:?}") };
        percent
    };
    let by_rating = [100, 700, 1150, 1600, 2500, 3000].map(|rating| usual(rating, ""));
    assert!(by_rating[1..5].is_sorted_by(|one, other| one < other), "{by_rating:?}");
    assert_eq!((by_rating[0], by_rating[5]), (by_rating[1], by_rating[4]));
    assert!(usual(1600, "[TimeControl \"60+0\"]") < usual(1600, "[TimeControl \"600+5\"]"));
}

#[test]
fn a_game_counts_once_and_one_that_is_refused_changes_nothing() {
    let mut report = report(&[(3, blundering(&[(20, FORK)]))]);
    let before = report.messages();
    report.add_record(&blundering(&[(20, FORK)]).record(101), Side::White, 7).unwrap();
    report.add_record(&"1-0".parse().unwrap(), Side::White, 8).unwrap();

    let mut unfinished = QUIET.record(1);
    let (last, mv) = (unfinished.last().id(), unfinished.last().position().legal_moves()[0]);
    unfinished.add_move(last, mv).unwrap();
    let chess960 = Record::new(Position::start_chess960(0).unwrap()).unwrap();
    for (record, kind) in [(unfinished, ErrorKind::NotReviewed), (chess960, ErrorKind::Unsupported)] {
        assert_eq!(report.add_record(&record, Side::White, 9).unwrap_err().kind(), kind);
    }
    assert_eq!(report.messages(), before);
    assert_eq!(Report::new(0).unwrap_err().kind(), ErrorKind::InvalidArgument);
}

#[test]
fn every_theme_of_a_storys_lesson_is_counted_and_can_be_told() {
    let themes = |id| MessageKind::find(id).unwrap().parameters.iter().find(|it| it.name == "theme").unwrap().keywords;
    assert!(MEASURES.ends_with(themes("story-lesson")) && themes("report-lesson").starts_with(themes("story-lesson")));
    assert_eq!(themes("report-theme"), themes("story-lesson"));
}
