class_name Orb
extends Node2D

@export var radius: float = 4.0
@onready var sprite = $Sprite

func _ready():
	sprite.play()

func touches(other: Orb) -> bool:
	return position.distance_to(other.position) < maxf(radius, other.radius)
