//! How a search begins: its root, and depth 1, which no limit applies to and so must be cheap.

use super::node::{Call, Expect};
use super::open_draws::weigh_known_draws;
use super::plan::Plan;
use super::quiescence::MAX_QUIESCENCE_NODES;
use super::root::Root;
use super::score::INFINITE;
use super::searcher::Searcher;
use super::table::Table;
use super::window::Window;
use crate::board::Move;
use crate::endgames::Tablebase;
use crate::error::Result;
use crate::eval::classical::bishop_and_knight;
use crate::game::Game;
use crate::rules::exchange::{Candidate, Exchange};

/// About the most nodes that depth 1 takes, however wild the position.
const FIRST_ITERATION_NODES: u64 = 4096;

impl Searcher {
    /// Starts a search among `moves`, which are legal and at least one, and completes depth 1.
    pub fn begin(
        &mut self,
        table: &Table,
        game: &Game,
        moves: &[Move],
        plan: Plan,
        tablebase: Option<&Tablebase>,
    ) -> Result<()> {
        let mut root = Root::new(game.position(), moves, &plan)?;
        self.path.begin(game, plan.weights.contempt)?;
        (self.nodes, self.tablebase_hits) = (0, 0);
        // A search for a mate must see past the tables' wins, and every move that they would leave out.
        let probed = match tablebase {
            Some(tablebase) if plan.is_selective() => self.rank_root(tablebase, game, &mut root).then_some(tablebase),
            _ => None,
        };
        weigh_known_draws(game.position(), &mut root);
        self.weigh_claimable_draws(table, game, &mut root, &plan)?;
        self.history.fade();
        self.prepare(root, plan, probed);
        self.first_iteration(table);
        Ok(())
    }

    /// Takes up the search that another has begun, and searches nothing yet.
    pub fn join(&mut self, leader: &Self, game: &Game) -> Result<()> {
        let root = leader.root.restarted()?;
        self.path.begin(game, leader.plan.weights.contempt)?;
        (self.nodes, self.tablebase_hits) = (0, 0);
        self.history.fade();
        self.prepare(root, leader.plan, leader.tablebase.as_ref());
        Ok(())
    }

    /// Lets go of the tablebase, whose bytes the host may want back. A search that goes on does without.
    pub fn drop_tablebase(&mut self) {
        self.tablebase = None;
    }

    fn prepare(&mut self, root: Root, plan: Plan, probed: Option<&Tablebase>) {
        self.root = root;
        self.plan = plan;
        self.tablebase = probed.cloned();
        self.salt = plan.salt(self.root_position(), probed.is_some());
        self.follows_distances = bishop_and_knight(self.root_position(), self.root_position().side).is_some();
        self.exchange = Exchange::new(self.root_position());
        self.evaluator.configure(plan.base, plan.weights);
        self.stack.clear();
        self.moves.clear();
        self.selective_depth = 0;
        (self.leaf_nodes, self.node_limit) = (MAX_QUIESCENCE_NODES, plan.max_nodes);
        self.begin_pass(Window::OPEN);
    }

    fn first_iteration(&mut self, table: &Table) {
        self.leaf_nodes = (FIRST_ITERATION_NODES / self.root.move_count() as u64).clamp(8, MAX_QUIESCENCE_NODES);
        self.node_limit = u64::MAX;
        if self.root.lines_wanted() == 1 {
            self.deepen(table, u64::MAX);
        } else {
            self.score_every_move(table);
        }
        (self.leaf_nodes, self.node_limit) = (MAX_QUIESCENCE_NODES, self.plan.max_nodes);
    }

    /// A pass for each line would search most moves again and again.
    fn score_every_move(&mut self, table: &Table) {
        let (expect, excluded) = (Expect::Principal, Move::NONE);
        let reply = Call { ply: 1, alpha: -INFINITE, beta: INFINITE, depth: 0, expect, excluded };
        let moves: Vec<Move> = self.root.moves().collect();
        for mv in moves {
            self.play(table, 0, Candidate::new(self.root_position(), mv));
            let score = -self.search_leaf(table, reply).score;
            self.path.adopt_line(0, mv);
            self.root.record_line(self.path[0].line, score);
        }
        self.begin_pass(Window::OPEN);
    }
}
