extends Node2D

var radius: float
var offset: Vector2

func reaches(ship):
	var centre = global_position + offset
	return centre.distance_to(ship.global_position) < radius + ship.radius
