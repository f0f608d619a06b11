class_name ChessCoach
extends Node
## Gives hints and verdicts for a referee's game, and reviews it. It works on threads of its own.
##
## Each request gives whether it was taken up, and is answered by a signal. The answer is dropped if a new game starts
## first, and a hint's is dropped if the position changes.

## The answer to [method ask_hint].
signal hint_ready(hint: Chess.Hint)
## The answer to [method judge_last_move]. The first move has ply 0.
signal move_judged(ply: int, verdict: Chess.Verdict)
## One more move has been reviewed, and [param remaining] are left.
signal move_reviewed(ply: int, verdict: Chess.Verdict, remaining: int)
## The review is whole. [param pgn] is the game with the verdicts as its notes.
signal review_finished(review: Chess.Review, pgn: Chess.Pgn)

const _Job := preload("job.gd")
## A few milliseconds of a review, after which it can be cancelled.
const _NODES_PER_STEP := 4000

## Whose game it coaches.
@export var referee: ChessReferee:
	set(value):
		referee = value
		cancel()
## The most positions that each search visits. 0 leaves it to the library.
@export_range(0, 1000000, 1, "or_greater") var max_nodes := 0

var _jobs: Array[_Job] = []
var _hint_job: _Job
var _review_job: _Job


func _exit_tree() -> void:
	cancel()


## Asks for a hint for the side to move. It replaces an earlier request for one.
func ask_hint(step := Chess.HintStep.IDEA) -> bool:
	if not _is_ready() or referee.is_over():
		return false
	_hint_job = _start(_hint.bind(step, _on_hint.bind(referee.revision)), _hint_job)
	return true


## Asks for the verdict on the move that was played last.
func judge_last_move() -> bool:
	if not _is_ready() or referee.game.ply() == 0:
		return false
	_start(_judge.bind(_relay.bind(move_judged, referee.game)))
	return true


## Asks for a review of the moves so far. It replaces a review that is running.
func review_game() -> bool:
	if not _is_ready() or referee.game.ply() == 0:
		return false
	var on_move := _relay.bind(move_reviewed, referee.game)
	_review_job = _start(_review.bind(on_move, _relay.bind(review_finished, referee.game)), _review_job)
	return true


## Drops every request that has not been answered.
func cancel() -> void:
	for job in _jobs:
		job.is_cancelled = true


func _is_ready() -> bool:
	return is_inside_tree() and is_instance_valid(referee)


func _start(work: Callable, replaced: _Job = null) -> _Job:
	if replaced:
		replaced.is_cancelled = true
	_jobs = _jobs.filter(func(job: _Job) -> bool: return job.is_running())
	var search := Chess.Search.new({max_nodes = maxi(max_nodes, 0)})
	_jobs.append(_Job.new(work.bind(referee.game.clone(), search)))
	return _jobs[-1]


func _on_hint(hint: Chess.Hint, revision: int) -> void:
	if _is_ready() and referee.revision == revision:
		hint_ready.emit(hint)


func _relay(arguments: Array, answer: Signal, game: Chess.Game) -> void:
	if _is_ready() and referee.game == game:
		answer.emit.callv(arguments)


static func _hint(job: _Job, game: Chess.Game, search: Chess.Search, step: Chess.HintStep, on_hint: Callable) -> void:
	# A search that can be stopped has no budget of its own.
	search.max_nodes = search.max_nodes if search.max_nodes else Chess.DEFAULT_NODES
	var choice := game.choose(search, job.should_stop)
	var hint := game.hint(choice.line, step) if choice else null
	if hint:
		job.deliver(on_hint.bind(hint))


static func _judge(job: _Job, game: Chess.Game, search: Chess.Search, on_verdict: Callable) -> void:
	var move := game.moves()[-1]
	game.undo()
	var verdict := game.review_move(move, search, job.should_stop)
	if verdict:
		job.deliver(on_verdict.bind([game.ply(), verdict]))


static func _review(job: _Job, game: Chess.Game, search: Chess.Search, on_move: Callable, on_end: Callable) -> void:
	var review := Chess.Review.create(game, search)
	if not review:
		return
	review.set_step_nodes(_NODES_PER_STEP)
	var remaining := game.ply()
	for ply in game.ply():
		while remaining == game.ply() - ply and not job.is_cancelled:
			remaining = review.step()
		if job.is_cancelled or remaining < 0:
			return
		job.deliver(on_move.bind([ply, review.verdict(ply), remaining]))
	var pgn := Chess.Pgn.from_game(game)
	review.annotate(pgn)
	job.deliver(on_end.bind([review, pgn]))
