extends Control
## Draws a position, and takes a move by a drag or by two clicks. It knows no rule itself.

signal dragged(from: int, to: int)

const Pieces := preload("pieces.gd")
const LIGHT := Color("ecdab9")
const DARK := Color("ae8a68")
const MARK := Color(0.9, 0.85, 0.1, 0.4)
const TARGET := Color(0.1, 0.35, 0.15, 0.5)

var bottom := Chess.Side.WHITE
var takes_moves := false

var _position := Chess.Position.start()
var _marked: Array[int] = []
var _arrows: Dictionary[Chess.Move, Color] = {}
var _selected := Chess.SQUARE_NONE
var _is_held := false
var _pieces := Pieces.new()


func _draw() -> void:
	var squares := _position.board()
	var targets := _position.drag_targets(_selected) if _selected != Chess.SQUARE_NONE else 0
	for square in 64:
		var area := area_of(square)
		draw_rect(area, LIGHT if (Chess.square_file(square) + Chess.square_rank(square)) % 2 else DARK)
		if square in _marked or square == _selected:
			draw_rect(area, MARK)
		if squares[square].kind != Chess.PieceKind.NONE and not (_is_held and square == _selected):
			draw_texture_rect(_pieces.texture(squares[square]), area, false)
		if targets & (1 << square):
			draw_circle(area.get_center(), area.size.x / 7, TARGET, true, -1, true)
	for move in _arrows:
		_draw_arrow(area_of(move.from).get_center(), area_of(move.to).get_center(), _arrows[move])
	if _is_held:
		draw_texture_rect(
			_pieces.texture(squares[_selected]), Rect2(get_local_mouse_position() - size / 16, size / 8), false
		)


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.button_index == MOUSE_BUTTON_LEFT and takes_moves:
		var square := _square_at(click.position)
		if click.pressed:
			_press(square)
		elif _is_held and square != _selected:
			_drop(square)
		_is_held = click.pressed and _selected != Chess.SQUARE_NONE
	if click or _is_held:
		queue_redraw()


func show_position(shown: Chess.Position, last_move: Chess.Move) -> void:
	_position = shown
	_marked.assign([last_move.from, last_move.to] if last_move else [])
	_arrows.clear()
	_selected = Chess.SQUARE_NONE
	_is_held = false
	queue_redraw()


func add_mark(square: int) -> void:
	_marked.append(square)
	queue_redraw()


func add_arrow(move: Chess.Move, color: Color) -> void:
	_arrows[move] = Color(color, 0.75)
	queue_redraw()


func area_of(square: int) -> Rect2:
	var seen := square if bottom == Chess.Side.WHITE else 63 - square
	return Rect2(Vector2(Chess.square_file(seen), 7 - Chess.square_rank(seen)) * size / 8, size / 8)


func _square_at(point: Vector2) -> int:
	for square in 64:
		if area_of(square).has_point(point):
			return square
	return Chess.SQUARE_NONE


func _press(square: int) -> void:
	if square == Chess.SQUARE_NONE:
		return
	var is_own := _position.occupied_by(_position.side_to_move()) & (1 << square) != 0
	# A king castles when it is put on its rook.
	if _selected != Chess.SQUARE_NONE and (not is_own or _position.drag_targets(_selected) & (1 << square)):
		_drop(square)
	elif is_own:
		_selected = square


func _drop(square: int) -> void:
	var from := _selected
	_selected = Chess.SQUARE_NONE
	if square != Chess.SQUARE_NONE:
		dragged.emit(from, square)


func _draw_arrow(tail: Vector2, tip: Vector2, color: Color) -> void:
	var along := tail.direction_to(tip) * size.x / 24
	var across := along.orthogonal() * 0.7
	draw_line(tail, tip - along, color, size.x / 60)
	draw_colored_polygon([tip, tip - along + across, tip - along - across], color)
