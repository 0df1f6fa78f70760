@tool
extends RefCounted
## Navigation from a floor's outlines. The ground is flat, so the 2D baker is exact, and needs no
## voxels.

## The baker rounds to hundredths, so it works in units much smaller than a tile.
const UNITS_PER_TILE := 100.0


static func region(level: MigungFloor, settings: MigungDungeon3D) -> NavigationRegion3D:
	var metres_per_unit := settings.tile_length / UNITS_PER_TILE
	var flat := _bake(level, settings.agent_radius / metres_per_unit)
	var vertices := PackedVector3Array()
	for point: Vector2 in flat.get_vertices():
		vertices.append(Vector3(point.x, 0.0, point.y) * metres_per_unit)
	var mesh := NavigationMesh.new()
	mesh.set_vertices(vertices)
	for index: int in flat.get_polygon_count():
		mesh.add_polygon(flat.get_polygon(index))
	var node := NavigationRegion3D.new()
	node.navigation_layers = settings.navigation_layers
	node.use_edge_connections = false
	node.navigation_mesh = mesh
	return node


## Joins a floor's exit to the start of the floor below.
static func stairs(level: MigungFloor, settings: MigungDungeon3D) -> NavigationLink3D:
	var index := level.get_index()
	var below := level.get_dungeon().get_floor(index + 1)
	var lift := Vector3.DOWN * settings.cell_to_local(Vector2i.ZERO, index).y
	var link := NavigationLink3D.new()
	link.navigation_layers = settings.navigation_layers
	link.start_position = settings.cell_to_local(level.get_exit(), index) + lift
	link.end_position = settings.cell_to_local(below.get_start(), index + 1) + lift
	return link


static func _bake(level: MigungFloor, radius: float) -> NavigationPolygon:
	var source := NavigationMeshSourceGeometryData2D.new()
	var to_units := Transform2D.IDENTITY.scaled(Vector2.ONE * UNITS_PER_TILE)
	for outline: Dictionary in level.get_outlines(Migung.BLOCKS_WALKING):
		if outline.is_island:
			source.add_obstruction_outline(to_units * outline.points)
		else:
			source.add_traversable_outline(to_units * outline.points)
	var polygon := NavigationPolygon.new()
	# With no margin at all, outlines that touch at a corner could not be cut into polygons.
	polygon.agent_radius = maxf(radius, 1.0)
	NavigationServer2D.bake_from_source_geometry_data(polygon, source)
	return polygon
