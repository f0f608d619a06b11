extends RefCounted
## Plain data. [code]new[/code] takes any of its fields, as in [code]Chess.Search.new({rating = 1200})[/code].

const _Record := preload("record.gd")
## JSON reads every number as a float, which holds no larger one exactly.
const _MAX_EXACT := 1 << 53


func _init(values: Dictionary = {}) -> void:
	_assign(values)


## Whether the two have the same fields. [code]==[/code] only asks whether they are one object.
func equals(other: _Record) -> bool:
	return other != null and get_script() == other.get_script() and to_dictionary() == other.to_dictionary()


## The fields, as [code]new[/code] takes them. An int too large for JSON, such as a set of squares, is a String.
func to_dictionary() -> Dictionary[String, Variant]:
	var values: Dictionary[String, Variant] = {}
	for property in get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			var key: String = property.name
			values[key] = _plain(get(key))
	return values


func _to_string() -> String:
	return str(to_dictionary())


func _assign(values: Dictionary) -> void:
	for key: StringName in values:
		if key not in self:
			push_error("There is no field `%s`." % key)
		elif not _try_to_set(key, values[key]):
			push_error("The field `%s` cannot be %s." % [key, var_to_str(values[key])])


func _try_to_set(key: StringName, value: Variant) -> bool:
	var old: Variant = get(key)
	if old is Array and value is Array:
		var items: Array = old
		_list(items, value)
		return true
	if old is _Record and value is Dictionary:
		var record: _Record = old
		var fields: Dictionary = value
		record._assign(fields)
		return true
	if old is int and value is String and str(str(value).to_int()) == value:
		set(key, str(value).to_int())
		return true
	set(key, value)
	var new: Variant = get(key)
	# JSON gives every number as a float.
	return is_same(new, value) or (new is int and value is float and new == value)


static func _plain(value: Variant) -> Variant:
	if value is Array:
		var items: Array = value
		return items.map(_plain)
	if value is int and (value > _MAX_EXACT or value < -_MAX_EXACT):
		return str(value)
	var record: _Record = value if value is _Record else null
	return record.to_dictionary() if record else value


## An object of this class from what the extension gave, or null from null.
static func _object(type: GDScript, given: Variant) -> Variant:
	return null if given == null else type.new(given)


## Fills a typed array, and makes a record of each Dictionary. Null gives null.
static func _list(typed: Array, given: Variant) -> Variant:
	if given == null:
		return null
	var type: GDScript = typed.get_typed_script()
	for item: Variant in given:
		typed.append(type.new(item) if type and item is Dictionary else item)
	return typed
