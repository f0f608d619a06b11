extends "suite.gd"
## The generated classes, and the extension under them.

const MATE_IN_ONE := "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"

## It is still held when Godot quits.
static var kept := Chess.Game.create()


func test_numbers_sets_and_lists() -> void:
	var start := Chess.Position.start()
	same(start.perft(3), 8902)
	same(start.legal_moves().size(), 20)
	same(start.occupied_by(Chess.Side.BLACK), ~((1 << 48) - 1))
	same(start.polyglot_key(), 0x463b96181691fc9c)
	same(Chess.piece_letter(start.piece_at(60)), "k")
	same(Chess.square_file(-1), -1)
	same(Chess.motif_name(Chess.Motif.BACK_RANK_MATE), "back_rank_mate")
	same(start.diagnose_move(Chess.move_from_uci("a1a3")), {"reason": Chess.Illegality.BLOCKED, "culprits": 1 << 8})
	same(Chess.Position.from_packed(start.pack()).to_fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
	check(start.raw_handle() != 0 and start.raw_handle() != start.clone().raw_handle())


func test_records() -> void:
	var move := Chess.Position.start().parse_move("e4")
	check(move.equals(Chess.Move.new({from = 12, to = 28})) and not move.equals(Chess.Move.new()))
	same(Chess.Setup.new({plies = 4}).en_passant_square, Chess.SQUARE_NONE)
	same(Chess.Setup.new({plies = 4}).plies, 4)
	same(Chess.Weights.new({contempt = 5}).material, 100)
	var choice := kept.choose(Chess.Search.new({max_depth = 3, root_moves = [Chess.move_from_uci("h2h3")]}))
	same(str(choice.line[0]), "h2h3")
	var saved: Dictionary = JSON.parse_string(JSON.stringify(choice.to_dictionary()))
	check(Chess.Choice.new(saved).equals(choice))
	Chess.Search.new({ratng = 1})
	logged("no field `ratng`")
	Chess.Search.new({rating = "high"})
	logged("`rating` cannot be")


func test_a_set_survives_json() -> void:
	var setup := Chess.Position.start().setup()
	var saved: Dictionary = JSON.parse_string(JSON.stringify(setup.to_dictionary()))
	var rooks := Chess.members_of(Chess.Setup.new(saved).castling_rooks)
	same(rooks, [Chess.Square.A1, Chess.Square.H1, Chess.Square.A8, Chess.Square.H8])


func test_fen_and_history() -> void:
	var game := Chess.Game.create()
	same(game.history(), PackedStringArray())
	game.play(Chess.move_from_uci("g1f3"))
	game.play(Chess.move_from_uci("d7d5"))
	same(game.history(), PackedStringArray(["Nf3", "d5"]))
	same(game.to_fen(), "rnbqkbnr/ppp1pppp/8/3p4/8/5N2/PPPPPPPP/RNBQKB1R w KQkq d6 0 2")


func test_the_table_can_be_turned_off() -> void:
	var usual := kept.choose(Chess.Search.new({max_depth = 6})).nodes
	check(kept.choose(Chess.Search.new({max_depth = 6, hash_kb = 0})).nodes != usual)


func test_a_rated_opponent_varies_unless_it_has_a_seed() -> void:
	for given: int in [0, 7]:
		var seen := {}
		for game in 60:
			seen[str(kept.choose(Chess.Search.new({rating = 800, seed = given})).move)] = true
		same(seen.size() > 1, given == 0)


func test_a_cancelled_verdict_is_null_and_logs_nothing() -> void:
	var at_once := func() -> bool: return true
	same(kept.review_move(Chess.move_from_uci("a2a3"), null, at_once), null)
	same(Chess.last_error().status, Chess.Status.CANCELLED)
	same(kept.find_puzzle(null, null, at_once), null)
	same(Chess.last_error().status, Chess.Status.CANCELLED)
	same(kept.find_puzzle(), null)
	same(Chess.last_error().status, Chess.Status.NOT_FOUND)


func test_weights_and_styles_reach_the_search() -> void:
	var rook_up := Chess.Position.from_fen(MATE_IN_ONE)
	var search := Chess.Search.new({base = Chess.EvaluationBase.CLASSICAL})
	var usual := rook_up.evaluate_terms(search).material
	search.style = Chess.Style.MATERIALIST
	check(rook_up.evaluate_terms(search).material > usual)
	search.weights = Chess.Weights.new({material = 200})
	same(rook_up.evaluate_terms(search).material, 2 * usual)


func test_windows_1251_shows_right_and_stays_in_one_encoding() -> void:
	var name := PackedByteArray([0xca, 0xe0, 0xf1, 0xef, 0xe0, 0xf0, 0xee, 0xe2])
	var pgn := Chess.Pgn.from_bytes('[White "'.to_ascii_buffer() + name + '"] *'.to_ascii_buffer())
	pgn.set_tag("Black", "Таль")
	same(pgn.tag("White"), "Каспаров")
	check(0xfc in pgn.to_bytes())
	pgn.set_tag("Site", "Köln")
	same(pgn.to_bytes(), pgn.to_text().to_utf8_buffer())


func test_the_best_move_can_be_stopped() -> void:
	var start := Chess.Position.start()
	check(start.make_move(start.best_move(60, func() -> bool: return true)) != null)
	check(start.make_move(start.best_move(0, func() -> bool: return false)) != null)


func test_a_review_names_the_cause_of_a_refusal() -> void:
	var pgn := Chess.Pgn.from_bytes("1. f3 *".to_ascii_buffer())
	var review := Chess.Review.from_pgn(pgn, Chess.Search.new({max_nodes = 500}))
	review.step()
	check(review.retry(0, review.position(0).parse_move("Nf3")) != null)
	review.retry(0, Chess.move_from_uci("f1c4"))
	logged("the bishop is blocked by the pawn on e2")
	review.annotate(Chess.Pgn.from_bytes("1. e4 *".to_ascii_buffer()))
	logged("the record is of another game")
	Chess.Game.create().hint([], Chess.HintStep.IDEA)
	logged("the line has no move")


func test_text_of_any_length_and_encoding() -> void:
	var latin1 := '[White "R?ti"]\n\n1. Nf3 *'.to_ascii_buffer()
	latin1[9] = 0xe9
	var pgn := Chess.Pgn.from_bytes(latin1)
	same(pgn.tag("White"), "Réti")
	check("Réti" in pgn.to_text() and 0xe9 in pgn.to_bytes())
	same(pgn.tag("Annotator"), null)
	for length: int in [1023, 1024, 1025]:
		pgn.set_comment_text(1, "x".repeat(length))
		same(pgn.comment_text(1), "x".repeat(length))
	pgn.set_comment_text(1, "é♞😀".repeat(5000))
	same(pgn.merge(pgn), Chess.Status.OK)
	same(pgn.comment_text(1), "é♞😀".repeat(5000))


func test_a_refused_text_is_null_and_logs_nothing() -> void:
	same(Chess.Position.from_fen("4k3/8/8/8/8/8/8/4K3 x"), null)
	same([Chess.last_error().status, Chess.last_error().offset], [Chess.Status.SIDE, 20])
	same(Chess.Pgn.from_bytes(PackedByteArray()), null)
	same(kept.ply(), 0)
	same(Chess.last_error().message, "")


func test_a_bad_argument_is_an_error() -> void:
	var reason := kept.position().explain_move(Chess.move_from_uci("e2e5"))
	check("pawn" in reason)
	same(kept.play(Chess.move_from_uci("e2e5")), Chess.Status.ILLEGAL_MOVE)
	logged("CHESS_ERR_ILLEGAL_MOVE: " + reason)
	same(kept.go_to(9), Chess.Status.NO_SUCH_PLY)
	logged("no such ply: ply = 9")
	same(kept.choose(Chess.Search.new({rating = 5000})), null)
	logged("`search.rating` is 5000, outside 100 to 3000")
	same(kept.play(null), Chess.Status.NULL_ARGUMENT)
	logged("`move` is null")
	same(kept.play(Chess.Move.new({from = 12 + 256, to = 28})), Chess.Status.INVALID_ARGUMENT)
	logged("`move.from` is 268")
	same(kept.go_to(-1), Chess.Status.INVALID_ARGUMENT)
	logged("`ply` is -1")
	same(Chess.Pgn.from_game(kept).add_move(Chess.PGN_ROOT, Chess.move_from_uci("e2e5")), Chess.PGN_NO_NODE)
	logged("CHESS_ERR_ILLEGAL_MOVE: " + reason)
	same(kept.position().format_line([null], ""), "")
	logged("`moves[0]` is null")
	same(kept.position().legal_moves_from(64), [])
	logged("CHESS_ERR_INVALID_ARGUMENT")
	same(Chess.Game.new(Callable(self, "quit")).undo(), Chess.Status.INVALID_ARGUMENT)
	logged("`game` is no Game")
	same(LibChessNative.chess_game_undo(kept.position()), Chess.Status.INVALID_ARGUMENT)
	logged("`game` is no Game")
	same(kept.ply(), 0)


func test_every_export_refuses_a_freed_object_and_wrong_types() -> void:
	var freed := Node.new()
	var values: Array = [freed, 0.5, [freed], root]
	freed.free()
	var methods := ClassDB.class_get_method_list("LibChessNative", true)
	check(methods.size() > 250)
	Engine.print_error_messages = false
	var takes_nothing := 0
	for method in methods:
		var symbol: String = method.name
		ClassDB.class_call_static("LibChessNative", symbol)
		if symbol == "last_error" or Chess.last_error().status == Chess.Status.OK:
			takes_nothing += 1
			continue
		for value: Variant in values:
			ClassDB.class_call_static("LibChessNative", symbol, value, value, value, value, value)
			same([symbol, Chess.last_error().status], [symbol, Chess.Status.INVALID_ARGUMENT])
	Engine.print_error_messages = true
	check(takes_nothing < 20)


func test_callbacks() -> void:
	var depths: Array[int] = []
	var on_progress := func(line: Chess.Choice) -> void: depths.append(line.depth)
	var engine := Chess.SearchEngine.create(1024)
	var choice := engine.search(kept, null, func() -> bool: return depths.size() >= 3, on_progress)
	same(depths.slice(0, 3), [1, 2, 3])
	same(choice.depth, depths[-1])

	var node := Node.new()
	var of_freed := node.is_inside_tree
	node.free()
	same(kept.choose(null, of_freed), null)
	logged("`should_stop` has been freed")
	same(engine.search(kept, Chess.Search.new({max_depth = 2}), Callable(), of_freed), null)
	logged("`on_progress` has been freed")


func test_a_game_cannot_change_under_a_search() -> void:
	var game := Chess.Game.create()
	var entered := Semaphore.new()
	var released := Semaphore.new()
	var should_stop := func() -> bool:
		entered.post()
		released.wait()
		released.post()
		return true
	var thread := Thread.new()
	thread.start(game.choose.bind(null, should_stop))
	entered.wait()
	same(game.legal_moves().size(), 20)
	same(game.play(Chess.move_from_uci("e2e4")), Chess.Status.BUSY)
	logged("`game` is in use")
	released.post()
	check(thread.wait_to_finish() is Chess.Choice)
	same(game.play(Chess.move_from_uci("e2e4")), Chess.Status.OK)
