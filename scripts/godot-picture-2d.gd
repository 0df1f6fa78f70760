extends SceneTree
## Takes docs/images/godot-2d.png. After `make godot`, and once the demo has been imported:
##
##   xvfb-run -a scripts/godot.sh --path build-godot/demo --audio-driver Dummy \
##       -s "$PWD/scripts/godot-picture-2d.gd" -- "$PWD/docs/images/godot-2d.png"
##   pngquant --force --nofs --ext .png 128 docs/images/godot-2d.png

const SIZE := Vector2i(896, 544)
const FIRST_CELL := Vector2i(16, 1)


func _initialize() -> void:
	var level := MigungDungeon2D.new()
	level.recipe = MigungRecipe.from_code("preset=ruin")
	level.dungeon_seed = 7
	level.scale = Vector2(0.5, 0.5)
	var viewport := SubViewport.new()
	viewport.size = SIZE
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	viewport.add_child(level)
	root.add_child(viewport)
	await process_frame
	level.position = -Vector2(FIRST_CELL * level.get_floor_node(0).ground.tile_set.tile_size) / 2
	await process_frame
	await RenderingServer.frame_post_draw
	viewport.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0])
	quit()
