@tool
extends EditorPlugin

const RecipeInspector := preload("editor/recipe_inspector.gd")

var _inspector := RecipeInspector.new()


func _enter_tree() -> void:
	add_inspector_plugin(_inspector)


func _exit_tree() -> void:
	remove_inspector_plugin(_inspector)
