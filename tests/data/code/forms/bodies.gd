extends Node2D


func push_out(a: Rect2, b: Rect2) -> Vector2:
	if not a.intersects(b):
		return Vector2.ZERO
	var best = Vector2(b.position.x - a.end.x, 0)
	for way in [Vector2(b.end.x - a.position.x, 0), Vector2(0, b.position.y - a.end.y), Vector2(0, b.end.y - a.position.y)]:
		if way.length() < best.length():
			best = way
	return best


func sweep_ball(center: Vector2, radius: float, motion: Vector2, peg: Vector2, peg_radius: float) -> Dictionary:
	var to = center - peg
	var b = to.dot(motion)
	var square = b * b - motion.length_squared() * (to.length_squared() - pow(radius + peg_radius, 2))
	if b >= 0 or square < 0:
		return {}
	var t = (-b - sqrt(square)) / motion.length_squared()
	if t > 1:
		return {}
	return {"time": t, "normal": to.normalized()}


func slide(body: Rect2, velocity: Vector2, delta: float, walls: Array) -> Vector2:
	body.position += velocity * delta
	for wall in walls:
		body.position += push_out(body, wall)
	return body.position
