//! Sanki's own notations: FEEN, PMN and the move array.
