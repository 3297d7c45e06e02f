package derived

type Vec struct{ X, Y float64 }

type Wire struct {
	From, Unit Vec
	Squared    float64
}

func NewWire(start, end Vec) *Wire {
	way := Vec{end.X - start.X, end.Y - start.Y}
	return &Wire{From: start, Unit: way, Squared: way.X*way.X + way.Y*way.Y}
}

func Cuts(wire *Wire, centre Vec, radius float64) bool {
	dx, dy := centre.X-wire.From.X, centre.Y-wire.From.Y
	t := max(0, min(1, (dx*wire.Unit.X+dy*wire.Unit.Y)/wire.Squared))
	dx, dy = dx-t*wire.Unit.X, dy-t*wire.Unit.Y
	return dx*dx+dy*dy < radius*radius
}
