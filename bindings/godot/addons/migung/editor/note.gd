@tool
extends Label
## A few wrapped lines in the inspector, in one of the editor's colours.

const SHARE_OF_FONT_SIZE := 0.9


func _init(message := "", color := &"font_placeholder_color") -> void:
	var editor := EditorInterface.get_editor_theme()
	var font_size := editor.get_font_size(&"main_size", &"EditorFonts") * SHARE_OF_FONT_SIZE
	text = message
	autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	add_theme_color_override(&"font_color", editor.get_color(color, &"Editor"))
	add_theme_font_size_override(&"font_size", roundi(font_size))
