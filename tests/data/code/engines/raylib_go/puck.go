package rink

import rl "github.com/gen2brain/raylib-go/raylib"

func PuckHits(centre rl.Vector2, radius float32, goal rl.Rectangle) bool {
	return rl.CheckCollisionCircleRec(centre, radius, goal)
}

func CheckCollisionRecs(a, b rl.Rectangle) bool {
	return rl.CheckCollisionRecs(a, b)
}
