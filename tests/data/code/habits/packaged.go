package game

import "example.com/maths/flat"

func touch(p1 flat.Vec, r1 float64, p2 flat.Vec, r2 float64) bool { return p1.Sub(p2).Len() < r1+r2 }
