extends SceneTree
## Runs each method whose name starts with test_. Any error that Godot logs fails it, unless the test expects it.


class Errors:
	extends Logger

	var _lines: PackedStringArray
	var _mutex := Mutex.new()

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notifies: bool,
		type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		if type != ERROR_TYPE_WARNING:
			_mutex.lock()
			_lines.append(code + rationale)
			_mutex.unlock()

	func take() -> String:
		_mutex.lock()
		var taken := "\n".join(_lines)
		_lines.clear()
		_mutex.unlock()
		return taken


var errors := Errors.new()

var _failures := 0


func _initialize() -> void:
	OS.add_logger(errors)
	for method in get_method_list():
		var test: String = method.name
		if test.begins_with("test_"):
			for child in root.get_children():
				child.queue_free()
			await frames(2)
			print(test)
			await call(test)
			same(errors.take(), "")
	OS.remove_logger(errors)
	print("%d failures" % _failures)
	quit(mini(_failures, 1))


func same(actual: Variant, expected: Variant) -> void:
	if typeof(actual) != typeof(expected) or actual != expected:
		_failures += 1
		print("FAILED: got %s, not %s, at %s" % [actual, expected, get_stack().slice(1, 3)])


func check(condition: bool) -> void:
	same(condition, true)


## Checks that an error with these words has been logged since the last check.
func logged(words: String) -> void:
	var lines := errors.take()
	same(words if words in lines else lines, words)


func frames(count: int) -> void:
	for frame in count:
		await process_frame


func game_at(fen: String) -> Chess.Game:
	return Chess.Game.create(Chess.Position.from_fen(fen))
