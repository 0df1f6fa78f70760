@tool
extends RefCounted
## A recipe holds only text. This turns Godot's values into it, and pairs into a code and back.


static func of_value(value: Variant) -> String:
	if value is float:
		return String.num(value, 3).trim_suffix(".0")
	if value is Color:
		return "#" + value.to_html(false)
	if value is Vector2i:
		return "%d,%d" % [value.x, value.y]
	if value is Array or value is PackedStringArray or value is PackedInt32Array:
		return ",".join(Array(value).map(of_value))
	return str(value)


static func to_code(preset: String, values: Dictionary) -> String:
	var pairs := PackedStringArray()
	if not preset.is_empty():
		pairs.append("preset=" + preset.uri_encode())
	for key: String in values:
		pairs.append(key.uri_encode() + "=" + values[key].uri_encode())
	return "&".join(pairs)


## The preset that a valid code names, or "". The core spells presets out, and so cannot tell.
static func preset_of(code: String) -> String:
	for pair: String in code.lstrip("\ufeff \t\r\n?#").split("&"):
		if pair.get_slice("=", 0).uri_decode().strip_edges() == "preset":
			return pair.get_slice("=", 1).uri_decode().strip_edges()
	return ""
