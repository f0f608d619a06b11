//! What a move risks at once. `side` is the opponent, who can reply.

use crate::coach::messages::table::messages;

messages! {
    "risks";
    "risk-mate" => mate(side: Side, reply: Move);
    "risk-capture" => capture(side: Side, victim: Piece, reply: Move);
    "risk-promotion" => promotion(side: Side, reply: Move);
}
