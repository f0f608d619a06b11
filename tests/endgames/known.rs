//! The results that need no file.

use chess::endgames::{Wdl, known_wdl};

use crate::support::{START, position};

#[test]
fn textbook_endings_have_their_results() {
    use Wdl::*;
    for (fen, result) in [
        ("8/8/8/8/8/6k1/6P1/7K w - -", Draw),
        // The opposition decides, for either colour and on either wing.
        ("8/4k3/8/4K3/4P3/8/8/8 w - -", Draw),
        ("8/4k3/8/4K3/4P3/8/8/8 b - -", Loss),
        ("8/8/8/2p5/2k5/8/2K5/8 b - -", Draw),
        ("8/8/8/2p5/2k5/8/2K5/8 w - -", Loss),
        // Only the double step leaves the king outside the square.
        ("8/8/8/8/8/8/P5k1/K7 w - -", Win),
        ("8/8/8/8/8/8/P5k1/K7 b - -", Draw),
        // A queen would stalemate, and a rook wins.
        ("8/k1P5/2K5/8/8/8/8/8 w - -", Win),
        ("k7/2Q5/8/8/8/8/8/7K b - -", Draw),
        ("k7/1R6/8/8/8/8/8/7K b - -", Draw),
        ("k6R/8/1K6/8/8/8/8/8 b - -", Loss),
        ("8/8/8/3k4/8/8/8/R3K3 w Q -", Win),
        ("8/8/8/3k4/8/8/8/2B1K3 w - -", Draw),
        ("8/8/8/3k4/8/8/8/1N2K1N1 w - -", Draw),
        ("k7/3N4/1K6/3N4/8/8/8/8 w - -", Win),
        ("k7/2NN4/1K6/8/8/8/8/8 b - -", Loss),
        ("8/8/2n5/3k4/8/8/8/2B1K3 b - -", Draw),
        ("7k/8/6KP/7P/4B3/8/8/8 w - -", Draw),
        ("8/8/8/8/p1b5/1k6/8/1K6 w - -", Draw),
    ] {
        assert_eq!(known_wdl(&position(fen)), Some(result), "{fen}");
    }
}

#[test]
fn nothing_is_claimed_of_other_endings() {
    for text in [
        START,
        // The right bishop, a king that is far from the corner, and a second pawn's file.
        "7k/8/6KP/8/8/4B3/8/8 w - -",
        "8/8/6KP/8/4B3/8/8/k7 w - -",
        "7k/8/6KP/6P1/4B3/8/8/8 w - -",
        "8/8/8/3k4/8/8/8/1NB1K3 w - -",
        "8/p7/8/3k4/8/8/8/1N2K1N1 w - -",
        "4k^3/8/8/8/8/8/4P3/4K^3 / W/w",
    ] {
        assert_eq!(known_wdl(&position(text)), None, "{text}");
    }
}
