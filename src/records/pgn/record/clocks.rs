//! A game's clocks in its record: the `TimeControl` tag and a `[%clk]` for each move that was timed.
//!
//! Those give nearly every clock. Where a host has changed one, for odds or a penalty, a mark has the difference.

use std::time::Duration;

use super::marks::add_field;
use super::{Node, NodeId, Record};
use crate::board::Side;
use crate::error::Result;
use crate::game::{Game, Outcome, Status, TimeControl, Timing, Turn};
use crate::memory::reserved;

/// By side, the fields of a mark that have its time.
const TIME_LEFT: [&str; 2] = ["white_ms", "black_ms"];
/// The field of the root's mark that has the ply at which the clock was set, if the `[%clk]`s do not show it.
const FIRST_TIMED_PLY: &str = "first_timed_ply";

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn is_timed(node: Node<'_>) -> bool {
    node.played().is_some() && node.clock().or(node.elapsed()).is_some()
}

/// A game's clocks as its `[%clk]`s, `[%emt]`s and ending show them, one position after another.
struct Replay<'a> {
    game: &'a Game,
    timing: Timing,
}

impl<'a> Replay<'a> {
    fn new(game: &'a Game, control: TimeControl, first_timed_ply: usize) -> Result<Self> {
        Ok(Self { game, timing: Timing { control, turns: reserved(game.ply() + 1)?, first_timed_ply } })
    }

    /// The clocks at the next node of the line. The caller may correct them, and the later ones follow.
    fn step(&mut self, node: Node<'_>) -> &mut Turn {
        let Timing { control, turns, first_timed_ply } = &mut self.timing;
        let (ply, waiting) = (turns.len(), node.position().side_to_move());
        let (mover, clock) = (!waiting, node.clock().map(milliseconds).filter(|_| ply > 0));
        let mut turn = match turns.last().filter(|_| ply > *first_timed_ply) {
            Some(before) => {
                // In a sandglass the other side gains what the mover's clock has lost.
                let lost = clock.map(|left| before.left_ms[mover].saturating_sub(left));
                before.next(control, ply - 1, mover, lost.or(node.elapsed().map(milliseconds)))
            }
            None => Turn::first(control, ply, waiting),
        };
        if let Some(left) = clock {
            (turn.left_ms[mover], turn.is_measured) = (control.days_per_move_ms().unwrap_or(left), true);
        }
        match self.game.declaration().filter(|_| ply == self.game.ply()).map(|it| (it.status, it.outcome)) {
            Some((Status::TimeoutLoss, Some(Outcome::Win(winner)))) => turn.left_ms[!winner] = 0,
            Some((Status::TimeoutDraw, _)) => turn.left_ms[waiting] = 0,
            _ => {}
        }
        turns.push(turn);
        &mut turns[ply]
    }
}

impl Record {
    /// Writes a game's clocks into the record that has just been made of its moves.
    pub(super) fn write_clocks(&mut self, game: &Game, timing: &Timing) -> Result<()> {
        self.replace_tag("TimeControl", timing.control.to_string().as_bytes())?;
        let first_timed_ply = timing.first_timed_ply.min(game.ply());
        let mut replay = Replay::new(game, timing.control, first_timed_ply)?;
        for (ply, turn) in timing.turns[..=game.ply()].iter().enumerate() {
            let (id, mover) = (NodeId(ply as u32), !game.positions()[ply].side_to_move());
            if turn.is_measured {
                self.set_clock(id, Duration::from_millis(turn.left_ms[mover]))?;
            }
            let (shown, mut fields) = (replay.step(Node::new(self, id)), String::new());
            for side in Side::ALL.into_iter().filter(|&side| shown.left_ms[side] != turn.left_ms[side]) {
                add_field(&mut fields, TIME_LEFT[side], [turn.left_ms[side]]);
            }
            *shown = *turn;
            self.add_game_fields(id, &fields)?;
        }
        if self.main_line().position(is_timed) != Some(first_timed_ply) {
            self.add_game_fields(NodeId::ROOT, &format!("{FIRST_TIMED_PLY}={first_timed_ply}"))?;
        }
        Ok(())
    }

    /// The clocks of the game that a line of nodes, from the root on, leads to.
    ///
    /// A record that has moves but no times gives none: nobody knows what its players had left.
    pub(super) fn read_clocks(&self, game: &Game, line: &[Node<'_>]) -> Result<Option<Timing>> {
        let control = self.tag("TimeControl").and_then(|tag| TimeControl::from_tag(str::from_utf8(tag).ok()?).ok()?);
        let first_timed_ply = (self.root().game_fields().parse(FIRST_TIMED_PLY))
            .or_else(|| self.main_line().position(is_timed))
            .or_else(|| line[1..].iter().copied().position(is_timed))
            .or((self.last == NodeId::ROOT).then_some(0));
        let (Some(control), Some(first_timed_ply)) = (control, first_timed_ply) else { return Ok(None) };
        let mut replay = Replay::new(game, control, game.ply().min(first_timed_ply))?;
        for &node in line {
            let (turn, fields) = (replay.step(node), node.game_fields());
            turn.left_ms = Side::ALL.map(|side| fields.parse(TIME_LEFT[side]).unwrap_or(turn.left_ms[side]));
        }
        Ok(Some(replay.timing))
    }
}
