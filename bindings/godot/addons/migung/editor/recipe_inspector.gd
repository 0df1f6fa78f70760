@tool
extends EditorInspectorPlugin
## Adds to a recipe's inspector what properties cannot show: messages, help and buttons.

const Keys := preload("../recipe/keys.gd")
const Properties := preload("../recipe/properties.gd")
const Note := preload("note.gd")
const RecipeMessages := preload("recipe_messages.gd")
const RecipeTools := preload("recipe_tools.gd")


func _can_handle(object: Object) -> bool:
	return object is MigungRecipe


func _parse_property(
	object: Object,
	_type: Variant.Type,
	name: String,
	_hint: PropertyHint,
	_hint_string: String,
	_usage: int,
	_wide: bool
) -> bool:
	var option := Keys.option_of(Properties.flip(name))
	if name == "preset":
		add_property_editor(name, RecipeMessages.new(object), true)
		add_property_editor(name, RecipeTools.new(object), true)
	elif not option.is_empty():
		add_property_editor(name, Note.new(option.help), true)
	return false
