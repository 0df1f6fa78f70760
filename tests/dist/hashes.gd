extends SceneTree


func _process(_delta):
	for preset in OS.get_cmdline_user_args():
		for node in [MigungDungeon2D.new(), MigungDungeon3D.new()]:
			node.recipe = MigungRecipe.from_code("preset=" + preset)
			node.dungeon_seed = 7
			root.add_child(node)
			if node.get_floor_node(0).get_child_count() > 0:
				print("hash ", preset, " ", node.dungeon.get_hash())
			node.free()
	return true
