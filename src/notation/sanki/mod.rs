//! Sanki's own notations: FEEN, PMN and the move array.

mod array;
mod feen;
mod pmn;
mod position_text;
