@tool
extends VBoxContainer
## Buttons that import a code, and add or remove entries. Each change is one step to undo.

const Keys := preload("../recipe/keys.gd")
const Note := preload("note.gd")

var _recipe: MigungRecipe
var _code := _field("Recipe code")
var _entry_name := _field("New name")
var _refusal := Note.new("", &"error_color")


func _init(recipe: MigungRecipe) -> void:
	_recipe = recipe
	_add_row([_code, _button("Import", _import), _button("Copy", _copy)])
	_add_row(
		[
			_entry_name,
			_menu("Add", _groups, _add_entry),
			_menu("Remove", _entries, _remove_entry),
		]
	)
	for tier: String in recipe.get_entries("tier"):
		add_child(_menu("Add a key to tier " + tier, Keys.of_tiers, _add_to_tier.bind(tier)))
	_refusal.hide()
	add_child(_refusal)


func _import() -> void:
	var draft := MigungRecipe.new()
	if _code.text.strip_edges().is_empty():
		_apply("Import recipe", draft, "paste a recipe code first")
	else:
		_apply("Import recipe", draft, draft.import_code(_code.text))


func _copy() -> void:
	DisplayServer.clipboard_set(_recipe.get_code())


func _add_entry(group: String) -> void:
	var draft: MigungRecipe = _recipe.duplicate()
	_apply("Add " + group, draft, draft.add_entry(group, _entry_name.text.strip_edges()))


func _remove_entry(entry: String) -> void:
	var draft: MigungRecipe = _recipe.duplicate()
	draft.remove_entry(entry.get_slice(".", 0), entry.get_slice(".", 1))
	_apply("Remove " + entry, draft)


func _add_to_tier(key: String, tier: String) -> void:
	var draft: MigungRecipe = _recipe.duplicate()
	var tier_key := "tier.%s.%s" % [tier, key]
	draft.set_value(tier_key, draft.get_value(tier_key if draft.has_value(tier_key) else key))
	_apply("Add " + tier_key, draft)


func _groups() -> Array:
	return Keys.STARTERS.keys()


func _entries() -> Array[String]:
	var entries: Array[String] = []
	for group: String in Keys.STARTERS:
		for entry_name: String in _recipe.get_entries(group):
			entries.append(group + "." + entry_name)
	return entries


## Makes the recipe what the draft is, unless that was refused.
func _apply(action: String, draft: MigungRecipe, refusal := "") -> void:
	_refusal.text = refusal
	_refusal.visible = not refusal.is_empty()
	if _refusal.visible:
		return
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action(action, UndoRedo.MERGE_DISABLE, _recipe)
	for property: StringName in [&"preset", &"values"]:
		history.add_do_property(_recipe, property, draft.get(property))
		history.add_undo_property(_recipe, property, _recipe.get(property))
	history.commit_action()


func _add_row(controls: Array[Control]) -> void:
	var row := HBoxContainer.new()
	for control: Control in controls:
		row.add_child(control)
	add_child(row)


static func _field(placeholder: String) -> LineEdit:
	var field := LineEdit.new()
	field.placeholder_text = placeholder
	field.size_flags_horizontal = SIZE_EXPAND_FILL
	return field


static func _button(label: String, action: Callable) -> Button:
	var button := Button.new()
	button.text = label
	button.pressed.connect(action)
	return button


## `list` gives the items when the menu opens, and `choose` takes the one that is picked.
static func _menu(label: String, list: Callable, choose: Callable) -> MenuButton:
	var button := MenuButton.new()
	button.text = label
	button.flat = false
	button.theme_type_variation = &"Button"
	var popup := button.get_popup()
	button.about_to_popup.connect(
		func() -> void:
			popup.clear()
			for item: String in list.call():
				popup.add_item(item)
	)
	popup.index_pressed.connect(func(index: int) -> void: choose.call(popup.get_item_text(index)))
	return button
