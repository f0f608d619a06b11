//! Endings and their methods.

use crate::coach::messages::table::messages;

messages! {
    "endings";
}
