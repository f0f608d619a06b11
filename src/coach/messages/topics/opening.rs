//! The principles of the opening.

use crate::coach::messages::table::messages;

messages! {
    "opening";
}
