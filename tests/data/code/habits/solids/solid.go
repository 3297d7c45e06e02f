package solids

type Placed interface {
	Middle() (float64, float64)
}

type Solid interface {
	Placed
	Within(x, y, reach float64) bool
}

type Disc struct{ x, y, radius float64 }

func (d *Disc) Middle() (float64, float64) { return d.x, d.y }

func (d *Disc) Within(x, y, reach float64) bool {
	return (d.x-x)*(d.x-x)+(d.y-y)*(d.y-y) < (d.radius+reach)*(d.radius+reach)
}

func (d *Disc) Meets(other Solid) bool {
	x, y := other.Middle()
	return (x == d.x && y == d.y) || other.Within(d.x, d.y, d.radius)
}
