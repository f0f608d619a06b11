//! What a good move is for.

use crate::coach::messages::table::messages;

messages! {
    "purposes";
}
