extends Node2D

onready var hit_box: HitBox = $HitBox


func touches(other) -> bool:
	return hit_box.meets(other.hit_box)
