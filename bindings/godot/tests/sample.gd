extends "suite.gd"
## Plays the sample with the mouse. With a display, it leaves pictures in the folder that SCREENSHOTS names.

const Board := preload("res://board.gd")

var main: Control
var referee: ChessReferee
var coach: ChessCoach
var board: Board
var advice: RichTextLabel


func open() -> void:
	root.size = root.content_scale_size
	var scene: PackedScene = load("res://main.tscn")
	main = scene.instantiate()
	root.add_child(main)
	referee = main.get_node("%Referee")
	coach = main.get_node("%Coach")
	board = main.get_node("%Board")
	advice = main.get_node("%Advice")
	var opponent: ChessOpponent = main.get_node("%Opponent")
	opponent.pace = 0.0
	opponent.move_seed = 7
	opponent.has_manners = false
	coach.max_nodes = 2000
	await frames(2)


func mouse(point: Vector2, is_pressed: bool) -> void:
	var motion := InputEventMouseMotion.new()
	motion.position = point
	root.push_input(motion, true)
	var event := InputEventMouseButton.new()
	event.position = point
	event.button_index = MOUSE_BUTTON_LEFT
	event.pressed = is_pressed
	root.push_input(event, true)


func click(point: Vector2) -> void:
	mouse(point, true)
	mouse(point, false)


func press(button: String) -> void:
	var control: Control = main.get_node("%" + button)
	click(control.get_global_rect().get_center())


func centre(square: int) -> Vector2:
	return board.global_position + board.area_of(square).get_center()


func play(move: Chess.Move, by_drag: bool) -> void:
	if by_drag:
		mouse(centre(move.from), true)
		mouse(centre(move.to), false)
	else:
		click(centre(move.from))
		click(centre(move.to))
	if move.promotion != Chess.PieceKind.NONE:
		var menu: PopupMenu = main.get_node("%Promotions")
		check(menu.visible)
		menu.id_pressed.emit(move.promotion)


func screenshot(name: String) -> void:
	await frames(2)
	if OS.has_environment("SCREENSHOTS"):
		same(root.get_texture().get_image().save_png(OS.get_environment("SCREENSHOTS").path_join(name + ".png")), OK)


func test_a_whole_game_and_its_review() -> void:
	await open()
	var rating: SpinBox = main.get_node("%Rating")
	rating.value = 600
	await frames(2)
	press("NewGame")
	play(Chess.move_from_uci("a1a3"), true)
	check("a2" in advice.text and referee.game.ply() == 0)
	for step in 3:
		press("Hint")
		await coach.hint_ready
	check(advice.text.begins_with("Play "))
	click(centre(6))
	await screenshot("hint")

	while not referee.is_over():
		var move := referee.game.choose(Chess.Search.new({max_nodes = 5000})).move
		play(move, referee.game.ply() % 4 == 0)
		same(str(referee.game.moves()[-1]), str(move))
		if not referee.is_over():
			await referee.move_played
	var status: Label = main.get_node("%Status")
	same(status.text, "White wins: checkmate.")

	press("Review")
	var finished: Array = await coach.review_finished
	var review: Chess.Review = finished[0]
	check(advice.text.begins_with(review.story()))
	await screenshot("story")
	var explained := range(referee.game.ply()).filter(func(it: int) -> bool: return review.verdict(it).text != "")
	var ply: int = explained[0]
	var moves: ItemList = main.get_node("%Moves")
	check("?" in moves.get_item_text(ply))
	moves.get_v_scroll_bar().value = moves.get_item_rect(ply).position.y
	await frames(2)
	click(moves.global_position + moves.get_item_rect(ply).get_center() - Vector2(0, moves.get_v_scroll_bar().value))
	check(advice.text.ends_with(review.verdict(ply).text))
	await screenshot("review")


func test_playing_black_taking_back_and_resigning() -> void:
	await open()
	press("PlaysBlack")
	press("NewGame")
	await referee.move_played
	play(Chess.move_from_uci("g8f6"), false)
	await referee.move_played
	press("TakeBack")
	same(referee.game.ply(), 1)
	press("OfferDraw")
	await referee.draw_declined
	press("Resign")
	same(referee.game.result(), Chess.Outcome.WHITE_WINS)


func test_promoting_and_castling() -> void:
	await open()
	referee.start(game_at("8/P6k/7p/8/8/8/8/4K2R w K - 0 1"))
	play(Chess.move_from_uci("a7a8n"), true)
	await referee.move_played
	play(Chess.move_from_uci("e1h1"), false)
	var moves := referee.game.moves()
	same([str(moves[0]), str(moves[2])], ["a7a8n", "e1g1"])
