extends Node
## An exported game takes no --script, so this runs the suite that its first argument names.


func _ready() -> void:
	get_tree().set_script(load(OS.get_cmdline_user_args()[0]))
	get_tree().call("_initialize")
