extends RefCounted
## Pictures of the pieces, so that the sample needs no font or image file.

const FOOT := "M10 35h25v5h-25z"
const OUTLINES: Dictionary[Chess.PieceKind, String] = {
	Chess.PieceKind.PAWN: "M14 35q6-6 6-12h-3v-3h3a5.5 5.5 0 1 1 5 0h3v3h-3q0 6 6 12z",
	Chess.PieceKind.KNIGHT: "M14 35q1-7 8-14l-5 1-5 4-4-4 8-11 1-5 4 4q14 2 12 25zM17 15h1",
	Chess.PieceKind.BISHOP: "M15 35l3-7q-9-8 3-18a2.5 2.5 0 1 1 3 0q12 10 3 18l3 7zM18 28h9M22 21l4-5",
	Chess.PieceKind.ROOK: "M14 35l2-17-4-3v-7h4v4h4v-4h5v4h4v-4h4v7l-4 3 2 17zM16 18h13",
	Chess.PieceKind.QUEEN: "M13 35l-7-21 8 9v-14l6 12 2.5-15 2.5 15 6-12v14l8-9-7 21zM12 30h21",
	Chess.PieceKind.KING: "M14 35l-6-14q4-8 13-4v-5h-4v-3h4v-4h3v4h4v3h-4v5q9-4 13 4l-6 14zM12 30h21M22.5 18v12",
}
const SVG := (
	'<svg xmlns="http://www.w3.org/2000/svg" width="45" height="45">'
	+ '<path d="%s" fill="%s" stroke="%s" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round"/></svg>'
)

var _textures: Dictionary[String, Texture2D] = {}


func texture(piece: Chess.Piece) -> Texture2D:
	var letter := Chess.piece_letter(piece)
	if letter not in _textures:
		var colors := ["#fafafa", "#222222"] if piece.side == Chess.Side.WHITE else ["#3a3a3a", "#000000"]
		_textures[letter] = DPITexture.create_from_string(SVG % ([OUTLINES[piece.kind] + FOOT] + colors), 2.0)
	return _textures[letter]
