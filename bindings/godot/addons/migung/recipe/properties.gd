@tool
extends RefCounted
## Shows a recipe's keys as properties: "rooms.count" is "rooms/count", in the section Rooms.

const Keys := preload("keys.gd")

const THOUSANDTHS := 1000.0
const TYPES: Dictionary[String, Variant.Type] = {
	"integer": TYPE_INT,
	"fraction": TYPE_FLOAT,
	"boolean": TYPE_BOOL,
	"color": TYPE_COLOR,
}
const MULTILINE: Array[String] = ["drawing", "flow", "mask"]


## Turns a key into its property, and back. A name may hold a slash but never a dot, so the two
## change places.
static func flip(path: String) -> String:
	var parts := path.split(".")
	for index: int in parts.size():
		parts[index] = parts[index].replace("/", ".")
	return "/".join(parts)


## Every key that has a property: the plain ones, each entry's, and any that the table lacks.
static func shown_keys(recipe: MigungRecipe) -> Array:
	var keys: Array = Keys.options.keys()
	for group: String in Keys.STARTERS:
		for name: String in recipe.get_entries(group):
			keys.append_array(_keys_of_entry(recipe, group + "." + name))
	var shown := {}
	for key: String in keys + recipe.values.keys():
		shown[key] = true
	return shown.keys()


## An item for _get_property_list. It is not stored, since the recipe stores its text.
static func describe(key: String, text: String) -> Dictionary:
	var option := Keys.option_of(key)
	var type := typeof(typed(key, text))
	var property := {"name": flip(key), "type": type, "usage": PROPERTY_USAGE_EDITOR}
	if type == TYPE_INT:
		property.merge(_range(option.min, option.max, 1.0))
	elif type == TYPE_FLOAT:
		property.merge(_range(option.min, option.max, THOUSANDTHS))
	elif type == TYPE_COLOR:
		property.hint = PROPERTY_HINT_COLOR_NO_ALPHA
	elif option.get("type", "") in MULTILINE:
		property.merge({"hint": PROPERTY_HINT_MULTILINE_TEXT, "hint_string": "monospace,no_wrap"})
	elif option.get("type", "") == "text":
		property.hint = PROPERTY_HINT_MULTILINE_TEXT
	elif text in option.get("choices", []):
		property.merge({"hint": PROPERTY_HINT_ENUM, "hint_string": ",".join(option.choices)})
	return property


## The value of a key's property. Text that is wrong stays text, where it can be seen and mended.
static func typed(key: String, text: String) -> Variant:
	var type: Variant.Type = TYPES.get(Keys.option_of(key).get("type", ""), TYPE_STRING)
	if type == TYPE_STRING:
		return text
	var canonical := Migung.get_values(key.uri_encode() + "=" + text.uri_encode())
	if not canonical.has(key):
		return text
	if type == TYPE_BOOL:
		return canonical[key] == "true"
	return type_convert(canonical[key], type)


static func _range(least: int, most: int, scale: float) -> Dictionary:
	var limits := "%s,%s,%s" % [least / scale, most / scale, 1.0 / scale]
	return {"hint": PROPERTY_HINT_RANGE, "hint_string": limits}


static func _keys_of_entry(recipe: MigungRecipe, entry: String) -> Array[String]:
	var keys: Array[String] = []
	for field: String in Keys.fields_of(entry):
		var key := entry + "." + field
		if field == "KEY":
			for plain: String in Keys.options:
				if recipe.has_value(entry + "." + plain):
					keys.append(entry + "." + plain)
		elif field.ends_with(".LETTER"):
			for letter: String in _letters_of(recipe.get_value(entry + ".map")):
				keys.append(key.trim_suffix("LETTER") + letter)
		elif field.ends_with(".ID"):
			for id: String in _ids_of(recipe.get_value(entry + ".map")):
				keys.append(key.trim_suffix("ID") + id)
		else:
			keys.append(key)
	return keys


## The words of a flow, short of its first line, its comments and its labels.
static func _ids_of(flow: String) -> Array:
	var other := RegEx.create_from_string(r"(?m)^\s*(flowchart|graph|%%).*|\[.*?\]|\|.*?\|")
	var word := RegEx.create_from_string(r"[^\s;>.-]+")
	var ids := {}
	for found: RegExMatch in word.search_all(other.sub(flow, " ", true)):
		ids[found.get_string()] = true
	return ids.keys()


static func _letters_of(map: String) -> Array:
	var letters := {}
	for found: RegExMatch in RegEx.create_from_string("[A-Za-z]").search_all(map):
		letters[found.get_string()] = true
	letters.sort()
	return letters.keys()
