class_name ChessReferee
extends Node
## Keeps a game and its clocks, and tells of each change. The clocks stop while the node is paused.

## A game has been put on the board by [method start].
signal game_started
## A move has been played. [param effect] has all that it changed on the board, for animation.
signal move_played(move: Chess.Move, effect: Chess.MoveEffect)
## A move has not been played. [param message] is fit for the player.
signal move_refused(message: String)
## Moves have been taken back.
signal moves_taken_back
## The game goes on after one of those changes.
signal turn_started(side: Chess.Side)
## One side offers a draw. If the other side offers one too, it is agreed.
signal draw_offered(side: Chess.Side)
## [param side] has turned the offer down.
signal draw_declined(side: Chess.Side)
## The game is over, by a rule, on time, or by a player's word.
signal game_ended(result: Chess.Outcome, status: Chess.GameStatus)

const _UNDECIDED: Array[Chess.GameStatus] = [
	Chess.GameStatus.ONGOING, Chess.GameStatus.THREEFOLD_CLAIMABLE, Chess.GameStatus.FIFTY_MOVES_CLAIMABLE
]

## In seconds, as in PGN: "300", or "180+2" with an increment. Empty is no clock. It holds from the next new game.
@export var time_control := ""

## The game, for reading. Changes that are made to it directly send no signal.
var game: Chess.Game:
	get:
		return _game
	set(_value):
		push_error("A referee is given a game with `start`.")
## Grows with each change of the position or the result, so that stale work can be told.
var revision := 0

var _game := Chess.Game.create()
var _spent_seconds := 0.0


func _ready() -> void:
	if revision == 0:
		game.set_time_control(time_control)


func _process(delta: float) -> void:
	if is_over():
		return
	_spent_seconds += delta
	var reading := clock(side_to_move())
	if reading and reading.remaining_ms + reading.delay_ms == 0:
		_declare(game.time_out(side_to_move()))


## Starts a standard game, or goes on with a copy of [param from], which keeps any clocks that it has.
## It gives false, and changes nothing, if the time control is malformed.
func start(from: Chess.Game = null) -> bool:
	var next := from.clone() if from else Chess.Game.create()
	if not next or (next.time_control() == "-" and next.set_time_control(time_control) != Chess.Status.OK):
		return false
	_game = next
	_announce(game_started.emit)
	return true


## Plays a move for the side to move, and gives whether it was played.
func play(move: Chess.Move) -> bool:
	if is_over():
		return _refuse("The game has ended.")
	var before := game.position()
	var objection := before.explain_move(move)
	if objection or Chess.last_error().status != Chess.Status.OK:
		return _refuse(objection if objection else Chess.last_error().message)
	if not game.play_timed(move, _spent_ms()):
		_announce()
		return false
	_announce(move_played.emit.bind(move, before.describe_move(move)))
	return true


## As [method play], for a move in any notation.
func play_text(text: String) -> bool:
	var move := game.position().parse_move(text)
	return play(move) if move else _refuse(Chess.last_error().message)


## Takes back moves, and gives their time back. It gives false if there are not so many.
func take_back(plies := 1) -> bool:
	if plies < 1 or plies > game.ply() or game.go_to(game.ply() - plies) != Chess.Status.OK:
		return false
	_announce(moves_taken_back.emit)
	return true


## Ends the game. It gives false if the game has ended already.
func resign(side: Chess.Side) -> bool:
	return not is_over() and _declare(game.resign(side))


## Claims a draw by repetition or the fifty-move rule, and gives whether there was one to claim.
func claim_draw() -> bool:
	return game.status() != Chess.GameStatus.ONGOING and not is_over() and _declare(game.claim_draw())


## Offers a draw, or accepts the other side's offer.
func offer_draw(side: Chess.Side) -> void:
	if is_over() or game.is_offering_draw(side) or game.offer_draw(side) != Chess.Status.OK:
		return
	if is_over():
		_announce()
	else:
		draw_offered.emit(side)


## Turns down the other side's offer, if one stands.
func decline_draw(side: Chess.Side) -> void:
	if is_draw_offered_to(side) and game.decline_draw(side) == Chess.Status.OK:
		draw_declined.emit(side)


func is_draw_offered_to(side: Chess.Side) -> bool:
	return not is_over() and game.is_offering_draw((1 - side) as Chess.Side)


## What a side's clock shows now, or null if the game is not on the clock.
func clock(side: Chess.Side) -> Chess.Clock:
	return game.clock(side, _spent_ms())


func side_to_move() -> Chess.Side:
	return game.position().side_to_move()


func is_over() -> bool:
	return game.status() not in _UNDECIDED


func _spent_ms() -> int:
	return int(_spent_seconds * 1000)


func _refuse(message: String) -> bool:
	move_refused.emit(message)
	return false


func _declare(status: Chess.Status) -> bool:
	if status == Chess.Status.OK:
		_announce()
	return status == Chess.Status.OK


## Tells of a change, and then of what follows from it. An ending alone leaves the clocks as they stand.
func _announce(tell := Callable()) -> void:
	revision += 1
	var announced := revision
	if tell:
		_spent_seconds = 0.0
		tell.call()
	# A listener may have changed the game again, and then that change has been announced.
	if revision != announced:
		return
	if is_over():
		game_ended.emit(game.result(), game.status())
	else:
		turn_started.emit(side_to_move())
