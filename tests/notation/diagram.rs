use chess::Side;
use chess::notation::DiagramStyle;

use crate::support::position;

#[test]
fn an_ascii_diagram_has_ranks_and_files() {
    let expected = "\
8 . . . . k . . r
7 p . . . . . . .
6 . . . . . . . .
5 . . . . . . . .
4 . . . . . . . .
3 . . . . . . . .
2 . . . . . . . P
1 . N B Q K . . .
  a b c d e f g h
";
    assert_eq!(position("4k2r/p7/8/8/8/8/7P/1NBQK3 w").to_diagram(DiagramStyle::Ascii, Side::White), expected);
}

#[test]
fn a_unicode_diagram_from_blacks_side_shows_hands_and_trays() {
    let expected = "\
1 · · · ♔ I ♗ ♘ ·
2 F · · · · · · ·
3 · · · · · · · ·
4 · · · · · · · ·
5 · · · · · · · ·
6 · · · · · · · ·
7 · · · · · · · ♟
8 ♜ · · ♚ ♛ · · ·
  h g f e d c b a
White's hand: 12F
Black's tray: ♖ 2F
";
    let sanki = position("3qk^2r/p7/8/8/8/8/7F/1NBIK^3 12F/2FR J/w");
    assert_eq!(sanki.to_diagram(DiagramStyle::Unicode, Side::Black), expected);
}
