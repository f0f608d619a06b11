//! From reviewed games to the library's table.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use chess::Side;
use chess::internals::report::{MEASURES, MILLION, ONE, RATINGS, Sample};
use chess::pgn::Record;
use libchess_tools::files::replace;
use libchess_tools::rated_games::RatedGame;

use crate::curve::{Curve, Observation, Prior, inputs};
use crate::reviews::rating;

/// The relative error that no number of games removes: a rating is inexact, and these games are no random sample.
const LEAST_ERROR: f64 = 0.1;
/// It says next to nothing.
const WIDE_PRIOR: Prior = Prior { means: [0.0; 3], deviations: [5.0, 2.0, 0.5] };
/// One kind of mistake is too rare to show its own slopes, so they are drawn towards those of all mistakes.
const THEME_DEVIATIONS: [f64; 3] = [5.0, 0.6, 0.15];

pub fn run(games: &[RatedGame], records: &[Record]) -> Result<()> {
    let mut samples = Vec::new();
    for (record, side) in records.iter().flat_map(|record| Side::ALL.map(|side| (record, side))) {
        samples.push((rating(record, side)?, Sample::new(record, side)?));
    }
    let observations = |measure: usize| {
        let observation = |(rating, sample): &(u32, Sample)| Observation {
            inputs: inputs(*rating, sample.pace),
            amount: f64::from(sample.counts[measure].amount) / f64::from(ONE),
            occasions: sample.counts[measure].occasions.into(),
        };
        samples.iter().map(observation).collect::<Vec<_>>()
    };
    let mistakes = MEASURES.iter().position(|&name| name == "mistakes").context("mistakes are not counted")?;
    let [_, by_rating, by_pace] = Curve::fit(&observations(mistakes), &WIDE_PRIOR, 0.0).coefficients;
    let theme_prior = Prior { means: [-5.0, by_rating, by_pace], deviations: THEME_DEVIATIONS };
    let mut rows = String::new();
    for (measure, name) in MEASURES.iter().enumerate() {
        let (observations, is_theme) = (observations(measure), measure > mistakes);
        let (prior, least_dispersion) = if is_theme { (&theme_prior, 1.0) } else { (&WIDE_PRIOR, 0.0) };
        let total = observations.iter().map(|it| it.amount).sum::<f64>();
        writeln!(
            rows,
            "    // {name}, from {total:.0}\n    {},",
            row(&Curve::fit(&observations, prior, least_dispersion))
        )?;
    }
    let ((edge, doubling), count) = (curve_of_results(games), records.len());
    let source = format!(
        "//! What is usual at each rating. `usual fit` in `tools` wrote this from reviews of {count} games.

use super::sample::MEASURES;
use super::usual::Usual;

/// The rating points that the first move is worth.
pub(super) const WHITE_EDGE: i32 = {edge};
/// The lead in rating that doubles a player's odds.
pub(super) const DOUBLING_POINTS: i32 = {doubling};

pub(super) static USUAL: [Usual; MEASURES.len()] = [\n{rows}];\n"
    );
    replace(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../src/coach/report/fitted.rs"), source.as_bytes())
}

fn row(curve: &Curve) -> String {
    let rates = RATINGS.map(|rating| (curve.rate(inputs(rating, 0)).min(1.0) * f64::from(MILLION)).round() as u32);
    let variance = RATINGS.iter().map(|&rating| curve.variance(inputs(rating, 0))).sum::<f64>() / RATINGS.len() as f64;
    let percents = [curve.coefficients[2].exp(), curve.dispersion, (variance + LEAST_ERROR.powi(2)).sqrt()];
    let [faster, variance, error] = percents.map(|ratio| (100.0 * ratio).round());
    format!("Usual::new({rates:?}, {faster}, {variance}, {error})")
}

/// White's edge and the doubling lead that make the results of all the games likeliest. They need no review.
fn curve_of_results(games: &[RatedGame]) -> (i32, i32) {
    let surprise = |edge: i32, doubling: i32| {
        let of_game = |game: &RatedGame| {
            let lead = f64::from(game.ratings[0]) - f64::from(game.ratings[1]) + f64::from(edge);
            let (odds, points) = (lead / f64::from(doubling), f64::from(game.result) / 2.0);
            (1.0 + odds.exp2()).log2() - points * odds
        };
        games.iter().map(of_game).sum::<f64>()
    };
    let likeliest = |values: std::ops::Range<i32>, step, surprise: &dyn Fn(i32) -> f64| {
        values
            .step_by(step)
            .map(|value| (surprise(value), value))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(0, |it| it.1)
    };
    // The two hardly depend on each other, so one pass for each is enough.
    let doubling = likeliest(80..250, 5, &|doubling| surprise(0, doubling));
    (likeliest(0..40, 1, &|edge| surprise(edge, doubling)), doubling)
}
