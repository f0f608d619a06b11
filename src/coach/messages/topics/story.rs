//! The story of a game.

use crate::coach::messages::table::messages;

messages! {
    "story";
}
