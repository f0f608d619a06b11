extends SceneTree
## Two rated players play on the clock. The game is reviewed, edited, saved and read back, as in bindings/c/scenario.c.


func _init() -> void:
	var game := Chess.Game.create()
	play(game)
	var pgn := Chess.Pgn.from_game(game)
	review(game, pgn)
	edit(pgn)
	FileAccess.open("user://scenario.pgn", FileAccess.WRITE).store_buffer(pgn.to_bytes())
	printraw(Chess.Pgn.from_bytes(FileAccess.get_file_as_bytes("user://scenario.pgn")).to_text())
	quit()


func play(game: Chess.Game) -> void:
	game.set_time_control("180+2")
	while game.ply() < 40 and game.result() == Chess.Outcome.NONE:
		var side := game.position().side_to_move()
		var clock := game.clock(side, 0)
		var player := Chess.Search.new({rating = 1500 if side == Chess.Side.WHITE else 600, seed = 7})
		player.remaining_ms = clock.remaining_ms
		player.increment_ms = clock.increment_ms
		var move := game.choose(player).move
		game.play_timed(move, game.advise(side, player).think_ms)
		print(move, " ", clock.remaining_ms)


func review(game: Chess.Game, pgn: Chess.Pgn) -> void:
	var steps := Chess.Review.create(game, Chess.Search.new({max_nodes = 2000}))
	for ply in game.ply():
		steps.step()
		var verdict := steps.verdict(ply)
		if verdict.reason != Chess.Reason.NONE:
			print("reason %d %d: %s" % [ply, verdict.line.size(), verdict.text])
	steps.annotate(pgn)


## Adds two other first moves, removes one, and makes the other the main line.
func edit(pgn: Chess.Pgn) -> void:
	var removed := pgn.add_move(Chess.PGN_ROOT, Chess.move_from_uci("h2h4"))
	var kept := pgn.add_move(Chess.PGN_ROOT, Chess.move_from_uci("a2a3"))
	pgn.remove_node(removed)
	pgn.set_comment_text(kept, "Anderssen's move ♙")
	var arrow := Chess.Arrow.new({from = Chess.Square.B2, to = Chess.Square.B4, color = Chess.ArrowColor.BLUE})
	pgn.set_arrows(kept, [arrow])
	pgn.make_main_line(kept)
