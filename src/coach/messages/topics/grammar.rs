//! The names of pieces and sides, and the phrases that are made of them. They are no messages of their own.

use crate::coach::messages::table::messages;

messages! {
    "grammar";
}
