extends "res://tests/case.gd"


func _scripts_under(folder):
	var paths = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		paths += _scripts_under(folder.path_join(inner))
	return paths


func test_every_script_compiles_with_its_types():
	check(ClassDB.class_exists("Migung"))
	for path in _scripts_under("res://addons/migung"):
		check(load(path) != null, path)


func test_an_untyped_declaration_is_an_error_in_the_addon():
	expect_error("has no static type")
	var script = GDScript.new()
	script.resource_path = "res://addons/migung/untyped.gd"
	script.source_code = "var count = 1\n"
	check(script.reload() != OK)
