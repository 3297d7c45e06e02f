package main

import "example.com/engine/geom"

func (s *Ship) Hit(p geom.Vec) (distance float64, ok bool) {
	distance = math.Hypot(p.X-s.Pos.X, p.Y-s.Pos.Y)
	return distance, distance < s.Radius
}

func main() { run() }
