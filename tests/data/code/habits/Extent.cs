using Microsoft.Xna.Framework;

class Extent(World world)
{
    Vector2 topLeft, botRight;

    public Vector2 Min { get { return topLeft; } }
    public Vector2 Max { get { return botRight; } }

    public void Leave() => world.Remove(this);

    public bool Meets(Extent other) =>
        Min.X < other.Max.X && other.Min.X < Max.X && Min.Y < other.Max.Y && other.Min.Y < Max.Y;
}
