extends Control

func crossing(a_from: Vector2, a_to: Vector2, b_from: Vector2, b_to: Vector2) -> Vector2:
	var a = a_to - a_from
	var b = b_to - b_from
	if a.cross(b) == 0:
		return Vector2.INF
	var along_a = (b_from - a_from).cross(b) / a.cross(b)
	var along_b = (b_from - a_from).cross(a) / a.cross(b)
	if along_a < 0 or along_a > 1 or along_b < 0 or along_b > 1:
		return Vector2.INF
	return a_from + a * along_a

func covers(point: Vector2) -> bool:
	var right = global_position.x + (size.x * placing().get_scale().x)
	var bottom = global_position.y + (size.y * placing().get_scale().y)
	return point.x > global_position.x and point.x < right and point.y > global_position.y and point.y < bottom
