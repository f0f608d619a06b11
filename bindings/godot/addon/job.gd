extends RefCounted
## Work on a thread of its own. It keeps itself alive until the thread ends, so that no owner has to wait for it.

## Once true, nothing more is delivered. The work should end soon after.
var is_cancelled := false

var _thread := Thread.new()
var _quitting: Signal


## Calls [param work] with this job. It must be static, since any node may be freed meanwhile.
func _init(work: Callable) -> void:
	var tree: SceneTree = Engine.get_main_loop()
	_quitting = tree.root.tree_exiting
	_quitting.connect(_end)
	_thread.start(_run.bind(work, self))


## Calls [param receiver] on the main thread.
func deliver(receiver: Callable) -> void:
	_receive.call_deferred(receiver)


func should_stop() -> bool:
	return is_cancelled


func is_running() -> bool:
	return _thread.is_started()


func _run(work: Callable, job: RefCounted) -> void:
	work.call(job)
	_end.call_deferred(job)


func _receive(receiver: Callable) -> void:
	if not is_cancelled and receiver.is_valid():
		receiver.call()


## The argument keeps the job alive until then.
func _end(_job: RefCounted = null) -> void:
	is_cancelled = true
	if _thread.is_started():
		_quitting.disconnect(_end)
		_thread.wait_to_finish()
