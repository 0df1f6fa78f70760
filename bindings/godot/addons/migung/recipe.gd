@tool
class_name MigungRecipe
extends Resource
## What kind of dungeon to make: a preset, and the keys that differ from it.
##
## A saved recipe holds [member preset] and [member values] alone, which mean the same in every
## release. A wrong key or value is kept as it is, and [method get_errors] names it.

const Keys := preload("recipe/keys.gd")
const Properties := preload("recipe/properties.gd")
const Text := preload("recipe/text.gd")

## The built-in recipe to start from, or "" for the defaults.
@export var preset := "":
	set(name):
		preset = name
		_preset_values = Migung.get_values(Text.to_code(preset, {}))
		_announce()

## The text of each key that differs from the preset. Change it with [method set_value].
@export_storage var values := {}:
	set(given):
		values = {}
		for key: Variant in given:
			values[str(key)] = Text.of_value(given[key])
		values.sort()
		_announce()

var _preset_values := Migung.get_values("")
var _listed: Array[Dictionary] = []


## The recipe of a code, or null if that is wrong. [method Migung.get_error] then says why.
static func from_code(code: String) -> MigungRecipe:
	var recipe := MigungRecipe.new()
	return recipe if recipe.import_code(code).is_empty() else null


## The recipe on one line, for [method Migung.generate], the command or a saved game.
func get_code() -> String:
	return Text.to_code(preset, values)


## Replaces the whole recipe, and returns "". A wrong code changes nothing, and gives its message.
func import_code(code: String) -> String:
	var imported := Migung.get_values(code)
	if imported.is_empty():
		return Migung.get_error().message
	preset = Text.preset_of(code)
	var differing := {}
	for key: String in imported:
		if imported[key] != get_preset_value(key) or _adds_to_tier(key):
			differing[key] = imported[key]
	for key: String in imported:
		if _adds_entry(key, differing):
			differing[key] = imported[key]
	values = differing
	return ""


## A key's text, such as "12" for "rooms.count".
func get_value(key: String) -> String:
	return values[key] if values.has(key) else get_preset_value(key)


## What a key would be if this recipe did not set it.
func get_preset_value(key: String) -> String:
	return _preset_values.get(key, Keys.option_of(key).get("default", ""))


## Whether the recipe or its preset has this key.
func has_value(key: String) -> bool:
	return values.has(key) or _preset_values.has(key)


## Sets a key to text, a number, a bool, a Color, a Vector2i or an Array.
func set_value(key: String, value: Variant) -> void:
	var text := Text.of_value(value)
	var edited := values.duplicate()
	edited.erase(key)
	var is_known := not Keys.option_of(key).is_empty()
	var differs := text != get_preset_value(key) or not is_known
	if differs or _adds_to_tier(key) or _adds_entry(key, edited):
		edited[key] = text
	values = edited


## Gives a key back to the preset.
func reset_value(key: String) -> void:
	var edited := values.duplicate()
	edited.erase(key)
	values = edited


## The names in a group: "flow", "piece", "prefab", "spawn", "terrain" or "tier".
func get_entries(group: String) -> PackedStringArray:
	var names := {}
	for key: String in _preset_values.keys() + values.keys():
		if key.begins_with(group + ".") and not Keys.entry_of(key).is_empty():
			names[key.get_slice(".", 1)] = true
	names.sort()
	return PackedStringArray(names.keys())


## Adds a small working example under a new name, and returns "". Otherwise it says why not.
func add_entry(group: String, name: String) -> String:
	if not Keys.STARTERS.has(group):
		return 'there is no group "%s"; use one of %s' % [group, ", ".join(Keys.STARTERS.keys())]
	if name.is_empty() or name.contains("."):
		return "a %s needs a name, without dots" % group
	if name in get_entries(group):
		return 'there is already a %s "%s"' % [group, name]
	var added := {}
	for field: String in Keys.STARTERS[group]:
		added["%s.%s.%s" % [group, name, field]] = Keys.STARTERS[group][field]
	if Migung.get_values(Text.to_code("", added)).is_empty():
		return Migung.get_error().message
	values = values.merged(added)
	return ""


## Removes an entry. One that the preset brings stays listed, and is switched off.
func remove_entry(group: String, name: String) -> void:
	var entry := group + "." + name
	var edited := values.duplicate()
	for key: String in values:
		if Keys.entry_of(key) == entry:
			edited.erase(key)
	if _preset_values.has(entry + ".floors"):
		edited[entry + ".floors"] = "none"
	elif _preset_values.has(entry + ".weight"):
		edited[entry + ".weight"] = "0"
	values = edited


## A message for each wrong value, or else for keys that clash. Empty for a valid recipe.
func get_errors() -> PackedStringArray:
	var messages := PackedStringArray()
	var first := Migung.validate(get_code())
	if first == null:
		return messages
	for key: String in values:
		if Migung.set_value("", key, values[key]).is_empty() and Migung.get_error() != null:
			messages.append(Migung.get_error().message)
	if messages.is_empty():
		messages.append(first.message)
	return messages


## What is legal, but surely not meant.
func get_warnings() -> PackedStringArray:
	var messages := PackedStringArray()
	for warning: MigungError in Migung.get_warnings(get_code()):
		messages.append(warning.message)
	return messages


## A tier's key counts even at its default, since it overrides the recipe's own.
func _adds_to_tier(key: String) -> bool:
	var in_tier := key.begins_with("tier.") and Keys.options.has(key.split(".", true, 2)[-1])
	return in_tier and not _preset_values.has(key)


## Whether a key alone would keep its entry in the recipe.
func _adds_entry(key: String, others: Dictionary) -> bool:
	var entry := Keys.entry_of(key)
	if entry.is_empty() or _preset_values.has(key):
		return false
	for other: String in others.keys() + _preset_values.keys():
		if other.begins_with(entry + "."):
			return false
	return true


func _announce() -> void:
	# A new list rebuilds the inspector, which would end a drag, so it is told only of real changes.
	if Engine.is_editor_hint() and not _listed.is_empty() and _listed != _list_properties():
		notify_property_list_changed()
	emit_changed()


func _list_properties() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	for key: String in Properties.shown_keys(self):
		properties.append(Properties.describe(key, get_value(key)))
	return properties


## The key that a property stands for, or "".
func _key_of(property: StringName) -> String:
	var key := Properties.flip(property)
	return key if values.has(key) or not Keys.option_of(key).is_empty() else ""


func _get_property_list() -> Array[Dictionary]:
	_listed = _list_properties()
	return _listed


func _validate_property(property: Dictionary) -> void:
	if property.name == "preset":
		var names := Migung.get_presets().map(func(row: Dictionary) -> String: return row.name)
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(names)


func _get(property: StringName) -> Variant:
	var key := _key_of(property)
	return null if key.is_empty() else Properties.typed(key, get_value(key))


func _set(property: StringName, value: Variant) -> bool:
	var key := _key_of(property)
	if key.is_empty():
		return false
	if value == null:
		reset_value(key)
	else:
		set_value(key, value)
	return true


func _property_can_revert(property: StringName) -> bool:
	return not _key_of(property).is_empty()


## Null takes the key away: one that the table lacks, or that was added to a tier.
func _property_get_revert(property: StringName) -> Variant:
	var key := _key_of(property)
	if Keys.option_of(key).is_empty() or _adds_to_tier(key):
		return null
	return Properties.typed(key, get_preset_value(key))
