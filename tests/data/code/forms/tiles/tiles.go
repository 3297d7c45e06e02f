package tiles

import "math"

const tileSize = 16

type Level struct {
	Tiles [][]int
}

type Player struct{ X, Y, W, H int }

func (l *Level) stuck(p *Player) bool {
	for r := p.Y / tileSize; r*tileSize < p.Y+p.H; r++ {
		for c := p.X / tileSize; c*tileSize < p.X+p.W; c++ {
			if l.Tiles[r][c] != 0 {
				return true
			}
		}
	}
	return false
}

func (p *Player) Move(dx, dy int, level *Level) {
	p.X += dx
	for level.stuck(p) {
		p.X -= dx / max(dx, -dx)
	}
	p.Y += dy
	for level.stuck(p) {
		p.Y -= dy / max(dy, -dy)
	}
}

type Vec struct{ X, Y float64 }

type Ray struct{ Origin, Dir Vec }

type Hit struct {
	Distance float64
	Normal   Vec
}

func (r Ray) Cast(centre Vec, radius float64) *Hit {
	x, y := r.Origin.X-centre.X, r.Origin.Y-centre.Y
	b := x*r.Dir.X + y*r.Dir.Y
	square := b*b - (x*x + y*y - radius*radius)
	if b > 0 || square < 0 {
		return nil
	}
	d := -b - math.Sqrt(square)
	return &Hit{d, Vec{(x + r.Dir.X*d) / radius, (y + r.Dir.Y*d) / radius}}
}
