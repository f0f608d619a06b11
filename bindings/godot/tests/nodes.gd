extends "suite.gd"
## The referee, the opponent and the coach.

const Job := preload("res://addons/libchess/job.gd")
const MATE_IN_ONE := "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
const FOOLS_MATE: Array[String] = ["f3", "e5", "g4", "Qh4#"]
## A search this long ends only if it is cancelled.
const FOR_EVER := 1_000_000_000_000


func new_referee(moves: Array[String] = []) -> ChessReferee:
	var referee := ChessReferee.new()
	root.add_child(referee)
	for text in moves:
		check(referee.play_text(text))
	return referee


func new_opponent(referee: ChessReferee, side: Chess.Side, rating: int) -> ChessOpponent:
	var opponent := ChessOpponent.new()
	opponent.referee = referee
	opponent.side = side
	opponent.rating = rating
	opponent.pace = 0.0
	opponent.max_time_ms = FOR_EVER
	root.add_child(opponent)
	return opponent


func new_coach(referee: ChessReferee) -> ChessCoach:
	var coach := ChessCoach.new()
	coach.referee = referee
	coach.max_nodes = 2000
	root.add_child(coach)
	return coach


## The names of the signals that a node's script sends from now on.
func heard_from(node: Node) -> Array[String]:
	var heard: Array[String] = []
	var script: Script = node.get_script()
	for declared in script.get_script_signal_list():
		var name: String = declared.name
		node.connect(name, func(..._arguments: Array) -> void: heard.append(name))
	return heard


func threads_end() -> void:
	var is_of_job := func(connection: Dictionary) -> bool:
		var listener: Callable = connection.callable
		return listener.get_object() is Job
	await process_frame
	while root.tree_exiting.get_connections().any(is_of_job):
		await process_frame


func test_the_referee_tells_of_each_change() -> void:
	var referee := new_referee(["f3", "e5", "g4"])
	var heard := heard_from(referee)
	check(not referee.play_text("Qh5") and not referee.play(Chess.move_from_uci("d8d1")) and not referee.take_back(4))
	check(referee.play_text("Qh4") and not referee.play_text("a3") and not referee.resign(Chess.Side.BLACK))
	same(referee.game.result(), Chess.Outcome.BLACK_WINS)
	same(heard, ["move_refused", "move_refused", "move_played", "game_ended", "move_refused"])
	heard.clear()
	check(referee.take_back() and not referee.play(null))
	logged("`move` is null")
	referee.game = null
	logged("`start`")
	referee.offer_draw(Chess.Side.WHITE)
	referee.offer_draw(Chess.Side.BLACK)
	same(heard, ["moves_taken_back", "turn_started", "move_refused", "draw_offered", "game_ended"])
	same(referee.game.status(), Chess.GameStatus.AGREEMENT)


func test_a_listener_may_end_the_game() -> void:
	var referee := new_referee()
	var heard := heard_from(referee)
	referee.move_played.connect(referee.resign.bind(Chess.Side.BLACK).unbind(2))
	referee.play_text("e4")
	same(heard, ["move_played", "game_ended"])


func test_the_clock_runs_out() -> void:
	var referee := new_referee(["e4"])
	referee.time_control = "soon"
	check(not referee.start() and referee.game.ply() == 1)
	logged("CHESS_ERR_TIME_CONTROL")
	referee.time_control = "60+2"
	referee.start()
	referee._process(10.0)
	referee.play_text("e4")
	same(referee.clock(Chess.Side.WHITE).remaining_ms, 52000)
	referee._process(60.0)
	same([referee.game.result(), referee.game.status()], [Chess.Outcome.WHITE_WINS, Chess.GameStatus.TIMEOUT_LOSS])
	same(referee.clock(Chess.Side.BLACK).remaining_ms, 0)


func test_opponents_play_the_moves_of_their_seed() -> void:
	var referee := new_referee()
	new_opponent(referee, Chess.Side.WHITE, 1500).move_seed = 7
	new_opponent(referee, Chess.Side.BLACK, 50).move_seed = 7
	var expected := Chess.Game.create()
	for ply in 10:
		await referee.move_played
		expected.play(expected.choose(Chess.Search.new({rating = 100 if ply % 2 else 1500, seed = 7})).move)
	same(str(referee.game.moves()), str(expected.moves()))


func test_frames_pass_while_it_thinks_and_a_new_game_stops_it() -> void:
	var referee := new_referee(["e4"])
	var opponent := new_opponent(referee, Chess.Side.BLACK, 0)
	await opponent.line_found
	await frames(10)
	referee.start()
	var heard := heard_from(opponent)
	await threads_end()
	same([heard, referee.game.ply()], [[], 0])


func test_either_node_may_be_freed_in_a_search() -> void:
	for frees_referee: bool in [false, true]:
		var referee := new_referee(["e4"])
		var opponent := new_opponent(referee, Chess.Side.BLACK, 0)
		await opponent.line_found
		var coach := new_coach(referee)
		check(coach.ask_hint() and coach.review_game())
		for node: Node in [referee] if frees_referee else [opponent, coach]:
			node.queue_free()
		await threads_end()
		check(not coach.review_game() if frees_referee else referee.game.ply() == 1)


func test_it_answers_an_offer_of_a_draw() -> void:
	var referee := new_referee()
	referee.start(game_at("4k3/8/8/8/8/8/q7/4K3 w - - 0 60"))
	new_opponent(referee, Chess.Side.BLACK, 2000)
	referee.offer_draw(Chess.Side.WHITE)
	same(await referee.draw_declined, Chess.Side.BLACK)


func test_a_hint_is_for_the_current_position() -> void:
	var referee := new_referee()
	var coach := new_coach(referee)
	var heard := heard_from(coach)
	coach.ask_hint()
	referee.play_text("e4")
	await threads_end()
	same(heard, [])
	referee.start(game_at(MATE_IN_ONE))
	coach.ask_hint(Chess.HintStep.MOVE)
	var hint: Chess.Hint = await coach.hint_ready
	same([str(hint.move), hint.idea], ["a1a8", Chess.Idea.MATE])


func test_verdicts_and_a_review() -> void:
	var referee := new_referee(FOOLS_MATE.slice(0, 3))
	var coach := new_coach(referee)
	coach.judge_last_move()
	var judged: Array = await coach.move_judged
	var verdict: Chess.Verdict = judged[1]
	same([judged[0], verdict.move_class, str(verdict.reply)], [2, Chess.MoveClass.BLUNDER, "d8h4"])
	referee.play_text(FOOLS_MATE[3])
	var heard := heard_from(coach)
	check(not coach.ask_hint() and coach.review_game() and coach.review_game())
	var finished: Array = await coach.review_finished
	var pgn: Chess.Pgn = finished[1]
	same(pgn.nags(3), PackedByteArray([4]))
	await threads_end()
	same([heard.count("move_reviewed"), heard.count("review_finished")], [4, 1])


func test_godot_may_quit_in_a_search() -> void:
	var opponent := new_opponent(new_referee(["e4"]), Chess.Side.BLACK, 0)
	check(await opponent.line_found is Chess.Choice)
