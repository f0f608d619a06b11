//! Hints, step by step.

use crate::coach::messages::table::messages;

messages! {
    "hints";
}
