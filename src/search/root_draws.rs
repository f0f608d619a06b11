//! Choosing among root moves that score as draws although the game goes on, because the draw has yet to be claimed or
//! is only known from theory.
//!
//! The search gives all such moves one score, so it might give its queen away. Only the best of them stay on the root's
//! shortlist.

use super::params::SearchParams;
use super::root::Root;
use super::searcher::Searcher;
use super::transposition::TranspositionTable;
use crate::board::Move;
use crate::endgames::{Wdl, known_wdl, may_reach_known_draw};
use crate::error::Result;
use crate::game::{Game, MOVE_LIMIT_PLIES};
use crate::rules::exchange::{Candidate, Exchange};
use crate::rules::{Position, Rules};

/// The most nodes for telling claimable draws apart. They are part of depth 1, which must stay cheap.
const PLAYING_ON_NODES: u64 = 4096;
/// The plies between the fifty-move rule, which needs a claim, and the 75-move rule, which does not.
const UNCLAIMED_PLIES: u32 = 50;

impl Searcher {
    /// Of the moves that let a draw be claimed, keeps the one that does best if nobody claims it. That takes a small
    /// search of its own, which overwrites the searcher's state.
    pub(super) fn shortlist_claimable_draws(
        &mut self,
        tt: &TranspositionTable,
        game: &Game,
        root: &mut Root,
        params: &SearchParams,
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
        let max_nodes = (params.max_nodes / 2).min(PLAYING_ON_NODES);
        self.begin(
            tt,
            &unclaimed,
            &claimable,
            SearchParams { max_nodes, lines: 1, shortlist: 0, seed: 0, ..*params },
            None,
        )?;
        while !self.is_finished() {
            self.run(tt, u64::MAX);
        }
        let best = self.best_lines()[0].line[0];
        root.narrow_shortlist(|mv| mv == best || !claimable.contains(&mv));
        self.path.begin(game, params.weights.contempt)
    }
}

/// Of the moves that lead to a known draw, keeps those that leave the mover the most material.
pub(super) fn shortlist_known_draws(position: &Position, root: &mut Root) {
    if !may_reach_known_draw(position) {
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
    let free = captures.filter(|&capture| exchange.see_at_least(position, capture, 1));
    free.map(|capture| exchange.gain(position, capture)).max().unwrap_or(0)
}
