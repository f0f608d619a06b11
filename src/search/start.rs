//! Starting a search: setting up the root, and searching depth 1. No limit applies to depth 1, so it must be cheap.

use super::aspiration::AspirationWindow;
use super::node::{Call, NodeType};
use super::params::SearchParams;
use super::quiescence::MAX_QUIESCENCE_NODES;
use super::root::Root;
use super::root_draws::shortlist_known_draws;
use super::score::INFINITE;
use super::searcher::Searcher;
use super::transposition::TranspositionTable;
use crate::board::Move;
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::game::Game;
use crate::rules::exchange::{Candidate, Exchange};

/// About the most nodes that depth 1 takes, however wild the position.
const FIRST_ITERATION_NODES: u64 = 4096;

impl Searcher {
    /// Starts a search among `moves`, which are legal and at least one, and completes depth 1.
    pub fn begin(
        &mut self,
        tt: &TranspositionTable,
        game: &Game,
        moves: &[Move],
        params: SearchParams,
        tablebase: Option<&Tablebase>,
    ) -> Result<()> {
        let mut root = Root::new(game.position(), moves, &params)?;
        self.path.begin(game, params.weights.contempt)?;
        (self.nodes, self.tablebase_hits) = (0, 0);
        // A search for a mate ignores the tablebase, whose wins would end lines before the mate and rule out root
        // moves.
        let probed = match tablebase {
            Some(tablebase) if params.is_selective() => self.rank_root(tablebase, game, &mut root).then_some(tablebase),
            _ => None,
        };
        shortlist_known_draws(game.position(), &mut root);
        self.shortlist_claimable_draws(tt, game, &mut root, &params)?;
        self.history.decay();
        self.prepare(root, params, probed);
        self.first_iteration(tt);
        Ok(())
    }

    /// Sets up a Lazy SMP helper for the search that `leader` has begun. It searches nothing yet.
    pub fn join(&mut self, leader: &Self, game: &Game) -> Result<()> {
        let root = leader.root.restarted()?;
        self.path.begin(game, leader.params.weights.contempt)?;
        (self.nodes, self.tablebase_hits) = (0, 0);
        self.history.decay();
        self.prepare(root, leader.params, leader.tablebase.as_ref());
        Ok(())
    }

    /// Lets go of the tablebase, whose bytes the host may want back. A search that goes on does without.
    pub fn drop_tablebase(&mut self) {
        self.tablebase = None;
    }

    fn prepare(&mut self, root: Root, params: SearchParams, probed: Option<&Tablebase>) {
        self.root = root;
        self.params = params;
        self.tablebase = probed.cloned();
        self.key_salt = params.key_salt(self.root_position(), probed.is_some());
        self.exchange = Exchange::new(self.root_position());
        self.evaluator.configure(params.base, params.weights);
        self.stack.clear();
        self.moves.clear();
        self.selective_depth = 0;
        (self.leaf_nodes, self.node_limit) = (MAX_QUIESCENCE_NODES, params.max_nodes);
        self.begin_pass(AspirationWindow::OPEN);
    }

    fn first_iteration(&mut self, tt: &TranspositionTable) {
        self.leaf_nodes = (FIRST_ITERATION_NODES / self.root.move_count() as u64).clamp(8, MAX_QUIESCENCE_NODES);
        self.node_limit = u64::MAX;
        if self.root.lines_wanted() == 1 {
            self.deepen(tt, u64::MAX);
        } else {
            self.score_every_move(tt);
        }
        (self.leaf_nodes, self.node_limit) = (MAX_QUIESCENCE_NODES, self.params.max_nodes);
    }

    /// Depth 1 for MultiPV: one full-window search of each move. The usual pass for each line would repeat most of
    /// them.
    fn score_every_move(&mut self, tt: &TranspositionTable) {
        let (node_type, excluded) = (NodeType::Pv, Move::NONE);
        let reply = Call { ply: 1, alpha: -INFINITE, beta: INFINITE, depth: 0, node_type, excluded };
        let moves: Vec<Move> = self.root.moves().collect();
        for mv in moves {
            self.play(tt, 0, Candidate::new(self.root_position(), mv));
            let score = -self.search_leaf(tt, reply).score;
            self.path.update_pv(0, mv);
            self.root.record_line(self.path[0].pv, score);
        }
        self.begin_pass(AspirationWindow::OPEN);
    }
}
