//! Root moves that score as draws though the game may go on: the draw has to be claimed, or is only known in theory.
//!
//! The search cannot tell such moves apart, and would as soon give its queen away. So only the best of them stay on
//! the shortlist.

use super::plan::Plan;
use super::root::Root;
use super::searcher::Searcher;
use super::table::Table;
use crate::board::Move;
use crate::endgames::{Wdl, known_wdl};
use crate::error::Result;
use crate::game::{Game, MOVE_LIMIT_PLIES};
use crate::rules::exchange::{Candidate, Exchange};
use crate::rules::{Position, Rules};

/// The most nodes for telling claimable draws apart. They are part of depth 1, which must stay cheap.
const PLAYING_ON_NODES: u64 = 4096;
/// The plies from a draw that can be claimed by the count of moves to the one that needs no claim.
const UNCLAIMED_PLIES: u32 = 50;

impl Searcher {
    /// Of the moves that allow a claim, keeps the one that does best if nobody claims. It overwrites the last search.
    pub(super) fn weigh_claimable_draws(
        &mut self,
        table: &Table,
        game: &Game,
        root: &mut Root,
        plan: &Plan,
    ) -> Result<()> {
        let position = game.position();
        if position.rules() == Rules::Sanki || !self.path.may_draw_at_once() {
            return Ok(());
        }
        let claimable: Vec<Move> = root.shortlist().filter(|&mv| self.path.draws_by_history(mv)).collect();
        if claimable.len() < 2 {
            return Ok(());
        }
        let clock = position.halfmove_clock().saturating_sub(UNCLAIMED_PLIES).min(MOVE_LIMIT_PLIES - 2);
        let unclaimed = Game::new(position.with_counters(clock, position.plies())?);
        let max_nodes = (plan.max_nodes / 2).min(PLAYING_ON_NODES);
        self.begin(table, &unclaimed, &claimable, Plan { max_nodes, lines: 1, shortlist: 0, seed: 0, ..*plan }, None)?;
        while !self.is_finished() {
            self.run(table, u64::MAX);
        }
        let best = self.findings()[0].line[0];
        root.narrow_shortlist(|mv| mv == best || !claimable.contains(&mv));
        self.path.begin(game, plan.weights.contempt)
    }
}

/// Of the moves that lead to a known draw, keeps those that leave the mover the most material.
pub(super) fn weigh_known_draws(position: &Position, root: &mut Root) {
    // In every known draw one side has a king and at most one more man, and a move takes only one.
    if position.occupied_by(!position.side).len().min(position.occupied_by(position.side).len()) > 3 {
        return;
    }
    let exchange = Exchange::new(position);
    let balance = |mv| {
        let after = position.after(mv);
        let gain = exchange.gain(position, Candidate::new(position, mv));
        (known_wdl(&after) == Some(Wdl::Draw)).then(|| gain - largest_free_capture(&after, &exchange))
    };
    if let Some(best) = root.shortlist().filter_map(balance).max() {
        root.narrow_shortlist(|mv| balance(mv).is_none_or(|balance| balance == best));
    }
}

fn largest_free_capture(position: &Position, exchange: &Exchange) -> i32 {
    let moves = position.legal_moves();
    let captures = moves.iter().map(|&mv| Candidate::new(position, mv)).filter(|candidate| candidate.victim.is_some());
    let free = captures.filter(|&capture| exchange.wins_at_least(position, capture, 1));
    free.map(|capture| exchange.gain(position, capture)).max().unwrap_or(0)
}
