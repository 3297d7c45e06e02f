package game

import "example.com/engine/audio"

//go:embed sounds/*.wav
var sounds embed.FS

var (
	music *audio.Player
	thud  *audio.Player
)

type number interface{ ~int | ~float64 }

type Range[T number] struct{ MinX, MinY, MaxX, MaxY T }

func (r Range[T]) Meets(s Range[T]) bool {
	return r.MinX < s.MaxX && s.MinX < r.MaxX && r.MinY < s.MaxY && s.MinY < r.MaxY
}

type Place struct{ X, Y float64 }

type Bubble struct {
	*Place
	Radius float64
}

func Pops(a, b *Bubble) bool {
	if (a.X-b.X)*(a.X-b.X)+(a.Y-b.Y)*(a.Y-b.Y) < (a.Radius+b.Radius)*(a.Radius+b.Radius) {
		thud.Play()
		return true
	}
	return false
}

type Frame struct{ Min, Max Place }

func (f Frame) moved(by Place) Frame {
	f.Min.X += by.X
	f.Min.Y += by.Y
	f.Max.X += by.X
	f.Max.Y += by.Y
	return f
}

type Actor struct {
	Pos   Place
	Frame Frame
}

func Bumps(a, b Actor) bool {
	p, q := a.Frame.moved(a.Pos), b.Frame.moved(b.Pos)
	return p.Min.X < q.Max.X && q.Min.X < p.Max.X && p.Min.Y < q.Max.Y && q.Min.Y < p.Max.Y
}

type Board struct {
	Pos           Place
	Width, Height float64
}

func (b Board) Has(point Place) bool {
	return point.X >= 0 && point.X <= b.Width && point.Y >= 0 && point.Y <= b.Height
}
