extends Node

func holds(centre: Vector2, radius: float, point: Vector2) -> bool:
# A comment that is not indented.
	return centre.distance_to(point) < radius
