"""Draws a board, for notebooks."""

from collections.abc import Sequence

from ._generated.classes import piece_letter
from ._generated.constants import Side
from ._generated.values import Piece
from ._squares import Square, SquareSet

_SIZE = 45
# The dark squares' and the light squares', plain and marked.
_COLORS = {False: ("#b58863", "#f0d9b5"), True: ("#aaa23a", "#cdd26a")}
# The solid glyphs serve both sides. U+FE0E keeps the pawn from becoming an emoji.
_GLYPHS = {"king": "♚", "queen": "♛", "rook": "♜", "bishop": "♝", "knight": "♞", "pawn": "♟\ufe0e"}


def board(pieces: Sequence[Piece | None], bottom: Side, marked: SquareSet) -> str:
    parts = []
    for square, piece in zip(Square, pieces, strict=True):
        column, row = (square.file, 7 - square.rank) if bottom is Side.WHITE else (7 - square.file, square.rank)
        x, y, shade = column * _SIZE, row * _SIZE, (square.file + square.rank) % 2
        color, label = _COLORS[square in marked][shade], f'font-size="9" fill="{_COLORS[False][1 - shade]}"'
        parts.append(f'<rect x="{x}" y="{y}" width="{_SIZE}" height="{_SIZE}" fill="{color}"/>')
        if column == 0:
            parts.append(f'<text x="{x + 4}" y="{y + 10}" {label}>{square[1]}</text>')
        if row == 7:
            parts.append(f'<text x="{x + _SIZE - 4}" y="{y + _SIZE - 3}" {label}>{square[0]}</text>')
        if piece:
            glyph = _GLYPHS.get(piece.kind) or piece_letter(piece).upper()
            ink = 'fill="#fff" stroke="#000" paint-order="stroke"' if piece.side is Side.WHITE else 'fill="#000"'
            parts.append(f'<text x="{x + _SIZE / 2}" y="{y + 37}" font-size="40" {ink}>{glyph}</text>')
    side = 8 * _SIZE
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {side} {side}" '
        f'font-family="sans-serif" text-anchor="middle" stroke-width="2">{"".join(parts)}</svg>'
    )
