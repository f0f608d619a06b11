//! SAN and PGN, through the public interface.

mod san;
