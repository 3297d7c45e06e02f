extends Node2D
class_name HitBox

var radius := 8.0


func meets(other: HitBox) -> bool:
	return global_position.distance_to(other.global_position) < radius + other.radius
