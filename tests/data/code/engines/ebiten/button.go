package menu

import "github.com/hajimehoshi/ebiten/v2"

type Button struct{ X, Y, W, H int }

func (b Button) Hovered() bool {
	x, y := ebiten.CursorPosition()
	return x >= b.X && x < b.X+b.W && y >= b.Y && y < b.Y+b.H
}
