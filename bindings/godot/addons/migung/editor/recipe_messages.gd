@tool
extends VBoxContainer
## What a recipe's preset is, and its errors and warnings as they are now.

const Note := preload("note.gd")

var _recipe: MigungRecipe


func _init(recipe: MigungRecipe) -> void:
	_recipe = recipe
	recipe.changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	for note: Node in get_children():
		note.free()
	for preset: Dictionary in Migung.get_presets():
		if preset.name == _recipe.preset:
			add_child(Note.new(preset.help))
	for message: String in _recipe.get_errors():
		add_child(Note.new(message, &"error_color"))
	for message: String in _recipe.get_warnings():
		add_child(Note.new(message, &"warning_color"))
