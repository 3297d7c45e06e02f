using Microsoft.Xna.Framework;
namespace Game {
    class Tile {
        public Rectangle Bounds { get; private set; }
        public bool Touches(Rectangle other) => other.Right > Bounds.Left && other.Left < Bounds.Right && other.Bottom > Bounds.Top;
    }
}
