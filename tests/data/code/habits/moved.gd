static func holds(points: Array, place: Transform2D, point: Vector2) -> bool:
	var inside := false
	for i in points.size():
		var a: Vector2 = place.xform(points[i])
		var b: Vector2 = place.xform(points[i - 1])
		if (a.y > point.y) != (b.y > point.y) and point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y):
			inside = not inside
	return inside
