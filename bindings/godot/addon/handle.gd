extends RefCounted
## An object of the library, which is released with its last reference. Make one with a static method of its class.

var _handle: Callable


func _init(handle: Callable) -> void:
	_handle = handle


## The address of the C handle, for other native code. It lasts as long as this object.
func raw_handle() -> int:
	return _handle.call()
