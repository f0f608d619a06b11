//! What a move changes on the board.

use crate::coach::messages::table::messages;

messages! {
    "facts";
}
