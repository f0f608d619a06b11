//! The board as lines of text, for logs and terminals.

use crate::board::{Piece, PieceKind, Side, Square};
use crate::rules::Position;

/// The characters that a diagram is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagramStyle {
    /// The letters of FEN and FEEN, upper case for White.
    Ascii,
    /// Chess figurines. The pieces that only ōgi or xiongqi has keep their letters.
    Unicode,
}

impl DiagramStyle {
    fn symbol(self, piece: Option<Piece>) -> char {
        const FIGURINES: [[char; 6]; 2] = [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']];
        match (self, piece) {
            (Self::Ascii, None) => '.',
            (Self::Unicode, None) => '·',
            (Self::Unicode, Some(Piece { side, kind })) if kind <= PieceKind::King => {
                FIGURINES[side][kind as usize - 1]
            }
            (_, Some(piece)) => piece.letter(),
        }
    }
}

impl Position {
    /// The board with `bottom`'s pieces below: eight ranks, the file letters, then each Sanki hand that is not empty.
    ///
    /// Every line ends with a newline.
    pub fn to_diagram(&self, style: DiagramStyle, bottom: Side) -> String {
        let flip = bottom as u8 * 7;
        let mut text = String::new();
        for rank in (0..8).rev().map(|rank| rank ^ flip) {
            text.push(Square::at(0, rank).rank_digit());
            text.extend((0..8).flat_map(|file| [' ', style.symbol(self.piece_at(Square::at(file ^ flip, rank)))]));
            text.push('\n');
        }
        text.push_str(["  a b c d e f g h\n", "  h g f e d c b a\n"][bottom]);
        for side in Side::ALL {
            self.write_diagram_hand(style, side, &mut text);
        }
        text
    }

    fn write_diagram_hand(&self, style: DiagramStyle, side: Side, text: &mut String) {
        if self.hands[side] == [0; 8] {
            return;
        }
        // A tray's pieces keep the colour of the side that lost them.
        let (place, owner) = if self.can_drop(side) { ("hand", side) } else { ("tray", !side) };
        text.push_str(&format!("{side}'s {place}:"));
        for kind in PieceKind::ALL {
            let symbol = style.symbol(Some(Piece { side: owner, kind }));
            match self.hand_count(side, kind) {
                0 => {}
                1 => text.extend([' ', symbol]),
                count => text.push_str(&format!(" {count}{symbol}")),
            }
        }
        text.push('\n');
    }
}
