// Graze's stand-in for raylib's vectors, rectangles and simplest tests.
package main

import "math"

const Deg2rad = math.Pi / 180

type Vector2 struct{ X, Y float32 }

type Rectangle struct{ X, Y, Width, Height float32 }

func NewVector2(x, y float32) Vector2           { return Vector2{x, y} }
func NewRectangle(x, y, w, h float32) Rectangle { return Rectangle{x, y, w, h} }
func Vector2Add(a, b Vector2) Vector2           { return Vector2{a.X + b.X, a.Y + b.Y} }
func Vector2Subtract(a, b Vector2) Vector2      { return Vector2{a.X - b.X, a.Y - b.Y} }
func Vector2Scale(v Vector2, k float32) Vector2 { return Vector2{v.X * k, v.Y * k} }
func Vector2DotProduct(a, b Vector2) float32    { return a.X*b.X + a.Y*b.Y }
func Vector2LengthSqr(v Vector2) float32        { return Vector2DotProduct(v, v) }
func Vector2Length(v Vector2) float32           { return float32(math.Sqrt(float64(Vector2LengthSqr(v)))) }
func Vector2DistanceSqr(a, b Vector2) float32   { return Vector2LengthSqr(Vector2Subtract(a, b)) }
func Vector2Distance(a, b Vector2) float32      { return Vector2Length(Vector2Subtract(a, b)) }

func Clamp(n, low, high float32) float32 {
	return float32(math.Min(math.Max(float64(n), float64(low)), float64(high)))
}

func Vector2Normalize(v Vector2) Vector2 {
	if length := Vector2Length(v); length > 0 {
		return Vector2Scale(v, 1/length)
	}
	return v
}

func Vector2Rotate(v Vector2, angle float32) Vector2 {
	sin, cos := math.Sincos(float64(angle))
	return Vector2Add(Vector2Scale(v, float32(cos)), Vector2Scale(Vector2{-v.Y, v.X}, float32(sin)))
}

func CheckCollisionRecs(a, b Rectangle) bool {
	return a.X < b.X+b.Width && b.X < a.X+a.Width && a.Y < b.Y+b.Height && b.Y < a.Y+a.Height
}

func CheckCollisionPointRec(p Vector2, r Rectangle) bool {
	return p.X >= r.X && p.X < r.X+r.Width && p.Y >= r.Y && p.Y < r.Y+r.Height
}

func CheckCollisionCircles(a Vector2, radiusA float32, b Vector2, radiusB float32) bool {
	return Vector2Distance(a, b) <= radiusA+radiusB
}

func CheckCollisionPointCircle(p, centre Vector2, radius float32) bool {
	return CheckCollisionCircles(p, 0, centre, radius)
}

func CheckCollisionCircleRec(centre Vector2, radius float32, r Rectangle) bool {
	nearest := Vector2{Clamp(centre.X, r.X, r.X+r.Width), Clamp(centre.Y, r.Y, r.Y+r.Height)}
	return CheckCollisionPointCircle(nearest, centre, radius)
}
