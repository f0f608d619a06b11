class_name ChessOpponent
extends Node
## Plays one side of a referee's game as a person of some rating would. It thinks on a thread of its own.

## Its turn has come.
signal thinking_started
## The best line so far, at each depth.
signal line_found(line: Chess.Choice)
## It has chosen. The move is played once it has taken its time.
signal move_chosen(choice: Chess.Choice)

const _Job := preload("job.gd")

## Whose game it plays. With none it rests.
@export var referee: ChessReferee:
	set(value):
		referee = value
		_forget()
@export var side := Chess.Side.BLACK:
	set(value):
		side = value
		_forget()
## On Lichess's scale, from 100 to 3000. 0 is full strength. This and the next three hold from the next move.
@export_range(0, 3000) var rating := 1200
@export var style := Chess.Style.BALANCED
## Which of the moves that people play are drawn. With 0 each game has a random seed.
@export var move_seed := 0
## The most time that a search takes.
@export_range(1, 60000, 1, "or_greater", "suffix:ms") var max_time_ms := 2000
## The share of a person's thinking time that it waits before it moves.
@export_range(0.0, 1.0) var pace := 0.25
## Whether it resigns, and offers, accepts and claims draws. If not, it declines every offer.
@export var has_manners := true

var _salt := randi()
var _job: _Job
var _revision := -1
var _choice: Chess.Choice
var _manners: Chess.Manners
var _waited_seconds := 0.0


func _exit_tree() -> void:
	_forget()


func _process(delta: float) -> void:
	if not is_instance_valid(referee):
		_forget()
	elif referee.is_draw_offered_to(side):
		_answer_offer()
	elif referee.revision != _revision:
		_forget()
		_revision = referee.revision
		if not referee.is_over() and referee.side_to_move() == side:
			_begin()
	else:
		_waited_seconds += delta
		if _choice and _waited_seconds * 1000 >= _manners.think_ms * pace:
			_move()


func _forget() -> void:
	if _job:
		_job.is_cancelled = true
	_job = null
	_choice = null
	_revision = -1
	_waited_seconds = 0.0


func _search() -> Chess.Search:
	var search := Chess.Search.new({style = style, max_time_ms = maxi(max_time_ms, 1)})
	search.rating = clampi(rating, Chess.MIN_RATING, Chess.MAX_RATING) if rating else 0
	search.seed = move_seed if move_seed else hash([_salt, referee.game])
	var clock := referee.clock(side)
	if clock:
		search.remaining_ms = maxi(clock.remaining_ms + clock.delay_ms, 1)
		search.increment_ms = clock.increment_ms
		search.moves_to_go = clock.moves_to_go
	return search


func _answer_offer() -> void:
	var manners := referee.game.advise(side, _search())
	if has_manners and manners and manners.accepts_draw:
		referee.offer_draw(side)
	else:
		referee.decline_draw(side)


func _begin() -> void:
	_job = _Job.new(_think.bind(referee.game.clone(), side, _search(), _on_line, _on_choice))
	thinking_started.emit()


static func _think(
	job: _Job, game: Chess.Game, mover: Chess.Side, search: Chess.Search, on_line: Callable, on_choice: Callable
) -> void:
	var on_progress := func(line: Chess.Choice) -> void: job.deliver(on_line.bind(line))
	var engine := Chess.SearchEngine.create()
	var choice := engine.search(game, search, job.should_stop, on_progress) if engine else null
	var manners := game.advise(mover, search)
	if choice and manners:
		job.deliver(on_choice.bind(choice, manners))


func _is_current() -> bool:
	return is_instance_valid(referee) and referee.revision == _revision


func _on_line(line: Chess.Choice) -> void:
	if _is_current():
		line_found.emit(line)


func _on_choice(choice: Chess.Choice, manners: Chess.Manners) -> void:
	if _is_current():
		_choice = choice
		_manners = manners
		move_chosen.emit(choice)


func _move() -> void:
	var move := _choice.move
	_choice = null
	if has_manners and _manners.resigns:
		referee.resign(side)
	elif not (has_manners and _manners.accepts_draw and referee.claim_draw()):
		# An offer that is made first stands through the move.
		if has_manners and _manners.offers_draw:
			referee.offer_draw(side)
		if _is_current():
			referee.play(move)
