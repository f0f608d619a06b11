//! Why a move was bad: mates, stalemates and material.

use crate::coach::messages::table::messages;

messages! {
    "reasons";
}
