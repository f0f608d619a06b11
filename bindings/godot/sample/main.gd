extends Control
## A game against a rated opponent, with hints and a review. The signals are connected in main.tscn.

const Board := preload("board.gd")
const RESULTS: Array[String] = ["No result", "White wins", "Black wins", "Draw"]
const MARKS: Dictionary[Chess.MoveClass, String] = {
	Chess.MoveClass.INACCURACY: "?!", Chess.MoveClass.MISTAKE: "?", Chess.MoveClass.BLUNDER: "??"
}

var _player := Chess.Side.WHITE
var _hint_step := Chess.HintStep.IDEA
var _drag: Vector2i
var _verdicts: Dictionary[int, Chess.Verdict] = {}
var _annotated: Chess.Pgn

@onready var _referee: ChessReferee = %Referee
@onready var _opponent: ChessOpponent = %Opponent
@onready var _coach: ChessCoach = %Coach
@onready var _board: Board = %Board
@onready var _promotions: PopupMenu = %Promotions
@onready var _rating: SpinBox = %Rating
@onready var _plays_black: CheckBox = %PlaysBlack
@onready var _clocks: Label = %Clocks
@onready var _status: Label = %Status
@onready var _moves: ItemList = %Moves
@onready var _advice: RichTextLabel = %Advice
@onready var _review_button: Button = %Review


func _ready() -> void:
	_new_game()


func _process(_delta: float) -> void:
	_clocks.text = "White %s      Black %s" % [_time_left(Chess.Side.WHITE), _time_left(Chess.Side.BLACK)]


func _time_left(side: Chess.Side) -> String:
	var seconds := ceili(_referee.clock(side).remaining_ms / 1000.0)
	return "%d:%02d" % [floori(seconds / 60.0), seconds % 60]


func _advise(text: String) -> void:
	_advice.text = text


func _new_game() -> void:
	_player = Chess.Side.BLACK if _plays_black.button_pressed else Chess.Side.WHITE
	_board.bottom = _player
	_opponent.side = (1 - _player) as Chess.Side
	_rating.apply()
	_opponent.rating = int(_rating.value)
	_referee.start()


func _show_game() -> void:
	_coach.cancel()
	_verdicts.clear()
	_annotated = null
	_hint_step = Chess.HintStep.IDEA
	_promotions.hide()
	var moves := _referee.game.moves()
	_moves.clear()
	for ply in moves.size():
		_moves.add_item(_label(ply, moves[ply]))
	_show_ply(moves.size() - 1)


func _label(ply: int, move: Chess.Move) -> String:
	return _referee.game.position_at(ply).format_line([move], "")


## Shows the position after a move, or before it with the better move if it was a bad one.
func _show_ply(ply: int) -> void:
	var game := _referee.game
	var verdict: Chess.Verdict = _verdicts.get(ply)
	_board.takes_moves = ply == game.ply() - 1 and not _referee.is_over() and _referee.side_to_move() == _player
	if ply >= 0:
		_moves.select(ply)
		_moves.ensure_current_is_visible()
	if verdict and verdict.move_class in MARKS:
		var before := game.position_at(ply)
		_board.show_position(before, null)
		_board.add_arrow(verdict.played, Color.FIREBRICK)
		_board.add_arrow(verdict.best, Color.FOREST_GREEN)
		var judgement := Chess.move_class_name(verdict.move_class).capitalize()
		_advise("%s. %s was best. %s" % [judgement, before.format_move(verdict.best), verdict.text])
	else:
		_board.show_position(game.position_at(ply + 1), game.moves()[ply] if ply >= 0 else null)
		_advise("")


func _on_dragged(from: int, to: int) -> void:
	_drag = Vector2i(from, to)
	var choices := _referee.game.position().promotion_choices(from, to)
	if choices.is_empty():
		_on_promotion_chosen(Chess.PieceKind.NONE)
		return
	_promotions.clear()
	for piece in choices:
		_promotions.add_item(Chess.piece_name(piece.kind, Chess.Army.CHESS).capitalize(), piece.kind)
	_promotions.popup(Rect2i(_board.get_screen_position() + _board.area_of(to).position, Vector2i.ZERO))


func _on_promotion_chosen(kind: Chess.PieceKind) -> void:
	var move := _referee.game.position().drag_move(_drag.x, _drag.y, kind)
	if move:
		_referee.play(move)
	else:
		_advise(Chess.last_error().message)


func _on_move_played(_move: Chess.Move, _effect: Chess.MoveEffect) -> void:
	_show_game()


func _on_turn_started(side: Chess.Side) -> void:
	_review_button.disabled = true
	_status.text = "Your move." if side == _player else "The opponent is thinking."
	if _referee.is_draw_offered_to(_player):
		_status.text += " You are offered a draw."


func _on_draw_offered(side: Chess.Side) -> void:
	_advise("You offer a draw." if side == _player else "You are offered a draw.")


func _on_draw_declined(_side: Chess.Side) -> void:
	_advise("Your offer is declined.")


func _on_game_ended(result: Chess.Outcome, status: Chess.GameStatus) -> void:
	_show_game()
	_review_button.disabled = false
	_status.text = "%s: %s." % [RESULTS[result], Chess.game_status_name(status).replace("_", " ")]


func _ask_hint() -> void:
	if _referee.side_to_move() == _player:
		_coach.ask_hint(_hint_step)


func _on_hint_ready(hint: Chess.Hint) -> void:
	_show_ply(_referee.game.ply() - 1)
	_advise(hint.text)
	if _hint_step == Chess.HintStep.PIECE:
		_board.add_mark(hint.square)
	elif _hint_step == Chess.HintStep.MOVE:
		_board.add_arrow(hint.move, Color.FOREST_GREEN)
	_hint_step = mini(_hint_step + 1, Chess.HintStep.MOVE) as Chess.HintStep


func _take_back() -> void:
	_referee.take_back(2 if _referee.side_to_move() == _player else 1)


func _offer_draw() -> void:
	if not _referee.claim_draw():
		_referee.offer_draw(_player)


func _resign() -> void:
	_referee.resign(_player)


func _review() -> void:
	_review_button.disabled = _coach.review_game()


func _on_move_reviewed(ply: int, verdict: Chess.Verdict, remaining: int) -> void:
	_verdicts[ply] = verdict
	if verdict.move_class in MARKS:
		_moves.set_item_text(ply, _label(ply, verdict.played) + MARKS[verdict.move_class])
		_moves.set_item_custom_fg_color(ply, Color.ORANGE)
	_advise("Reviewing: %d moves are left." % remaining)


func _on_review_finished(review: Chess.Review, pgn: Chess.Pgn) -> void:
	_annotated = pgn
	_advise(review.story() + " Pick a marked move to see why.")


func _copy_pgn() -> void:
	DisplayServer.clipboard_set((_annotated if _annotated else Chess.Pgn.from_game(_referee.game)).to_text())
