package kinds

type Shape interface{ Meets(other Shape) bool }

type Placed interface {
	X() float64
	Y() float64
	Radius() float64
	Draw()
}

type Dot struct{ X, Y float64 }

type Circle struct{ X, Y, Radius float64 }

func (d *Dot) Meets(other Shape) bool { return false }

func (c *Circle) Meets(other Shape) bool {
	switch o := other.(type) {
	case *Dot:
		return (c.X-o.X)*(c.X-o.X)+(c.Y-o.Y)*(c.Y-o.Y) < c.Radius*c.Radius
	case *Circle:
		return (c.X-o.X)*(c.X-o.X)+(c.Y-o.Y)*(c.Y-o.Y) < (c.Radius+o.Radius)*(c.Radius+o.Radius)
	}
	return false
}

func Near(a, b Placed) bool {
	dx, dy := a.X()-b.X(), a.Y()-b.Y()
	return dx*dx+dy*dy < a.Radius()*a.Radius()+b.Radius()*b.Radius()
}
