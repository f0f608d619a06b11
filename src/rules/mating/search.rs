//! A proof by visiting every position that can still arise, short of those that another proof settles.

use super::freedom::{is_wide_open, quiet_moves};
use super::ranges::{Ranges, Scope};
use super::visited::Visited;
use crate::board::Side;
use crate::error::Result;
use crate::rules::Position;

/// The most positions that one search visits.
const MAX_POSITIONS: usize = 100_000;
/// A position can look wide open and still be forced, so the search trusts that look only this far from the start.
const FORCED_PLIES: u32 = 10;
/// The most officers of one position whose fates are told apart. Each doubles the work.
const MAX_SPLIT_OFFICERS: u32 = 2;
/// How often one search tells fates apart. That seldom helps late if it did not help early.
const MAX_SPLITS: u32 = 200;

/// A position whose moves have not been tried yet.
struct Node {
    position: Position,
    plies: u32,
    /// Whether the last move may have changed the pieces' ranges.
    has_changed: bool,
}

struct Search {
    winner: Side,
    visited: Visited,
    pending: Vec<Node>,
    splits: u32,
}

pub(super) fn cannot_mate(start: &Position, winner: Side) -> Result<bool> {
    let mut search = Search { winner, visited: Visited::default(), pending: Vec::new(), splits: 0 };
    let mut next = Some(Node { position: *start, plies: 0, has_changed: true });
    while let Some(node) = next {
        let position = &node.position;
        if position.side != winner && position.is_checkmate() {
            return Ok(false);
        }
        let is_settled = !position.has_mating_material(winner)
            || node.has_changed && search.ranges_rule_out_mate(position, Scope::default());
        if !is_settled {
            if search.visited.len() > MAX_POSITIONS || node.plies >= FORCED_PLIES && is_wide_open(position, winner) {
                return Ok(false);
            }
            search.expand(&node)?;
        }
        next = search.pending.pop();
    }
    Ok(true)
}

impl Search {
    fn expand(&mut self, Node { position, plies, .. }: &Node) -> Result<()> {
        let (moves, is_check) = (position.legal_moves(), position.is_check());
        self.pending.try_reserve(moves.len())?;
        let first = self.pending.len();
        for &mv in moves.iter() {
            let after = position.after(mv);
            if self.visited.insert(&after)? {
                let has_changed = is_check || after.halfmove_clock == 0;
                self.pending.push(Node { position: after, plies: plies + 1, has_changed });
            }
        }
        // The move that helps the winner most is tried first, so that a search that must fail does so soon.
        let promise = |Node { position, .. }: &Node| {
            let own = position.occupied_by(self.winner);
            (own.len(), (own & position.board.orthogonals).len(), position.halfmove_clock == 0)
        };
        if let Some(best) = (first..self.pending.len()).max_by_key(|&index| promise(&self.pending[index])) {
            let last = self.pending.len() - 1;
            self.pending.swap(best, last);
        }
        Ok(())
    }

    /// The capture of an officer that is shut in makes room, through which that same officer then seems to get out. So
    /// the games in which it is captured first, and the rest, are judged apart.
    fn ranges_rule_out_mate(&mut self, position: &Position, scope: Scope) -> bool {
        let ranges = Ranges::of(position, scope);
        if ranges.rule_out_mate_by(self.winner) {
            return true;
        }
        let split = scope.doomed | scope.spared;
        if split.len() == MAX_SPLIT_OFFICERS {
            return false;
        }
        let shut_in = ((ranges.capturable & !position.board.foot) - split)
            .iter()
            .filter(|&officer| quiet_moves(position, officer).is_empty());
        for officer in shut_in {
            if self.splits == MAX_SPLITS {
                break;
            }
            self.splits += 1;
            if self.ranges_rule_out_mate(position, Scope { spared: scope.spared | officer.bit(), ..scope })
                && self.ranges_rule_out_mate(position, Scope { doomed: scope.doomed | officer.bit(), ..scope })
            {
                return true;
            }
        }
        false
    }
}
