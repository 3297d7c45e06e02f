# Loads Godot 3 scenes in the engine, and prints the bounds of each shape and tile as a line of JSON.
# godot3-server --path PROJECT -s engine_bounds.gd res://SCENE.tscn[@ANIMATION@SECONDS]...
extends SceneTree


func _init() -> void:
	yield(self, "idle_frame")
	for argument in OS.get_cmdline_args():
		if not ".tscn" in argument:
			continue
		var parts: PoolStringArray = argument.split("@")
		var packed: PackedScene = load(parts[0])
		if packed == null:
			continue
		var scene: Node = packed.instance()
		hold_still(scene)
		root.add_child(scene)
		if parts.size() == 3:
			var player: AnimationPlayer = scene.find_node("AnimationPlayer")
			player.play(parts[1])
			player.advance(float(parts[2]))
			player.stop(false)
		var found := {"scene": argument, "objects": {}, "tiles": []}
		gather_shapes(scene, scene, found)
		yield(self, "physics_frame")
		yield(self, "physics_frame")
		gather_tiles(scene, found)
		print("BOUNDS ", to_json(found))
		scene.free()
	quit()


func hold_still(node: Node) -> void:
	if node is AnimationPlayer:
		node.autoplay = ""
	if node is TileMap:
		node.collision_layer = 1 << 19
	for child in node.get_children():
		hold_still(child)


func bounds_of(points: Array, radius: float, place: Transform2D) -> Array:
	var box := Rect2(place.xform(points[0]), Vector2())
	for point in points:
		box = box.expand(place.xform(point))
	var reach := Vector2(Vector2(place.x.x, place.y.x).length(), Vector2(place.x.y, place.y.y).length()) * radius
	return [box.position.x - reach.x, box.position.y - reach.y, box.end.x + reach.x, box.end.y + reach.y]


# Empty for a shape that has no points.
func shape_bounds(shape: RID, place: Transform2D) -> Array:
	var data = Physics2DServer.shape_get_data(shape)
	match Physics2DServer.shape_get_type(shape):
		Physics2DServer.SHAPE_LINE:
			return bounds_of([data[0] * data[1]], 0, place)
		Physics2DServer.SHAPE_RAY:
			return bounds_of([Vector2(), Vector2(0, data["length"])], 0, place)
		Physics2DServer.SHAPE_SEGMENT:
			return bounds_of([data.position, data.size], 0, place)
		Physics2DServer.SHAPE_CIRCLE:
			return bounds_of([Vector2()], data, place)
		Physics2DServer.SHAPE_RECTANGLE:
			return bounds_of([data, -data, data * Vector2(1, -1), data * Vector2(-1, 1)], 0, place)
		Physics2DServer.SHAPE_CAPSULE:
			return bounds_of([Vector2(0, data.x / 2), Vector2(0, -data.x / 2)], data.y, place)
	return bounds_of(Array(data), 0, place) if data.size() > 0 else []


func gather_shapes(scene: Node, node: Node, found: Dictionary) -> void:
	var path := str(scene.get_path_to(node))
	if node is CollisionShape2D and node.shape != null:
		found.objects[path] = shape_bounds(node.shape.get_rid(), node.global_transform) + [node.disabled]
	if node is CollisionPolygon2D and node.polygon.size() > 2:
		found.objects[path] = bounds_of(Array(node.polygon), 0, node.global_transform) + [node.disabled]
	for child in node.get_children():
		gather_shapes(scene, child, found)


# A tile map does not show its bodies, so they are found by asking the space.
func gather_tiles(node: Node, found: Dictionary) -> void:
	for child in node.get_children():
		gather_tiles(child, found)
	if not node is TileMap:
		return
	var probe := RectangleShape2D.new()
	probe.extents = node.cell_size * node.global_scale.abs() * 3
	var query := Physics2DShapeQueryParameters.new()
	query.set_shape(probe)
	query.collision_layer = 1 << 19
	var bodies := {}
	for cell in node.get_used_cells():
		query.transform = Transform2D(0, node.to_global(node.map_to_world(cell)))
		for hit in node.get_world_2d().direct_space_state.intersect_shape(query, 512):
			if hit.collider == node:
				bodies[hit.rid.get_id()] = hit.rid
	for body in bodies.values():
		var place: Transform2D = Physics2DServer.body_get_state(body, Physics2DServer.BODY_STATE_TRANSFORM)
		for index in Physics2DServer.body_get_shape_count(body):
			var cell: Vector2 = Physics2DServer.body_get_shape_metadata(body, index)
			var own := Physics2DServer.body_get_shape_transform(body, index)
			var box := shape_bounds(Physics2DServer.body_get_shape(body, index), place * own)
			found.tiles.append({"map": node.name, "cell": [cell.x, cell.y], "bounds": box})
