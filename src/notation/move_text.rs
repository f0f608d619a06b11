//! Reading a move in any notation, and writing it in a chosen one.
