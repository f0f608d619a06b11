//! What a move is called, and what was better.

use crate::coach::messages::table::messages;

messages! {
    "verdicts";
    "verdict-inaccuracy" => inaccuracy();
    "verdict-mistake" => mistake();
    "verdict-blunder" => blunder();
    "verdict-brilliant" => brilliant();
    "verdict-only-move" => only_move();
    "verdict-best-move" => best(best: Move);
    "verdict-winning-move" => winning(best: Move);
    /// A record's own praise of a move that the review finds bad.
    "verdict-marked" => marked(sign: Text);
}
